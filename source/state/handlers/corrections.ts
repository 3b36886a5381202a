// Correcting scores that a person gave by hand.

import {correctionsFor} from '../../engine/clues.js';
import {parseCode} from '../../engine/code.js';
import {type Move, mainBoard} from '../../engine/game.js';
import {isPlayedElsewhere} from '../../engine/modes.js';
import {parseScore} from '../../engine/notation/score.js';
import {score} from '../../engine/score.js';
import {holding} from '../../match/held-rows.js';
import type {GameEvent} from '../events.js';
import type {State} from '../state.js';
import {emit, newTurn, reject, withUi} from '../updates.js';
import {repeatGuess} from './course.js';
import {humanMove} from './moves.js';

/** A correction is always followed by the guess now due, even if it is refused. */
function correct(state: State, move: Move, event?: GameEvent): State {
  const next = humanMove(holdingTypedGuess(state), move, event);
  return next.match.game === state.match.game ? repeatGuess(next) : next;
}

/** A guess that the player has typed, and not yet scored, waits through a correction as a refused row does. */
function holdingTypedGuess(state: State): State {
  const {match} = state;
  const board = mainBoard(match.game);
  const isTyped = isPlayedElsewhere(board) && match.game.moves.at(-1)?.type === 'guess';
  const isHeld = match.held?.[0].guess === board.waiting;
  return isTyped && !isHeld ? {...state, match: {...match, held: holding(match)}} : state;
}

export function fix(state: State, row: number, text: string): State {
  if (row === mainBoard(state.match.game).clues.length + 1)
    return correct(state, {type: 'answer', score: text});
  const parsed = parseScore(state.match.game.rules, text);
  const was = mainBoard(state.match.game).clues[row - 1]?.score;
  const event: GameEvent | undefined = parsed.ok ? {type: 'fixed', row, score: parsed.value, was} : undefined;
  return correct(state, {type: 'fix', rows: [{row, score: text}]}, event);
}

/** Takes the refusal off the screen. The rows that it blamed stay marked. */
export function startCorrecting(state: State): State {
  return withUi(state, {
    events: state.ui.events.filter(({type}) => type === 'guessed' || type === 'suggested'),
  });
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
  // A refused score may be wrong too. If no row is, the doubt can only be about the guess that waits.
  const held = state.match.held?.[0];
  const doubted = held?.score ? held.guess : rows.length === 0 ? waiting : undefined;
  const right = doubted ? {guess: doubted, score: score(secret.value, doubted)} : undefined;
  const event: GameEvent = {
    type: 'corrections',
    rows: rows.map((each) => ({...each, was: clues[each.row - 1].score})),
    waiting: right?.score === held?.score ? undefined : right,
  };
  if (rows.length > 0) return correct(state, {type: 'fix', rows}, event);
  return repeatGuess(emit(newTurn(state), event));
}
