// Keys that are meant for the box.

import {type Box, boxOf, type Edit, editPlaces, editText, emptyBox, halfGap} from '../box.js';
import {contextOf, takesDraft} from '../context.js';
import type {State} from '../state.js';
import {buildInHand} from '../stepping.js';
import {withoutRefusal, withTurn} from '../updates.js';
import {withoutHint} from './hints.js';

/** `edited` is what the editor has made of the text before the caret. */
export function typeInBox(state: State, edited: string): State {
  return withEditedBox(state, boxAfterTyping(state, edited));
}

/** The state once this has been typed at the caret. */
export function afterTyping(state: State, typed: string): State {
  const {text, caret} = state.turn.box;
  return typeInBox(state, text.slice(0, caret) + typed);
}

function boxAfterTyping(state: State, edited: string): Box {
  const {box} = state.turn;
  if (!takesDraft(state) || edited.length < box.caret)
    return boxOf(edited + box.text.slice(box.caret), edited.length);
  const typed = edited.slice(box.caret);

  // In assist, a score may follow the number.
  if (!isForPlaces(state, typed)) return boxOf(box.text + typed);
  return [...typed].reduce((now, character) => editPlaces(now, {character}, state.match.game.rules), box);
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
  return withTurn(withEditedBox(buildInHand(state) ? withoutHint(state) : state, emptyBox), {
    suggestion: undefined,
  });
}

/** A refusal is about what the box held. That of a score stays, since it says how to go on. */
function withEditedBox(state: State, box: Box): State {
  const isMended = box.text !== state.turn.box.text && contextOf(state) !== 'scoring';
  return withTurn(isMended ? withoutRefusal(state) : state, {box});
}
