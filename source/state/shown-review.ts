import type {TaughtReview} from '../coach/lesson.js';
import type {ReviewedTurn} from '../coach/turn.js';
import {type Board, mainBoard, reviewedBoards, turnsTaken} from '../engine/game.js';
import {findScreen} from './context.js';
import type {State} from './state.js';

// Which review is on hand.

/** The review on the review screen, once the solver has it. */
export function shownReview(state: State): TaughtReview | undefined {
  return state.fetched.analysis?.reviews?.[findScreen(state, 'review')?.board ?? 0];
}

/** The review of a board, once the solver has it. */
export function reviewOf({fetched: {analysis}}: State, board: Board): TaughtReview | undefined {
  return analysis?.reviews?.[reviewedBoards(analysis.match.game).indexOf(board)];
}

/** The turns of a board that have their marks so far. */
export function gradedTurns(state: State, board: Board): ReviewedTurn[] {
  const {match, graded = []} = state.fetched.analysis ?? {};
  const first = match && mainBoard(match.game) === board ? graded.slice(0, turnsTaken(match.game)) : [];
  return reviewOf(state, board)?.turns ?? first;
}
