import type {Beliefs, Deduction, Wish} from '../coach/deduction/deduce.js';
import type {GuessHint} from '../coach/guess-hint.js';
import type {TaughtReview} from '../coach/lesson.js';
import type {Start} from '../coach/puzzle.js';
import type {PlayedBoard, Retry} from '../coach/retry.js';
import type {Cost} from '../coach/review.js';
import type {ReviewedTurn} from '../coach/turn.js';
import type {Clue} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import type {Draft} from '../engine/draft.js';
import type {Position} from '../engine/game.js';
import type {Level} from '../engine/modes.js';
import type {Rules} from '../engine/rules.js';
import type {Score} from '../engine/score.js';
import type {Difficulty} from '../engine/steps.js';
import type {Advice} from '../solver/advice.js';

export type PlayedBoards = Omit<PlayedBoard, 'clues'> & Readonly<{boards: (readonly Clue[])[]}>;

/** All that a game may ask of the solver, and what it gets. No request has room for a secret, so it cannot cheat. */
type Exchanges = {
  /** A deduction if there is one, and otherwise a guess. */
  hint: [Position & Beliefs, {deduction: Deduction} | {hint: GuessHint}];
  deduction: [Position & Beliefs & {wish: Wish}, Deduction | undefined];
  advice: [Position & {draft?: Draft}, GuessHint];
  suggestion: [Position, {advice: Advice; numbers?: Code[]}];
  guess: [Position & {level: Level}, Code];
  answer: [Position & {guess: Code}, Score];
  review: [PlayedBoards, TaughtReview[]];
  /** The turns so far, so that the review will only have to remember them. */
  prepare: [PlayedBoards, undefined];
  retry: [PlayedBoard & {row?: number}, Retry | undefined];
  verdict: [PlayedBoard, ReviewedTurn];
  puzzle: [{rules: Rules; difficulty: Difficulty}, Start | undefined];
  cost: [Omit<Position, 'turnsLeft'>, Cost];
  par: [{rules: Rules}, number | null];
};

export type RequestType = keyof Exchanges;

/** Those that a game waits for. The others are about past games, or may go unanswered. */
export type GameRequestType = Exclude<RequestType, 'cost' | 'par' | 'prepare'>;

export type SolverRequest<Type extends RequestType = RequestType> = {
  [Each in Type]: Readonly<{type: Each}> & Exchanges[Each][0];
}[Type];

export type Reply<Type extends RequestType = RequestType> = Exchanges[Type][1];

/** Hears of each turn of a review as soon as it is graded. */
export type OnTurn = (turn: ReviewedTurn) => void;

/** Aborting the signal says that the reply is no longer wanted; it may then never come. */
export type Asking = Readonly<{signal?: AbortSignal; onTurn?: OnTurn}>;

export type AskSolver = <Type extends RequestType>(
  request: SolverRequest<Type>,
  asking?: Asking,
) => Promise<Reply<Type>>;
