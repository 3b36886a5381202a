// What views and handlers ask of the state.

import {due, type Game, humanGuesses, isBegun} from '../engine/game.js';
import type {Context, Phase} from './commands.js';
import type {GameEvent} from './events.js';
import type {Screen, State} from './state.js';

export function phaseOf({match: {game}}: State): Phase {
  const turn = due(game);
  if (!turn) return 'over';
  if (turn.move === 'hide') return 'hiding';
  return humanGuesses(game) ? 'guessing' : 'scoring';
}

export function contextOf(state: State): Context {
  return state.screens.at(-1)?.name ?? phaseOf(state);
}

export type ScreenNamed<Name extends Screen['name']> = Extract<Screen, {name: Name}>;

export function findScreen<Name extends Screen['name']>(
  state: State,
  name: Name,
): ScreenNamed<Name> | undefined {
  return state.screens.find((screen): screen is ScreenNamed<Name> => screen.name === name);
}

/** Every scored guess, in the order of play. */
export function scoredRows(game: Game): Extract<GameEvent, {type: 'scored'}>[] {
  return game.boards
    .flatMap(({guesser, clues}) => clues.map((clue, index) => ({...clue, by: guesser, turn: index + 1})))
    .sort((one, other) => one.turn - other.turn)
    .map((row) => ({type: 'scored', ...row}));
}

export function isInProgress({match: {game}}: State): boolean {
  return isBegun(game) && due(game) !== undefined;
}

export function inputIsOpen(state: State): boolean {
  return ['hiding', 'guessing', 'scoring', 'telling'].includes(contextOf(state));
}

/** The context that the topmost screen was opened from. */
export function contextBelow(state: State): Context {
  return state.screens.at(-2)?.name ?? phaseOf(state);
}
