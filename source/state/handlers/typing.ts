// Keys that are meant for the box.

import {type Box, boxBeforeGo, boxOf, type Edit, editPlaces, emptyBox, halfGap, moveCaret} from '../box.js';
import {contextOf, holdsPlainText, takesDraft} from '../context.js';
import type {State} from '../state.js';
import {withoutRefusal, withUi} from '../updates.js';
import {withoutHint} from './hints.js';

/** `edited` is what the editor has made of the plain text before the caret. */
export function takeEdited(state: State, edited: string): State {
  const {box} = state.ui;
  return withEditedBox(state, boxOf(edited + box.text.slice(box.caret), edited.length));
}

/** Into a box that takes a draft. */
export function typeInPlaces(state: State, typed: string): State {
  const {box} = state.ui;
  if (!isForPlaces(state, typed)) return turnToWords(state, typed);
  return withEditedBox(
    state,
    [...typed].reduce((now, character) => editPlaces(now, {character}, state.match.game.rules.length), box),
  );
}

/** In assist, a score may follow a whole number after a space, or be typed over it. Either way it is for that number. */
function turnToWords(state: State, typed: string): State {
  const {box} = state.ui;
  const isWhole = ({text}: Box): boolean =>
    /^\d+$/.test(text) && text.length === state.match.game.rules.length;
  const words = (isWhole(box) && /^[ =,:—-]/.test(typed) ? box.text : (box.typing?.go ?? '')) + typed;
  if (words === ' ') return state;
  const start = boxBeforeGo(box);
  const edited = withEditedBox(withoutHint(state), {...boxOf(words), typing: {go: '', before: box}});
  return isWhole(start) ? withUi(edited, {suggestion: start.text}) : edited;
}

/** The state once this has been typed at the caret. */
export function afterTyping(state: State, typed: string): State {
  const {text, caret} = state.ui.box;
  return takesDraft(state) ? typeInPlaces(state, typed) : takeEdited(state, text.slice(0, caret) + typed);
}

/** In assist, a dash after a whole number leads on to its score. */
export function isForPlaces(state: State, typed: string): boolean {
  const leadsToScore =
    contextOf(state) === 'assisting' && state.ui.box.caret >= state.match.game.rules.length;
  return takesDraft(state) && (/^[\d_]+$/.test(typed) || (typed === halfGap && !leadsToScore));
}

export function editBox(state: State, edit: Edit): State {
  const {box} = state.ui;
  if (!holdsPlainText(state))
    return withEditedBox(state, editPlaces(box, edit, state.match.game.rules.length));
  if (!('key' in edit)) return state;
  return withEditedBox(
    state,
    edit.key === 'backspace' ? (box.typing?.before ?? box) : moveCaret(box, edit.key),
  );
}

/** The next digit begins a go of its own. */
export function endGo(state: State): State {
  const {text, caret, typing} = state.ui.box;
  return typing ? withEditedBox(state, boxOf(text, caret)) : state;
}

export function clearBox(state: State): State {
  return withUi(withEditedBox(state, emptyBox), {suggestion: undefined});
}

function withEditedBox(state: State, box: Box): State {
  const {hint, box: before} = state.ui;
  // A refusal is about what the box held. That of a score stays, since it says how to go on.
  const mended = box.text !== before.text && contextOf(state) !== 'scoring' ? withoutRefusal(state) : state;
  const canTakeBack = box.typing !== undefined || box === before.typing?.before;
  return withUi(hint?.kind === 'build' && !canTakeBack ? withoutHint(mended) : mended, {box});
}
