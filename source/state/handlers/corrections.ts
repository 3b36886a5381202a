// Correcting scores that a person gave by hand.

import {correctionsFor} from '../../engine/clues.js';
import {parseCode} from '../../engine/code.js';
import {type Move, mainBoard} from '../../engine/game.js';
import {isPlayedElsewhere} from '../../engine/modes.js';
import {parseScore} from '../../engine/notation/score.js';
import {score} from '../../engine/score.js';
import type {GameEvent} from '../events.js';
import type {Argument, State} from '../state.js';
import {emit, reject} from '../updates.js';
import {humanMove, repeatGuess, resetView} from './moves.js';

/** A correction is always followed by the guess now due, even if it is refused. */
function correct(state: State, move: Move, event?: GameEvent): State {
  const next = humanMove(state, move, event);
  return next.match === state.match ? repeatGuess(next) : next;
}

/** The full screen keeps the row that waits through a correction. In line mode a script goes on from the guess that is due. */
export function holdingRow(state: State, from: Argument['from']): State {
  const board = mainBoard(state.match.game);
  const typed = isPlayedElsewhere(board) && board.waiting ? {guess: board.waiting} : undefined;
  return {...state, held: from === 'line' ? undefined : (state.held ?? typed)};
}

export function fix(state: State, row: number, text: string): State {
  if (row === mainBoard(state.match.game).clues.length + 1)
    return correct(state, {type: 'answer', score: text});
  const parsed = parseScore(state.match.game.rules, text);
  const event: GameEvent | undefined = parsed.ok ? {type: 'fixed', row, score: parsed.value} : undefined;
  return correct(state, {type: 'fix', rows: [{row, score: text}]}, event);
}

/** Turns from the last refusal to correcting it. The suspects stay marked. */
export function startCorrecting(state: State): State {
  return {
    ...state,
    input: '',
    events: state.events.filter(({type}) => type === 'guessed' || type === 'suggested'),
  };
}

export function undo(state: State): State {
  return correct(state, {type: 'undo'}, {type: 'undone', row: mainBoard(state.match.game).clues.length});
}

/** The number corrects the scores and is then forgotten: the computer never sees it. */
export function tell(state: State, text: string): State {
  const secret = parseCode(state.match.game.rules, text);
  if (!secret.ok) return repeatGuess(reject(state, secret.problem));
  const {clues, waiting} = mainBoard(state.match.game);
  const rows = correctionsFor(secret.value, clues);
  if (rows.length > 0)
    return correct({...state, held: undefined}, {type: 'fix', rows}, {type: 'corrections', rows});

  // No row was wrong, so the doubt is about the guess that still waits.
  const event: GameEvent = {
    type: 'corrections',
    rows,
    waiting: waiting ? {guess: waiting, score: score(secret.value, waiting)} : undefined,
  };
  return repeatGuess(emit(resetView(state), event));
}
