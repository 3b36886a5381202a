import {due, mainBoard} from '../../engine/game.js';
import {isScoredByHand} from '../../engine/modes.js';
import type {State} from '../state.js';
import {openScreen, withTurn} from '../updates.js';
import {startCorrecting} from './corrections.js';

// The chosen row of the history, or of a list.

export function moveInHistory(state: State, {step}: {step: number}): State {
  const below = mainBoard(state.match.game).clues.length + 1;
  return selectRow(state, Math.max(1, (state.turn.selectedRow ?? below) + step));
}

/** A row below the last lets go of the history. */
function selectRow(state: State, row: number): State {
  const rows = mainBoard(state.match.game).clues.length;
  const chosen = withTurn(state, {selectedRow: row <= rows ? row : undefined});
  return isScoredByHand(mainBoard(state.match.game)) && due(state.match.game)
    ? startCorrecting(chosen)
    : chosen;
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
