// The course of a game: its opening, what is due after each move, and its ending.

import type {ReviewedTurn} from '../../coach/turn.js';
import {due, isPuzzle, isSolved, isUnset, mainBoard, positionOf, winningBoard} from '../../engine/game.js';
import {isBetweenPeople, isPlayedElsewhere} from '../../engine/modes.js';
import {isSaved, levelIn, practisesFitting} from '../../match/match.js';
import {isInProgress} from '../context.js';
import {type GameEvent, scoredRows} from '../events.js';
import type {Opened, State} from '../state.js';
import {emit, newTurn, request, withEffect, withMatch, withUi} from '../updates.js';
import {openReview} from './review.js';

export function begin(state: State, {match, resumed, strictIgnored, isDailyDue, isNewcomer}: Opened): State {
  const events: GameEvent[] = [{type: 'start', resumed}];
  if (strictIgnored) events.push({type: 'strict-ignored'});
  if (match.isReplay) events.push({type: 'replay'});
  if (isInProgress(state) && isSaved(state.match) && state.match.id !== match.id) events.push({type: 'kept'});
  // What was said and opened while this game was on its way is still there.
  const wasUnset = isUnset(state.match.game);
  if (isDailyDue || (wasUnset && state.ui.events.some(({type}) => type === 'daily-due')))
    events.push({type: 'daily-due'});
  const screens = state.ui.screens.filter(
    ({name}) =>
      name === 'help' ||
      (name === 'menu' && wasUnset && isPuzzle(match.game) && state.pendingRequest.askedFrom !== name),
  );

  const visit = {
    earlierNotes: {},
    isNewcomer,
    isChecking: practisesFitting(match),
    wasOver: !due(match.game),
  };
  const opened = withUi(newTurn({...state, match, visit}), {screens});
  const saved = isPuzzle(match.game) ? withMatch(opened, match) : opened;
  return proceed([...events, ...scoredRows(match.game)].reduce(emit, saved));
}

/** Ends the game, puts a guess or a suggestion to the player, or lets the computer think. */
export function proceed(state: State): State {
  const {game, level} = state.match;
  const awaited = due(game);
  // An ending gives the daily's streak, so that has to be read from the disk first.
  if (!awaited) return state.match.practice ? finish(state) : withEffect(state, {type: 'look-up-daily'});

  const {waiting} = awaited.board;
  const position = positionOf(game, awaited.board);
  if (isPlayedElsewhere(awaited.board) && !waiting) return request(state, {type: 'suggestion', ...position});
  if (isBetweenPeople(awaited.board) && isSolved(game, mainBoard(game)))
    return emit(state, {type: 'last-chance'});
  if (awaited.by !== 'computer') return repeatGuess(state);
  if (waiting) return request(state, {type: 'answer', ...position, guess: waiting});
  return request(state, {type: 'guess', ...position, level: levelIn(game.mode, level) ?? 'perfect'});
}

/** Of the first guess of a turn that is played again. The game goes on once it is said. */
export function receiveVerdict(state: State, turn: ReviewedTurn): State {
  return proceed(emit(state, {type: 'verdict', turn}));
}

export function repeatGuess(state: State): State {
  const {clues, waiting} = mainBoard(state.match.game);
  return waiting ? emit(state, {type: 'guessed', turn: clues.length + 1, guess: waiting}) : state;
}

export function finish(state: State): State {
  const {game} = state.match;
  const winner = isBetweenPeople(mainBoard(game)) && winningBoard(game)?.guesser;
  const rounds = winner ? {...state.rounds, [winner]: (state.rounds[winner] ?? 0) + 1} : state.rounds;
  const ended = emit(
    withUi({...state, rounds}, {screens: state.ui.screens.filter(({name}) => name === 'menu')}),
    {type: 'end'},
  );
  // A game elsewhere has no secret to reveal, so what it ends in is its review. A puzzle that is given up shows its reasoning.
  const board = mainBoard(game);
  const isReviewed = isPuzzle(game) ? game.givenUpBy : isPlayedElsewhere(board) && board.clues.length > 0;
  return isReviewed ? openReview(ended, state.match) : ended;
}
