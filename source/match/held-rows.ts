// Rows that wait while a score is corrected, and are then tried again.

import type {Code} from '../engine/code.js';
import {due, type Game, mainBoard} from '../engine/game.js';
import {applyMoves, type MoveProblem, movesOf} from '../engine/move.js';
import type {Score} from '../engine/score.js';

/** It has a score if that was refused. */
export type HeldRow = Readonly<{guess: Code; score?: Score}>;

type Held = Readonly<{game: Game; held?: readonly HeldRow[]}>;

/** The guess that waits for its score comes before any row that is held already. */
export function holding({game, held}: Held, score?: Score): Held['held'] {
  const {waiting} = mainBoard(game);
  return waiting ? [{guess: waiting, score}, ...(held ?? []).filter(({guess}) => guess !== waiting)] : held;
}

/** `leftOut` are the rows that can no longer be played. `refusal` says why one was not taken. */
type Retried = Held & Readonly<{leftOut: readonly HeldRow[]; refusal?: MoveProblem}>;

/** What becomes of the held rows, once a player's moves have led to `played`. */
export function retryHeldRows({game, held = []}: Held, played: Game): Retried {
  const move = played.moves[game.moves.length];
  if (move.type === 'give-up') return {game: played, leftOut: []};
  const [first, ...later] = held;
  const isAnswered = first?.guess === mainBoard(game).waiting && move.type !== 'fix' && move.type !== 'undo';
  if (!first || !isAnswered) return playInTurn(played, held, []);
  const isReplaced = move.type === 'guess' && move.guess !== first.guess && first.score !== undefined;
  return playInTurn(played, later, isReplaced ? [first] : []);
}

function playInTurn(game: Game, held: readonly HeldRow[], leftOut: readonly HeldRow[]): Retried {
  const awaited = due(game);
  if (!awaited || held.length === 0) return {game, leftOut: [...leftOut, ...held]};
  if (awaited.move !== 'guess') return {game, held, leftOut};
  const [row, ...later] = held;
  const played = applyMoves(game, movesOf(row));
  if (played.ok) return playInTurn(played.value, later, leftOut);
  const {before, index, cause} = played.problem;
  return {
    ...(index === 0 ? playInTurn(game, later, [...leftOut, row]) : {game: before, held, leftOut}),
    refusal: cause,
  };
}
