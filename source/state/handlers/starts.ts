// Starting another game. One that begins with rows waits for the solver to set them.

import {isPuzzle} from '../../engine/game.js';
import type {Setup} from '../../match/match.js';
import type {Start} from '../../solver/puzzle.js';
import {isInProgress} from '../context.js';
import type {State} from '../state.js';
import {emitAlone, request, withEffect} from '../updates.js';
import {humanMove} from './moves.js';

/** Throwing away a begun game is giving it up. */
export function startAnother(state: State, setup: Setup): State {
  if (isPuzzle(setup) && !setup.given) {
    const {rules, difficulty = 'easy'} = setup;
    const upcoming = {...setup, difficulty, strict: false, practice: false};
    return request({...state, upcoming}, {type: 'puzzle', rules, difficulty});
  }
  const ended = isInProgress(state) ? humanMove(state, {type: 'give-up'}) : state;
  return withEffect(ended, {type: 'open', setup});
}

export function receivePuzzle(state: State, start?: Start): State {
  const {upcoming} = state;
  if (!upcoming?.difficulty) return state;
  if (!start) return emitAlone(state, {type: 'no-puzzle', difficulty: upcoming.difficulty});
  return startAnother(state, {...upcoming, ...start});
}
