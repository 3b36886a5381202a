import type {ReactNode} from 'react';
import {positionOf} from '../../engine/game.js';
import type {GivenHint} from '../../state/events.js';
import {buildInHand, deductionInHand, draftsOf, stepInHint} from '../../state/hint-in-hand.js';
import type {State} from '../../state/state.js';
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
  return <Steps said={said} counter={isCounted ? undefined : stepInHint(state)} page={pageOf(state)} />;
}

function saidOfBuild(state: State, hint: GivenHint, shown: number, {t, glyphs}: Theme): SaidStep[] {
  const drafts = draftsOf(hint);
  return guessHintSteps(hint, positionOf(state.match.game), t, glyphs.left)
    .slice(0, shown + 1)
    .map((paragraphs, index) => ({label: drafts[index], paragraphs}));
}

function saidOfWorking(state: State, theme: Theme): SaidStep[] {
  const working = deductionInHand(state);
  const said = working ? saidOfDeduction(working, positionOf(state.match.game), theme) : [];
  const news = state.ui.events.find((event) => event.type === 'deduced');
  if (!news || said.length !== 1) return said;
  const rubbedOut: Paragraph = {text: wrongNotesText(news.deduction, theme.t), tone: 'alarm'};
  return [{...said[0], paragraphs: [rubbedOut, ...said[0].paragraphs]}];
}
