import {mainBoard} from '../../engine/game.js';
import {canSelectRow} from '../context.js';
import type {State} from '../state.js';
import {openScreen, withUi} from '../updates.js';
import {startCorrecting} from './corrections.js';

// The chosen row of the history, or of a list.

export function scrollHistory(state: State, {step}: {step: number}): State {
  const {scrolledTo, selectedRow} = state.ui;
  return withUi(state, {scrolledTo: rowOnBoard(state, stepFrom(state, scrolledTo ?? selectedRow, step))});
}

export function moveInHistory(state: State, {step}: {step: number}): State {
  if (!canSelectRow(state)) return scrollHistory(state, {step});
  const selectedRow = rowOnBoard(state, stepFrom(state, state.ui.selectedRow, step));
  return selectedRow === state.ui.selectedRow
    ? state
    : startCorrecting(withUi(state, {selectedRow, scrolledTo: undefined}));
}

function stepFrom({match}: State, row: number | undefined, step: number): number {
  return Math.max(1, (row ?? mainBoard(match.game).clues.length + 1) + step);
}

/** Moving down past the last row leaves no row chosen. */
function rowOnBoard({match}: State, row: number): number | undefined {
  return row <= mainBoard(match.game).clues.length ? row : undefined;
}

/** Moves the cursor of the topmost list. A click never chooses a row to correct: it may only be meant for the window. */
export function select(state: State, row: number): State {
  const screen = state.ui.screens.at(-1);
  return screen && 'row' in screen
    ? openScreen(state, {...screen, row, ...(screen.name === 'review' && {step: 0})})
    : state;
}
