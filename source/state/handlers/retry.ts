import type {PlayedBoard, Retry} from '../../coach/retry.js';
import {range} from '../../engine/arrays.js';
import {due, isPuzzle, mainBoard} from '../../engine/game.js';
import {hintedRows} from '../../engine/kept-hints.js';
import {isBetweenPeople} from '../../engine/modes.js';
import {anotherLike, classicSetup, ownPuzzleOf, type Setup} from '../../match/match.js';
import {canRetry, findScreen, lookedBackOn} from '../context.js';
import {shownReview} from '../shown-review.js';
import type {State} from '../state.js';
import {emitAlone, reject, request, withEffect} from '../updates.js';
import {startAnother, switchTo} from './new-game.js';

/** Brings back the turn that is named, the one that is chosen in the review, the one being retried, or the lesson's. */
export function askForRetry(state: State, {text}: {text: string}): State {
  const {match, board} = lookedBackOn(state);
  const {game, practice} = match;
  const {rules, strict, given} = game;
  const chosen = shownReview(state) && findScreen(state, 'review');
  const row = text ? Number(text) : chosen && given.length + chosen.row;

  if (row === undefined && practice?.kind === 'retry') return ask(state, practice.source, practice.row);
  if (isPuzzle(game) && row === undefined) return switchTo(state, ownPuzzleOf(match));
  if (!canRetry(game) || due(game)) return emitAlone(state, {type: 'not-now', word: 'retry'});

  const [first, last] = [given.length + 1, board.clues.length];
  if (row !== undefined && !range(first, last).includes(row))
    return reject(state, {reason: 'no-such-row', first, last});
  return ask(state, {rules, strict, given: given.length, hinted: hintedRows(board), clues: board.clues}, row);
}

function ask(state: State, board: PlayedBoard, row?: number): State {
  return request(state, {type: 'retry', ...board, row});
}

export function receiveRetry(state: State, retry?: Retry): State {
  if (!retry) return emitAlone(state, {type: 'nothing-to-retry'});
  const {start, row, tip, source} = retry;
  const {match} = lookedBackOn(state);
  const rules = {...source.rules, turns: source.given + source.rules.turns - start.given.length};
  const setup = {
    ...anotherLike(match),
    showsMethod: (tip === 'fit' && !isBetweenPeople(mainBoard(match.game))) || undefined,
  };
  const next: Setup = {
    ...classicSetup,
    ...start,
    rules,
    strict: source.strict,
    practice: {kind: 'retry', row, tip, source, setup},
  };
  // A retry that is left for another is not given up, which would show its ending.
  return state.match.practice?.kind === 'retry'
    ? withEffect(state, {type: 'open', setup: next})
    : startAnother(state, next);
}
