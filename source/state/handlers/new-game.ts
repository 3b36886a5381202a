// Starting another game. One that begins with rows waits for the solver to set them.

import type {Start} from '../../coach/puzzle.js';
import type {Retry} from '../../coach/retry.js';
import {range} from '../../engine/arrays.js';
import {isPuzzle, lastRow} from '../../engine/game.js';
import {anotherLike, classicSetup, type Setup} from '../../match/match.js';
import {canRetry, findScreen, isInProgress, lookedBackOn} from '../context.js';
import {shownReview} from '../shown-review.js';
import type {Argument, State} from '../state.js';
import {emitAlone, reject, request, withEffect} from '../updates.js';
import {humanMove} from './moves.js';

/** Throwing away a begun game is giving it up. */
export function startAnother(state: State, setup: Setup): State {
  if (isPuzzle(setup) && !setup.given) {
    const {rules, difficulty = 'easy'} = setup;
    const upcoming = {...setup, difficulty, strict: false, practice: undefined};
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

/** Brings back the turn that is named, the one that is chosen in the review, or the lesson's. */
export function askForRetry(state: State, {from, text}: Required<Argument>): State {
  const {match, board} = lookedBackOn(state);
  const {rules, strict, given} = match.game;
  if (!canRetry(match.game)) return emitAlone(state, {type: 'not-now', word: 'retry'});
  const [first, last] = [given.length + 1, board.clues.length];
  const chosen = shownReview(state) && findScreen(state, 'review');
  const row = from === 'line' ? (text ? Number(text) : undefined) : chosen && given.length + chosen.row;
  if (row !== undefined && !range(first, last).includes(row))
    return reject(state, {reason: 'no-such-row', first, last});
  const played = {rules, strict, given: given.length, clues: board.clues};
  return request(state, {type: 'retry', ...played, row});
}

export function receiveRetry(state: State, retry?: Retry): State {
  if (!retry) return emitAlone(state, {type: 'nothing-to-mend'});
  const {start, first} = retry;
  const {match} = lookedBackOn(state);
  const {game} = match;
  const rules = {...game.rules, turns: lastRow(game) - start.given.length};

  return startAnother(state, {
    ...classicSetup,
    ...start,
    rules,
    strict: game.strict,
    practice: {kind: 'retry', first, setup: anotherLike(match)},
  });
}
