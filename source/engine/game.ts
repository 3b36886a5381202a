import type {Fact} from './claims.js';
import {type Clue, correctionsFor, firstFit} from './clues.js';
import type {Code} from './code.js';
import {type Mode, type Seat, type Seating, seatings} from './modes.js';
import type {Rules} from './rules.js';
import {winningScore} from './score.js';
import type {Hint, Step} from './steps.js';

export type Board = Seating &
  Readonly<{
    secret?: Code;
    /** The given rows, and then one for each turn. */
    clues: readonly Clue[];
    /** Those that still follow from the clues. */
    hints: readonly Hint[];
    /** A guess that waits for its answer. */
    waiting?: Code;
  }>;

/** Numbers and scores may come as they were typed; a game records them tidied. */
export type Move = Readonly<
  | {type: 'hide'; secret: string}
  | {type: 'guess'; guess: string}
  | {type: 'answer'; score: string}
  | {type: 'fix'; rows: readonly {row: number; score: string}[]}
  | {type: 'undo'}
  // A hint is one move for each fact. The first also has its steps or its guess. A check tells nothing to keep.
  | {type: 'hint'; fact?: Fact; steps?: readonly Step[]; guess?: Code; isCheck?: boolean}
  // A wrong answer to a puzzle, which fills no row.
  | {type: 'miss'}
  | {type: 'give-up'}
>;

export type GameConfig = Readonly<{
  mode: Mode;
  rules: Rules;
  /** People may only guess numbers that fit every clue so far. */
  strict: boolean;
}>;

/** `given` are rows that the game begins with. They are nobody's turns. */
export type Game = GameConfig &
  Readonly<{given: readonly Clue[]; boards: readonly Board[]; moves: readonly Move[]; givenUpBy?: Seat}>;

/** `secret` is the number that the computer keeps, in the modes that have one. */
export function newGame({mode, rules, strict}: GameConfig, secret?: Code, given: readonly Clue[] = []): Game {
  const boards = seatings[mode].map((board) => ({
    ...board,
    secret: board.keeper === 'computer' && board.scorer === 'engine' ? secret : undefined,
    clues: given,
    hints: [],
  }));
  return {mode, rules, strict, given, boards, moves: []};
}

/** The board that the result is about. */
export function mainBoard(game: Game): Board {
  return game.boards[0];
}

/** The board that races the main one, if there is one. */
export function rivalBoard(game: Game): Board | undefined {
  return game.boards.at(1);
}

export function turnsTaken(game: Game, board = mainBoard(game)): number {
  return board.clues.length - game.given.length;
}

/** A puzzle's given rows leave one number, and only that is accepted. */
export function isPuzzle({mode}: Pick<GameConfig, 'mode'>): boolean {
  return mode === 'puzzle';
}

/** The full screen starts with such a puzzle, so that it can answer keys while the rows are found. */
export function isUnset(game: Game): boolean {
  return isPuzzle(game) && game.given.length === 0;
}

/** The turns taken, and a puzzle's wrong answers. */
export function triesOf(game: Game): number {
  return turnsTaken(game) + game.moves.filter(({type}) => type === 'miss').length;
}

/** The number of the row that the last turn would fill. */
export function lastRow(game: Game): number {
  return game.given.length + (isPuzzle(game) ? 1 : game.rules.turns);
}

export type Due = Readonly<{move: 'hide' | 'guess' | 'answer'; by: Seat; board: Board}>;

/** Whose move it is; nothing once the game is over. */
export function due(game: Game): Due | undefined {
  if (game.givenUpBy) return undefined;
  // Whoever guesses first also hides first, and their number is on the last board.
  for (const board of game.boards.toReversed()) {
    const by = board.keeper;
    if (board.scorer === 'engine' && board.secret === undefined) return {move: 'hide', by, board};
    if (board.waiting !== undefined) return {move: 'answer', by, board};
  }
  // A round is always finished, so that both sides have had the same number of guesses.
  const first = mainBoard(game);
  const behind = game.boards.find((board) => board.clues.length < first.clues.length);
  if (behind) return {move: 'guess', by: behind.guesser, board: behind};

  const over = turnsTaken(game) >= game.rules.turns || game.boards.some((board) => isSolved(game, board));
  return over ? undefined : {move: 'guess', by: first.guesser, board: first};
}

/** The board that the person at the keyboard is working on. */
export function activeBoard(game: Game): Board {
  const by = due(game)?.by;
  return game.boards.find(({guesser}) => guesser === by && by !== 'computer') ?? mainBoard(game);
}

export type Outcome = 'won' | 'lost' | 'draw';

/** For whoever guesses on the main board. */
export function outcome(game: Game): Outcome | undefined {
  if (due(game)) return undefined;
  if (game.givenUpBy) return game.givenUpBy === rivalBoard(game)?.guesser ? 'won' : 'lost';
  const [mine, theirs] = game.boards.map((board) => isSolved(game, board));
  if (mine === theirs) return 'draw';
  return mine ? 'won' : 'lost';
}

export function isSolved(game: Game, board: Board): boolean {
  return turnsTaken(game, board) > 0 && board.clues.at(-1)?.score === winningScore(game.rules);
}

/** The number to show at the end. One that a person kept stays unknown unless it was found; in evil, any that fits will do. */
export function revealedSecret(game: Game, board = mainBoard(game)): Code | undefined {
  if (board.secret) return board.secret;
  return board.keeper === 'computer' || isSolved(game, board) ? firstFit(game.rules, board.clues) : undefined;
}

/** Nobody, in a draw or where there is only one board. */
export function winningBoard(game: Game): Board | undefined {
  const result = rivalBoard(game) && outcome(game);
  return result === 'won' ? mainBoard(game) : result === 'lost' ? rivalBoard(game) : undefined;
}

export function isAssisted(game: Game): boolean {
  return game.moves.some((move) => move.type === 'hint');
}

/** Whether a person has moved. The computer's opening guess does not begin a game. */
export function isBegun(game: Game): boolean {
  return game.moves.length > (mainBoard(game).guesser === 'computer' ? 1 : 0);
}

/** The row that is being played, or was the last. */
export function currentRow(game: Game): number {
  const board = mainBoard(game);
  return Math.max(1, board.clues.length + (due(game)?.board === board ? 1 : 0));
}

/** The computer's board is reviewed only if there is no other. */
export function reviewedBoards(game: Game): Board[] {
  return game.boards.filter((board) => board === mainBoard(game) || board.guesser !== 'computer');
}

/** What the solver is told of a board. */
export type Position = Readonly<{rules: Rules; clues: readonly Clue[]; strict: boolean; turnsLeft: number}>;

export function positionOf(game: Game, board = mainBoard(game)): Position {
  const {rules, strict} = game;
  return {rules, strict, clues: board.clues, turnsLeft: rules.turns - turnsTaken(game, board)};
}

/** Whether each guess on the main board fitted the rows before it. */
export function fittedEveryRow(game: Game): boolean {
  const {clues} = mainBoard(game);
  return clues.every(
    ({guess}, row) => row < game.given.length || correctionsFor(guess, clues.slice(0, row)).length === 0,
  );
}
