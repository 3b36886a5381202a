import type {TaughtReview} from '../coach/lesson.js';
import type {Review} from '../coach/review.js';
import {buildOfTurn} from '../coach/tips.js';
import {type Board, type Game, positionOf} from '../engine/game.js';
import {isBetweenPeople} from '../engine/modes.js';
import type {Messages} from '../i18n/en/index.js';
import {formatCount} from '../i18n/numbers.js';
import {buildLines} from './build.js';
import {lessonParagraphs, markText} from './coaching.js';
import {tabulate} from './columns.js';
import {formatGuesses, formatLuck, sentences} from './format.js';
import {splitLines} from './splits.js';

// A review's figures, and the whole of it in lines.

/** In evil there is no secret to be lucky about. */
function hasLuck({keeper, scorer}: Board): boolean {
  return keeper !== 'computer' || scorer === 'engine';
}

/** The game added up, and what else its figures need said. */
export function figuresText({par, turns: reviewed}: Review, board: Board, t: Messages): string {
  const {review} = t;
  const turns = reviewed.map(({figures}) => figures);
  if (turns.some(({exact}) => !exact)) return review.inexact;
  const cost = turns.reduce((sum, turn) => sum + (turn.cost ?? 0), 0);
  const aside = turns.some((turn) => turn.verdict === 'best' && turn.cost !== 0) && review.costOfBest;
  if (par === null || !hasLuck(board)) return sentences(t, review.totalCost(formatGuesses(cost)), aside);

  const expected = par + cost - turns.reduce((sum, turn) => sum + (turn.luck ?? 0), 0);
  // Luck takes up the rounding, so that the figures add up as they are shown.
  const [shownPar, shownCost, shownTotal] = [par, cost, expected].map((figure) => Number(figure.toFixed(2)));
  const luck = shownPar + shownCost - shownTotal;
  return sentences(
    t,
    review.sum(formatGuesses(par), formatGuesses(cost), formatLuck(luck), luck > -0.005),
    reviewed.at(-1)?.mark !== 'found' && review.stillToGo(formatGuesses(shownTotal - turns.length)),
    aside,
  );
}

export const figureAlignment = 'rllrllrr';

/** A heading, and a line for each turn. A best guess that is only an estimate is marked. */
export function figureCells({turns}: Review, board: Board, t: Messages): string[][] {
  const {columns} = t;
  return [
    [
      '',
      columns.guess,
      columns.score,
      columns.left,
      columns.verdict,
      columns.best,
      columns.cost,
      hasLuck(board) ? columns.luck : '',
    ],
    ...turns.map(({row, mark, figures: {guess, score, after, verdict, best, cost, luck}}) => [
      `${row}`,
      guess,
      score,
      mark === 'found' ? '' : formatCount(after),
      verdict ? t.review.verdicts[verdict] : '',
      best === guess ? '' : `${verdict ? '' : '~'}${best}`,
      cost === null ? '' : formatGuesses(cost),
      luck === null || !hasLuck(board) ? '' : formatLuck(luck),
    ]),
  ];
}

/** The lesson comes last, so that it does not scroll away. */
export function reviewLines(review: TaughtReview, game: Game, board: Board, t: Messages): string[] {
  const {turns} = review;
  const lesson = lessonParagraphs(review, game, board, t).map(({text}) => text);
  if (turns.length === 0) return lesson;
  const marked = turns.map((turn) => [
    `${turn.row}.`,
    turn.figures.guess,
    turn.figures.score,
    markText(turn, t),
  ]);
  return [
    ...tabulate(figureCells(review, board, t), figureAlignment),
    figuresText(review, board, t),
    '',
    ...tabulate(marked, 'rlll'),
    '',
    ...lesson,
    ...buildLines(buildOfTurn(review.lesson) ?? [], t),
    ...(review.lesson ? splitLines(review.lesson, positionOf(game, board), t) : []),
  ];
}

export function reviewTitle(board: Board, t: Messages): string {
  return isBetweenPeople(board) ? t.reviewOf(t.players[board.guesser]) : t.review.title;
}
