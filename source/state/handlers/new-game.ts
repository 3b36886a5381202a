// Starting another game. One that begins with rows waits for the solver to set them.

import type {Start} from '../../coach/puzzle.js';
import {fittedEveryRow, isPuzzle, isUnset, mainBoard} from '../../engine/game.js';
import {isBetweenPeople} from '../../engine/modes.js';
import {anotherLike, resumes, type Setup} from '../../match/match.js';
import {canRetry} from '../context.js';
import {costsGame, isBeingPlayed} from '../other-games.js';
import {reviewOf} from '../shown-review.js';
import type {State} from '../state.js';
import {cancelRequest, emitAlone, request, withEffect, withUi} from '../updates.js';
import {humanMove} from './moves.js';

/** Leaves this game for a saved one of that kind, or a new one. If it cannot be kept, it is given up. */
export function startAnother(state: State, setup: Setup): State {
  if (isPuzzle(setup) && !setup.given && !isWaitingOnDisk(state, setup)) {
    const {rules, difficulty = 'easy'} = setup;
    return request(withUi(state, {upcoming: {...setup, difficulty}}), {type: 'puzzle', rules, difficulty});
  }
  const ended = costsGame(state, setup) ? humanMove(state, {type: 'give-up'}) : state;
  return withEffect(ended, {type: 'open', setup});
}

/** As far as the menu has found out. A puzzle that is set all the same gives way to the saved one. */
function isWaitingOnDisk({match, fetched}: State, setup: Setup): boolean {
  return fetched.unfinished.some((saved) => saved.id !== match.id && resumes(setup, saved));
}

/** As `startAnother`, but the game that is being played may be the one that is asked for. */
export function switchTo(state: State, setup: Setup): State {
  return isBeingPlayed(state, setup) ? withUi(state, {screens: []}) : startAnother(state, setup);
}

/** After a game that broke a row, the next keeps the method in view. That waits for no review, but heeds one that is there. */
export function playAgain(state: State): State {
  const {match} = state;
  if (match.practice?.kind === 'retry') return startAnother(state, anotherLike(match));
  const board = mainBoard(match.game);
  const review = reviewOf(state, board);
  const brokeRow = review ? review.turns.some(({mark}) => mark === 'breaks') : !fittedEveryRow(match.game);
  const showsMethod = brokeRow && canRetry(match.game) && !isBetweenPeople(board);
  return startAnother(state, {...anotherLike(match), showsMethod: showsMethod || undefined});
}

/** Leaving the screen from which another game was asked for calls it off, if there is a game to stay with. */
export function withoutNextGame(state: State): State {
  const {waiting, askedFrom} = state.pendingRequest;
  const isOnItsWay = waiting === 'puzzle' || waiting === 'retry';
  if (!isOnItsWay || askedFrom !== state.ui.screens.at(-1)?.name || isUnset(state.match.game)) return state;
  return cancelRequest(state);
}

export function receivePuzzle(state: State, start?: Start): State {
  const {upcoming} = state.ui;
  if (!upcoming?.difficulty) return state;
  if (!start) return emitAlone(state, {type: 'no-puzzle', difficulty: upcoming.difficulty});
  return startAnother(state, {...upcoming, ...start});
}
