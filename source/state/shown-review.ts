// Which review is on hand.

import type {TaughtReview} from '../coach/lesson.js';
import {type Board, reviewedBoards} from '../engine/game.js';
import {findScreen} from './context.js';
import type {State} from './state.js';

/** The evil host has no secret to be lucky about, so its review is put in words without luck or par. */
export function forWords(review: TaughtReview, {keeper, scorer}: Board): TaughtReview {
  if (keeper !== 'computer' || scorer === 'engine') return review;
  return {...review, par: null, turns: review.turns.map((turn) => ({...turn, luck: null}))};
}

/** The review on the review screen, once the solver has it. */
export function shownReview(state: State): TaughtReview | undefined {
  const game = state.analysis?.match.game;
  return game && reviewOf(state, reviewedBoards(game)[findScreen(state, 'review')?.board ?? 0]);
}

/** The review of a board, once the solver has it. */
export function reviewOf({analysis}: State, board: Board): TaughtReview | undefined {
  const review = analysis?.reviews?.[reviewedBoards(analysis.match.game).indexOf(board)];
  return review && forWords(review, board);
}
