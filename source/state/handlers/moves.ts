// Moves, and what follows from them.

import {due, type Game, isBegun, isSolved, type Move, mainBoard, positionOf} from '../../engine/game.js';
import {isBetweenPeople, isPlayedElsewhere} from '../../engine/modes.js';
import {applyMove} from '../../engine/move.js';
import {levelIn, type Match, type Setup} from '../../match/match.js';
import {isInProgress, phaseOf} from '../context.js';
import {type GameEvent, scoredRows} from '../events.js';
import {initialState, type Opened, type State} from '../state.js';
import {cancelRequest, emit, reject, request, withEffect} from '../updates.js';
import {openReview} from './review.js';

export function begin(state: State, {match, resumed, strictIgnored}: Opened): State {
  const events: GameEvent[] = [{type: 'start', resumed}];
  if (strictIgnored) events.push({type: 'strict-ignored'});
  if (match.isReplay) events.push({type: 'replay'});
  return proceed([...events, ...scoredRows(match.game)].reduce(emit, resetView({...state, match})));
}

/** The save comes before anything that is said, so that a move is on disk before it is shown. */
export function withMatch(state: State, match: Match): State {
  const changed = {...state, match};
  return isBegun(match.game) && !match.practice ? withEffect(changed, {type: 'save', match}) : changed;
}

/** Plays a person's move. A refused guess stays in the box to be corrected; a score is quicker typed anew. */
export function humanMove(state: State, move: Move, event?: GameEvent): State {
  const game = applyMove(state.match.game, move);
  if (!game.ok) return reject(phaseOf(state) === 'scoring' ? {...state, input: ''} : state, game.problem);
  return advance(resetView(state), game.value, event);
}

/** Keeps the match and the settings, and nothing that was on the screen. */
export function resetView(state: State): State {
  const {pendingRequest, effects} = cancelRequest(state);
  return {...initialState(state.match, state.settings), pendingRequest, effects};
}

export function computerMove(state: State, move: Move): State {
  const game = applyMove(state.match.game, move);
  if (!game.ok) throw new Error(`The computer's move was refused: ${game.problem.reason}`);
  return advance(state, game.value);
}

export function advance(state: State, game: Game, event?: GameEvent): State {
  const news = event ? [event] : scoredRows(game).slice(scoredRows(state.match.game).length);
  return proceed(news.reduce(emit, withMatch(state, {...state.match, game})));
}

/** Ends the game, puts a guess or a suggestion to the player, or lets the computer think. */
function proceed(state: State): State {
  const {game, level} = state.match;
  const turn = due(game);
  if (!turn) {
    const ended = emit({...state, screens: state.screens.filter(({name}) => name === 'menu')}, {type: 'end'});
    // A game elsewhere has no secret to reveal, so what it ends in is its review.
    const board = mainBoard(game);
    return isPlayedElsewhere(board) && board.clues.length > 0 ? openReview(ended, state.match) : ended;
  }
  const {waiting} = turn.board;
  const position = positionOf(game, turn.board);
  if (isPlayedElsewhere(turn.board) && !waiting) return request(state, {type: 'suggestion', ...position});
  if (isBetweenPeople(turn.board) && isSolved(game, mainBoard(game)))
    return emit(state, {type: 'last-chance'});
  if (turn.by !== 'computer') return repeatGuess(state);
  if (waiting) return request(state, {type: 'answer', ...position, guess: waiting});
  return request(state, {type: 'guess', ...position, level: levelIn(game.mode, level) ?? 'perfect'});
}

export function repeatGuess(state: State): State {
  const {clues, waiting} = mainBoard(state.match.game);
  return waiting ? emit(state, {type: 'guessed', turn: clues.length + 1, guess: waiting}) : state;
}

export function hide(state: State, secret: string, isDrawn: boolean): State {
  const by = due(state.match.game)?.by ?? 'human';
  return humanMove(state, {type: 'hide', secret}, {type: 'hidden', by, drawn: isDrawn ? secret : undefined});
}

/** Throwing away a begun game is giving it up. */
export function startAnother(state: State, setup: Setup): State {
  const ended = isInProgress(state) ? humanMove(state, {type: 'give-up'}) : state;
  return withEffect(ended, {type: 'open', setup});
}
