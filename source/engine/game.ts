import {type Clue, firstFit} from './clues.js';
import type {Code} from './code.js';
import type {Move} from './move.js';
import type {Rules} from './rules.js';
import {winningScore} from './score.js';

export type Player = 'human' | 'computer';

export type Board = Readonly<{
  guesser: Player;
  /** The engine scores against `secret`. The other player has none on the table, and just answers. */
  scorer: 'engine' | 'other-player';
  secret?: Code;
  clues: readonly Clue[];
  /** A guess that waits for its answer. */
  waiting?: Code;
}>;

export const modes = ['solo', 'reverse', 'duel', 'evil'] as const;
export type Mode = (typeof modes)[number];

/** How well the computer guesses. */
export const levels = ['easy', 'normal', 'perfect'] as const;
export type Level = (typeof levels)[number];

/** All that tells one mode from another. */
const boardsOfMode: Record<Mode, Pick<Board, 'guesser' | 'scorer'>[]> = {
  solo: [{guesser: 'human', scorer: 'engine'}],
  reverse: [{guesser: 'computer', scorer: 'other-player'}],
  evil: [{guesser: 'human', scorer: 'other-player'}],
  duel: [
    {guesser: 'human', scorer: 'engine'},
    {guesser: 'computer', scorer: 'engine'},
  ],
};

export type Terms = Readonly<{
  mode: Mode;
  rules: Rules;
  /** The human may only guess numbers that fit every clue so far. */
  strict: boolean;
}>;

/** The first board is the one that the result is about. */
export type Game = Terms & Readonly<{boards: readonly Board[]; moves: readonly Move[]}>;

/** `secret` is the number that the human has to find, in the modes that have one. */
export function newGame({mode, rules, strict}: Terms, secret?: Code): Game {
  const boards = boardsOfMode[mode].map((board) => ({
    ...board,
    secret: board.guesser === 'human' && board.scorer === 'engine' ? secret : undefined,
    clues: [],
  }));
  return {mode, rules, strict, boards, moves: []};
}

export type Due = Readonly<{move: 'hide' | 'guess' | 'answer'; by: Player; board: Board}>;

/** Whose move it is; nothing once the game is over. */
export function due(game: Game): Due | undefined {
  if (gaveUp(game)) return undefined;
  for (const board of game.boards) {
    const by = board.guesser === 'human' ? 'computer' : 'human';
    if (board.scorer === 'engine' && board.secret === undefined) return {move: 'hide', by, board};
    if (board.waiting !== undefined) return {move: 'answer', by, board};
  }
  // A round is always finished, so that both sides have had the same number of guesses.
  const [first] = game.boards;
  const behind = game.boards.find((board) => board.clues.length < first.clues.length);
  if (behind) return {move: 'guess', by: behind.guesser, board: behind};

  const over = first.clues.length >= game.rules.turns || game.boards.some((board) => isSolved(game, board));
  return over ? undefined : {move: 'guess', by: first.guesser, board: first};
}

export type Outcome = 'won' | 'lost' | 'draw';

export function outcome(game: Game): Outcome | undefined {
  if (due(game)) return undefined;
  if (gaveUp(game)) return 'lost';
  const [mine, theirs] = game.boards.map((board) => isSolved(game, board));
  if (mine === theirs) return 'draw';
  return mine ? 'won' : 'lost';
}

export function isSolved(game: Game, board: Board): boolean {
  return board.clues.at(-1)?.score === winningScore(game.rules);
}

/** The number to show at the end. A human's unfound number stays unknown; a host must name one that fits. */
export function revealedSecret(game: Game): Code | undefined {
  const [board] = game.boards;
  if (board.guesser === 'computer' && !isSolved(game, board)) return undefined;
  return board.secret ?? firstFit(game.rules, board.clues);
}

export function humanGuesses(game: Game): boolean {
  return game.boards[0].guesser === 'human';
}

export function gaveUp(game: Game): boolean {
  return game.moves.at(-1)?.type === 'give-up';
}

export function isAssisted(game: Game): boolean {
  return game.moves.some((move) => move.type === 'hint');
}

/** Whether the human has moved. The computer's opening guess does not begin a game. */
export function isBegun(game: Game): boolean {
  return game.moves.length > (humanGuesses(game) ? 0 : 1);
}
