import {mainBoard} from '../../engine/game.js';
import {canSelectRow} from '../context.js';
import type {State} from '../state.js';
import {openScreen, withTurn} from '../updates.js';
import {startCorrecting} from './corrections.js';

// The chosen row of the history, or of a list.

export function scrollHistory(state: State, {step}: {step: number}): State {
  const {scrolledTo, selectedRow} = state.turn;
  return withTurn(state, {scrolledTo: rowOnBoard(state, stepFrom(state, scrolledTo ?? selectedRow, step))});
}

export function moveInHistory(state: State, {step}: {step: number}): State {
  return canSelectRow(state)
    ? selectRow(state, stepFrom(state, state.turn.selectedRow, step))
    : scrollHistory(state, {step});
}

function stepFrom({match}: State, row: number | undefined, step: number): number {
  return Math.max(1, (row ?? mainBoard(match.game).clues.length + 1) + step);
}

/** A row below the last lets go of the history. */
function rowOnBoard({match}: State, row: number): number | undefined {
  return row <= mainBoard(match.game).clues.length ? row : undefined;
}

function selectRow(state: State, row: number): State {
  const selectedRow = rowOnBoard(state, row);
  if (!canSelectRow(state) || selectedRow === state.turn.selectedRow) return state;
  return startCorrecting(withTurn(state, {selectedRow, scrolledTo: undefined}));
}

/** Moves the cursor of the topmost list, or of the history if no screen covers it. */
export function select(state: State, row: number): State {
  const screen = state.turn.screens.at(-1);
  if (screen)
    return 'row' in screen
      ? openScreen(state, {...screen, row, ...(screen.name === 'review' && {step: 0})})
      : state;
  return selectRow(state, row);
}
