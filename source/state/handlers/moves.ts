// Moves, and what follows from them.

import {correctionsFor} from '../../engine/clues.js';
import {type Code, parseCode} from '../../engine/code.js';
import {due, type Game, isBegun, type Move, mainBoard} from '../../engine/game.js';
import {applyMove} from '../../engine/move.js';
import {parseScore, score} from '../../engine/score.js';
import {levelIn, type Match, type Setup} from '../../match/match.js';
import type {GameEvent} from '../events.js';
import {contextOf, isInProgress, phaseOf, scoredRows} from '../selectors.js';
import {initialState, type State} from '../state.js';
import {cancelRequest, emit, reject, request, setInput, withEffect} from '../updates.js';

export function begin(state: State, match: Match, resumed: boolean): State {
  const started = emit(resetView({...state, match}), {type: 'start', resumed});
  return proceed(scoredRows(match.game).reduce(emit, started));
}

/** The save comes before anything that is said, so that a move is on disk before it is shown. */
export function withMatch(state: State, match: Match): State {
  const changed = {...state, match};
  return isBegun(match.game) && !match.practice ? withEffect(changed, {type: 'save', match}) : changed;
}

/** Plays a move of the human's. A refused guess stays in the box to be mended; a score is quicker typed anew. */
export function humanMove(state: State, move: Move, event?: GameEvent): State {
  const game = applyMove(state.match.game, move);
  if (!game.ok) return reject(phaseOf(state) === 'scoring' ? setInput(state, '') : state, game.problem);
  return advance(resetView(state), game.value, event);
}

/** Keeps the match and the settings, and nothing that was on the screen. */
function resetView(state: State): State {
  const {pendingRequest, effects} = cancelRequest(state);
  return {...initialState(state.match, state.settings), pendingRequest, effects};
}

export function computerMove(state: State, move: Move): State {
  const game = applyMove(state.match.game, move);
  if (!game.ok) throw new Error(`The computer's move was refused: ${game.problem.reason}`);
  return advance(state, game.value);
}

function advance(state: State, game: Game, event?: GameEvent): State {
  const news = event ? [event] : scoredRows(game).slice(scoredRows(state.match.game).length);
  return proceed(news.reduce(emit, withMatch(state, {...state.match, game})));
}

/** Ends the game, puts a guess to the human, or lets the computer think. */
function proceed(state: State): State {
  const {game, level} = state.match;
  const turn = due(game);
  if (!turn)
    return emit({...state, screens: state.screens.filter(({name}) => name === 'menu')}, {type: 'end'});
  if (turn.by === 'human') return repeatGuess(state);

  const {clues, waiting} = turn.board;
  if (waiting) return request(state, {type: 'answer', rules: game.rules, clues, guess: waiting});
  return request(state, {
    type: 'guess',
    rules: game.rules,
    clues,
    level: levelIn(game.mode, level) ?? 'perfect',
  });
}

function repeatGuess(state: State): State {
  const {clues, waiting} = mainBoard(state.match.game);
  return waiting ? emit(state, {type: 'guessed', turn: clues.length + 1, guess: waiting}) : state;
}

/** What Enter, or a line that is no command, means at this point. */
export function submit(state: State, text: string): State {
  const phase = phaseOf(state);
  const entry = text || state.suggestion;
  if (!entry) return state;
  if (phase === 'over') return reject(state, {reason: 'game-over'});
  if (due(state.match.game)?.by !== 'human') return reject(state, {reason: 'out-of-turn'});
  if (phase === 'hiding') return humanMove(state, {type: 'hide', secret: entry}, {type: 'hidden'});
  if (phase === 'guessing') return humanMove(state, {type: 'guess', guess: entry});
  if (contextOf(state) === 'telling') return tell(state, entry);
  return state.selectedRow
    ? fix(state, state.selectedRow, entry)
    : humanMove(state, {type: 'answer', score: entry});
}

export function hideDrawn(state: State, secret: Code): State {
  return humanMove(state, {type: 'hide', secret}, {type: 'hidden', drawn: secret});
}

/** A correction is always followed by the guess now due, even if it is refused. */
function correct(state: State, move: Move, event?: GameEvent): State {
  const next = humanMove(state, move, event);
  return next.match === state.match ? repeatGuess(next) : next;
}

export function fix(state: State, row: number, text: string): State {
  if (row === mainBoard(state.match.game).clues.length + 1)
    return correct(state, {type: 'answer', score: text});
  const parsed = parseScore(state.match.game.rules, text);
  const event: GameEvent | undefined = parsed.ok ? {type: 'fixed', row, score: parsed.value} : undefined;
  return correct(state, {type: 'fix', rows: [{row, score: text}]}, event);
}

/** Turns from the last refusal to mending it. The suspects stay marked. */
export function startCorrecting(state: State): State {
  return setInput({...state, events: state.events.filter(({type}) => type === 'guessed')}, '');
}

export function undo(state: State): State {
  return correct(state, {type: 'undo'}, {type: 'undone', row: mainBoard(state.match.game).clues.length});
}

/** The number mends the scores and is then forgotten: the computer never sees it. */
export function tell(state: State, text: string): State {
  const secret = parseCode(state.match.game.rules, text);
  if (!secret.ok) return repeatGuess(reject(state, secret.problem));
  const {clues, waiting} = mainBoard(state.match.game);
  const rows = correctionsFor(secret.value, clues);
  if (rows.length > 0) return correct(state, {type: 'fix', rows}, {type: 'corrections', rows});

  // No row was wrong, so the doubt is about the guess that still waits.
  const event: GameEvent = {
    type: 'corrections',
    rows,
    waiting: waiting ? {guess: waiting, score: score(secret.value, waiting)} : undefined,
  };
  return repeatGuess(emit(resetView(state), event));
}

/** Throwing away a begun game is giving it up. */
export function startAnother(state: State, setup: Setup): State {
  const ended = isInProgress(state) ? humanMove(state, {type: 'give-up'}) : state;
  return withEffect(ended, {type: 'open', setup});
}
