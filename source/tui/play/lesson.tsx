// The lesson of the game that has just ended.

import type {ReactNode} from 'react';
import {buildOfTurn} from '../../coach/tips.js';
import {isPuzzle, mainBoard, positionOf} from '../../engine/game.js';
import type {Messages} from '../../i18n/en/index.js';
import {canRetry} from '../../state/context.js';
import {reviewOf} from '../../state/shown-review.js';
import type {State} from '../../state/state.js';
import {buildStepText} from '../../text/build.js';
import {lessonParagraphs} from '../../text/coaching.js';
import type {Paragraph} from '../../text/format.js';
import {Line} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';
import {heightOf} from '../layout/paginate.js';
import {Splits} from '../review/splits.js';
import {recap} from './what-you-know.js';

/** Its headline and its reason; for a puzzle, its solution. Nothing until the review is there. */
function lessonOfEnding(state: State, t: Messages): Paragraph[] {
  const {game} = state.match;
  const review = reviewOf(state, mainBoard(game));
  if (!review) return [];
  if (!isPuzzle(game)) return lessonParagraphs(review, game, mainBoard(game), t);
  return (review.walkthrough?.deductions ?? []).map((steps) => ({text: recap(steps, positionOf(game), t)}));
}

function retryOffer(state: State, t: Messages): Paragraph {
  const {game} = state.match;
  const hasLesson = canRetry(game) && reviewOf(state, mainBoard(game))?.lesson;
  return {text: hasLesson ? t.retry.offer.key : '', tone: 'dim', isApart: true};
}

/** For an ending that has no pane for it. It is one group, between the result and the question. */
export function briefLesson(state: State, t: Messages): Paragraph[] {
  const lesson = canRetry(state.match.game) ? lessonOfEnding(state, t) : [];
  return [...lesson, retryOffer(state, t)].flatMap(({text, tone}) => (text ? {text, tone} : []));
}

/** In a pane of its own. Its build, or its numbers in their groups, are shown if they have room. */
export function Lesson({state}: {state: State}): ReactNode {
  const {t} = useTheme();
  const {width, height} = useRegion();
  const {game} = state.match;
  const turn = reviewOf(state, mainBoard(game))?.lesson;
  const [said, offer] = [lessonOfEnding(state, t), retryOffer(state, t)];
  const steps = (buildOfTurn(turn) ?? []).map((step) => ({
    text: buildStepText(step, t),
    label: `${step.draft}  `,
    isApart: true,
  }));
  const whole = [...said, ...steps, offer];
  const spare = height - heightOf(whole, width);
  if (turn?.slip?.tip !== 'tell-apart' || spare < 7 || width < 40)
    return <Message paragraphs={spare >= 0 ? whole : [...said, offer]} />;
  return (
    <>
      <Message paragraphs={said} />
      <Line />
      <Splits turn={turn} rows={positionOf(game)} height={Math.min(spare - 1, turn.slip.groups.length + 2)} />
      <Line />
      <Message paragraphs={[offer]} />
    </>
  );
}
