import type {TaughtReview} from '../coach/lesson.js';
import type {ReviewedTurn} from '../coach/review.js';
import {type Board, mainBoard, reviewedBoards, turnsTaken} from '../engine/game.js';
import {score} from '../engine/score.js';
import type {Group} from '../solver/groups.js';
import {findScreen} from './context.js';
import type {State} from './state.js';

// Which review is on hand, and what the secret adds to it.

export type ShownTurn = ReviewedTurn &
  Readonly<{
    /** Whether its score may be called lucky or unlucky. */
    hasLuck: boolean;
    /** What the better guess would have scored against the secret, and left. */
    instead?: Group;
  }>;

export type ShownReview = Omit<TaughtReview, 'turns' | 'lesson'> &
  Readonly<{turns: ShownTurn[]; lesson?: ShownTurn; hasLuck: boolean}>;

export function shownWith(review: TaughtReview, board: Board): ShownReview {
  // In evil there is no secret to be lucky about.
  const hasLuck = board.keeper !== 'computer' || board.scorer === 'engine';
  const found = review.walkthrough?.number ?? review.turns.find(({isWin}) => isWin)?.guess;
  const secret = hasLuck ? (board.secret ?? found) : undefined;
  const turns = review.turns.map((turn): ShownTurn => {
    const {better, row} = turn;
    const instead = secret
      ? better?.groups.find((group) => group.score === score(secret, better.guess))
      : undefined;
    // The last score of a game leaves no turn to profit by it.
    return {...turn, instead, hasLuck: hasLuck && row < board.clues.length};
  });
  return {...review, turns, lesson: turns.find(({row}) => row === review.lesson?.row), hasLuck};
}

/** The review on the review screen, once the solver has it. */
export function shownReview(state: State): ShownReview | undefined {
  const game = state.analysis?.match.game;
  return game && reviewOf(state, reviewedBoards(game)[findScreen(state, 'review')?.board ?? 0]);
}

/** The review of a board, once the solver has it. */
export function reviewOf({analysis}: State, board: Board): ShownReview | undefined {
  const review = analysis?.reviews?.[reviewedBoards(analysis.match.game).indexOf(board)];
  return review && shownWith(review, board);
}

/** The turns of a board that have their verdicts so far. */
export function gradedTurns(state: State, board: Board): ReviewedTurn[] {
  const {match, graded = []} = state.analysis ?? {};
  const first = match && mainBoard(match.game) === board ? graded.slice(0, turnsTaken(match.game)) : [];
  return reviewOf(state, board)?.turns ?? first;
}
