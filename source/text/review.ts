import type {ReviewedTurn} from '../coach/review.js';
import type {Board} from '../engine/game.js';
import {isBetweenPeople} from '../engine/modes.js';
import type {Messages} from '../i18n/en/index.js';
import {formatCount} from '../i18n/numbers.js';
import type {ShownReview} from '../state/shown-review.js';
import {lessonParagraphs, turnText} from './coaching.js';
import {tabulate} from './columns.js';
import {formatGuesses, formatLuck, sentences} from './format.js';
import {walkthroughLines} from './reasoning.js';
import type {Rows} from './reasons.js';

// A review's figures, and the whole of it in lines.

/** The game added up, and what else its figures need said. */
export function figuresText({par, turns, hasLuck}: ShownReview, t: Messages): string {
  const {review} = t;
  if (turns.some(({exact}) => !exact)) return review.inexact;
  const cost = turns.reduce((sum, turn) => sum + (turn.cost ?? 0), 0);
  const aside = turns.some((turn) => turn.verdict === 'best' && turn.cost !== 0) && review.costOfBest;
  if (par === null || !hasLuck) return sentences(t, review.totalCost(formatGuesses(cost)), aside);

  const expected = par + cost - turns.reduce((sum, turn) => sum + (turn.luck ?? 0), 0);
  // Luck takes up the rounding, so that the figures add up as they are shown.
  const [shownPar, shownCost, shownTotal] = [par, cost, expected].map((figure) => Number(figure.toFixed(2)));
  const luck = shownPar + shownCost - shownTotal;
  return sentences(
    t,
    review.sum(formatGuesses(par), formatGuesses(cost), formatGuesses(Math.abs(luck)), luck > -0.005),
    !turns.at(-1)?.isWin && review.stillToGo(formatGuesses(shownTotal - turns.length)),
    aside,
  );
}

/** The guess that the review offers for a turn, or an estimate where it has no verdict. */
function betterText({guess, best, better, verdict, isWin}: ReviewedTurn): string {
  if (isWin) return '';
  return better?.guess ?? (verdict || best === guess ? '' : `~${best}`);
}

/** A heading, and a line for each turn. */
export function figureCells({turns, hasLuck}: ShownReview, t: Messages): string[][] {
  const {guess, score, left, better, cost, luck} = t.columns;
  return [
    ['', guess, score, left, better, cost, hasLuck ? luck : ''],
    ...turns.map((turn) => [
      `${turn.row}`,
      turn.guess,
      turn.score,
      turn.isWin ? '' : formatCount(turn.after),
      betterText(turn),
      turn.cost === null ? '' : formatGuesses(turn.cost),
      turn.luck === null || !hasLuck ? '' : formatLuck(turn.luck),
    ]),
  ];
}

/** The lesson comes last, so that it does not scroll away. */
export function reviewLines(review: ShownReview, rows: Rows, t: Messages): string[] {
  const {turns, walkthrough} = review;
  const lesson = lessonParagraphs(review, rows, t).map(({text}) => text);
  if (turns.length === 0) return lesson;
  return [
    ...tabulate(figureCells(review, t), 'rllrlrr'),
    figuresText(review, t),
    '',
    ...turns.map((turn) => turnText(turn, rows, t)),
    ...(walkthrough
      ? [
          '',
          t.review.walkthrough(walkthrough.after, walkthrough.number),
          ...walkthroughLines(walkthrough.deductions, rows, t),
        ]
      : []),
    '',
    ...lesson,
  ];
}

export function reviewTitle(board: Board, t: Messages): string {
  return isBetweenPeople(board) ? t.reviewOf(t.players[board.guesser]) : t.review.title;
}
