// Keys that are meant for the box.

import {gap} from '../../engine/draft.js';
import {type Box, boxOf, type Edit, editPlaces, editText, emptyBox, halfGap, typedRun} from '../box.js';
import {contextOf, takesDraft} from '../context.js';
import {draftsOf} from '../hint-in-hand.js';
import type {State} from '../state.js';
import {withoutRefusal, withTurn} from '../updates.js';
import {withoutHint} from './hints.js';

/** `edited` is what the editor has made of the text before the caret. */
export function typeInBox(state: State, edited: string): State {
  const {box} = state.turn;
  if (!takesDraft(state) || edited.length < box.caret)
    return withEditedBox(state, boxOf(edited + box.text.slice(box.caret), edited.length));
  const typed = edited.slice(box.caret);
  if (!isForPlaces(state, typed)) return turnToWords(state, typed);
  return withEditedBox(
    state,
    [...typed].reduce((now, character) => editPlaces(now, {character}, state.match.game.rules), box),
  );
}

/** In assist, a score may follow the number after a space. Typed or pasted over a hint's whole number, it is for that. */
function turnToWords(state: State, typed: string): State {
  const {box, hint} = state.turn;
  const shown = hint?.kind === 'build' ? draftsOf(hint.given)[hint.step] : undefined;
  const words = typedRun(box) + typed;
  return shown && !shown.includes(gap) && words !== ' '
    ? withTurn(withEditedBox(state, boxOf(words)), {suggestion: shown})
    : withEditedBox(state, boxOf(box.text + typed));
}

/** The state once this has been typed at the caret. */
export function afterTyping(state: State, typed: string): State {
  const {text, caret} = state.turn.box;
  return typeInBox(state, text.slice(0, caret) + typed);
}

/** After a whole number, a dash is only a dash. */
export function isForPlaces(state: State, typed: string): boolean {
  const hasRoom = state.turn.box.caret < state.match.game.rules.length;
  return takesDraft(state) && (/^[\d_]+$/.test(typed) || (typed === halfGap && hasRoom));
}

export function editBox(state: State, edit: Edit): State {
  const {box} = state.turn;
  if (takesDraft(state)) return withEditedBox(state, editPlaces(box, edit, state.match.game.rules));
  return 'key' in edit ? withEditedBox(state, editText(box, edit.key)) : state;
}

export function clearBox(state: State): State {
  return withTurn(withEditedBox(state, emptyBox), {suggestion: undefined});
}

function withEditedBox(state: State, box: Box): State {
  const {hint, box: before} = state.turn;
  // A refusal is about what the box held. That of a score stays, since it says how to go on.
  const mended = box.text !== before.text && contextOf(state) !== 'scoring' ? withoutRefusal(state) : state;
  const canTakeBack = box.last !== undefined || box === before.last?.before;
  return withTurn(hint?.kind === 'build' && !canTakeBack ? withoutHint(mended) : mended, {box});
}
