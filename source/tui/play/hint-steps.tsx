import type {ReactNode} from 'react';
import {positionOf} from '../../engine/game.js';
import type {GivenHint} from '../../state/events.js';
import type {State} from '../../state/state.js';
import {buildInHand, deductionInHand, draftsOf, placeInHint} from '../../state/stepping.js';
import type {Paragraph} from '../../text/format.js';
import {guessHintSteps, wrongNotesText} from '../../text/hints.js';
import {pageOf} from '../components/message.js';
import {type SaidStep, Steps, saidOfDeduction} from '../components/steps.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';

/** The long hint that is being read. `isCounted` says that a title counts its steps. */
export function HintSteps({state, isCounted}: {state: State; isCounted?: boolean}): ReactNode {
  const theme = useTheme();
  const build = buildInHand(state);
  const said = build ? saidOfBuild(state, build.given, build.step, theme) : saidOfWorking(state, theme);
  return <Steps said={said} place={isCounted ? undefined : placeInHint(state)} page={pageOf(state)} />;
}

function saidOfBuild(
  {turn: {box}}: State,
  hint: GivenHint,
  hintStep: number,
  {t, glyphs}: Theme,
): SaidStep[] {
  const drafts = draftsOf(hint);
  const steps = guessHintSteps(hint, t, box.text === '' ? glyphs.left : undefined);
  // Of an earlier step, only its sentence still holds.
  return steps.slice(0, hintStep + 1).map((paragraphs, index) => ({
    label: drafts[index],
    paragraphs: index < hintStep ? paragraphs.slice(0, 1) : paragraphs,
  }));
}

function saidOfWorking(state: State, theme: Theme): SaidStep[] {
  const working = deductionInHand(state);
  const said = working ? saidOfDeduction(working, positionOf(state.match.game), theme) : [];
  const news = state.turn.events.find((event) => event.type === 'deduced');
  if (!news || said.length !== 1) return said;
  const rubbedOut: Paragraph = {text: wrongNotesText(news.deduction, theme.t), tone: 'alarm'};
  return [{...said[0], paragraphs: [rubbedOut, ...said[0].paragraphs]}];
}
