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

/** Unless the build or the groups are `shown` already, it points to the review too. */
function retryOffer(state: State, t: Messages, isShown = false): Paragraph {
  const {game} = state.match;
  const tip = canRetry(game) && reviewOf(state, mainBoard(game))?.lesson?.slip?.tip;
  const offer = isShown ? 'key' : tip === 'fit' ? 'withBuild' : 'withGroups';
  return {text: tip ? t.retry.offer[offer] : '', tone: 'dim', isApart: true};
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
  const [said, offer] = [lessonOfEnding(state, t), retryOffer(state, t, true)];
  const steps = (buildOfTurn(turn) ?? []).map((step) => ({
    text: buildStepText(step, t),
    label: `${step.draft}  `,
    isApart: true,
  }));
  const [saidHeight, offerHeight] = [heightOf(said, width), heightOf([offer], width)];
  const room = height - saidHeight - offerHeight - 2;

  if (turn?.slip?.tip !== 'tell-apart' || room < 6 || width < 40) {
    const whole = [...said, ...steps, offer];
    const isShown = steps.length > 0 && heightOf(whole, width) <= height;
    return <Message paragraphs={isShown ? whole : [...said, retryOffer(state, t)]} />;
  }
  return (
    <>
      <Message paragraphs={said} />
      <Line />
      <Splits turn={turn} rows={positionOf(game)} height={Math.min(room, turn.slip.groups.length + 2)} />
      <Line />
      <Message paragraphs={[offer]} />
    </>
  );
}
