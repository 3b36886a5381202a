// Moves, and what follows from them.
import {correctionsFor} from '../engine/clues.js';
import {type Code, parseCode} from '../engine/code.js';
import {type Board, due, type Game, isBegun} from '../engine/game.js';
import {applyMove, type Move} from '../engine/move.js';
import {parseScore, score} from '../engine/score.js';
import type {Event} from './events.js';
import {levelIn, type Match, type Setup} from './match.js';
import {contextOf, initialState, phaseOf, type State} from './state.js';
import {ask, forgetQuestion, reject, rewrite, say, withEffect} from './update.js';

export function begin(state: State, match: Match, resumed: boolean): State {
  const started = say(withCleanSlate({...state, match}), {type: 'start', resumed});
  return proceed(scoredRows(match.game).reduce(say, started));
}

/** Every scored guess, in the order of play. */
export function scoredRows(game: Game): Extract<Event, {type: 'scored'}>[] {
  return game.boards
    .flatMap(({guesser, clues}) => clues.map((clue, index) => ({...clue, by: guesser, turn: index + 1})))
    .sort((one, other) => one.turn - other.turn)
    .map((row) => ({type: 'scored', ...row}));
}

/** The save comes before anything that is said, so that a move is on disk before it is shown. */
export function withMatch(state: State, match: Match): State {
  const changed = {...state, match};
  return isBegun(match.game) && !match.practice ? withEffect(changed, {type: 'save', match}) : changed;
}

/** Plays a move of the human's. A refused guess stays in the box to be mended; a score is quicker typed anew. */
export function humanMove(state: State, move: Move, event?: Event): State {
  const game = applyMove(state.match.game, move);
  if (!game.ok) return reject(phaseOf(state) === 'scoring' ? rewrite(state, '') : state, game.problem);
  return advance(withCleanSlate(state), game.value, event);
}

/** Keeps the match and the settings, and nothing that was on the screen. */
function withCleanSlate(state: State): State {
  const {box, asked, effects} = rewrite(forgetQuestion(state), '');
  return {...initialState(state.match, state.settings), box, asked, effects};
}

export function computerMove(state: State, move: Move): State {
  const game = applyMove(state.match.game, move);
  if (!game.ok) throw new Error(`The computer's move was refused: ${game.problem.reason}`);
  return advance(state, game.value);
}

function advance(state: State, game: Game, event?: Event): State {
  const news = event ? [event] : scoredRows(game).slice(scoredRows(state.match.game).length);
  return proceed(news.reduce(say, withMatch(state, {...state.match, game})));
}

/** Ends the game, puts a guess to the human, or lets the computer think. */
function proceed(state: State): State {
  const {game, level} = state.match;
  const turn = due(game);
  if (!turn)
    return say({...state, screens: state.screens.filter(({name}) => name === 'menu')}, {type: 'end'});
  if (turn.by === 'human') return repeatGuess(state);

  const {clues, waiting} = turn.board;
  if (waiting) return ask(state, {type: 'answer', rules: game.rules, clues, guess: waiting});
  return ask(state, {
    type: 'guess',
    rules: game.rules,
    clues,
    level: levelIn(game.mode, level) ?? 'perfect',
  });
}

function repeatGuess(state: State): State {
  const {clues, waiting} = firstBoard(state);
  return waiting ? say(state, {type: 'guessed', turn: clues.length + 1, guess: waiting}) : state;
}

function firstBoard(state: State): Board {
  return state.match.game.boards[0];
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
  return state.chosenRow
    ? fix(state, state.chosenRow, entry)
    : humanMove(state, {type: 'answer', score: entry});
}

export function hideDrawn(state: State, secret: Code): State {
  return humanMove(state, {type: 'hide', secret}, {type: 'hidden', drawn: secret});
}

/** A correction is always followed by the guess now due, even if it is refused. */
function correct(state: State, move: Move, event?: Event): State {
  const next = humanMove(state, move, event);
  return next.match === state.match ? repeatGuess(next) : next;
}

export function fix(state: State, row: number, text: string): State {
  if (row === firstBoard(state).clues.length + 1) return correct(state, {type: 'answer', score: text});
  const parsed = parseScore(state.match.game.rules, text);
  const event: Event | undefined = parsed.ok ? {type: 'fixed', row, score: parsed.value} : undefined;
  return correct(state, {type: 'fix', rows: [{row, score: text}]}, event);
}

/** Turns from the last refusal to mending it. The suspects stay marked. */
export function startMending(state: State): State {
  return rewrite({...state, said: state.said.filter(({type}) => type === 'guessed')}, '');
}

export function undo(state: State): State {
  return correct(state, {type: 'undo'}, {type: 'undone', row: firstBoard(state).clues.length});
}

/** The number mends the scores and is then forgotten: the computer never sees it. */
export function tell(state: State, text: string): State {
  const secret = parseCode(state.match.game.rules, text);
  if (!secret.ok) return repeatGuess(reject(state, secret.problem));
  const {clues, waiting} = firstBoard(state);
  const rows = correctionsFor(secret.value, clues);
  if (rows.length > 0) return correct(state, {type: 'fix', rows}, {type: 'corrections', rows});

  // No row was wrong, so the doubt is about the guess that still waits.
  const event: Event = {
    type: 'corrections',
    rows,
    waiting: waiting ? {guess: waiting, score: score(secret.value, waiting)} : undefined,
  };
  return repeatGuess(say(withCleanSlate(state), event));
}

export function isInProgress({match: {game}}: State): boolean {
  return isBegun(game) && due(game) !== undefined;
}

/** Throwing away a begun game is giving it up. */
export function startAnother(state: State, setup: Setup): State {
  const ended = isInProgress(state) ? humanMove(state, {type: 'give-up'}) : state;
  return withEffect(ended, {type: 'open', setup});
}
