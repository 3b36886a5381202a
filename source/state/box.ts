// The input box, and what a key does to it.

import {gap, withPlace} from '../engine/draft.js';

export type Box = Readonly<{
  text: string;
  /** How many characters are before it. */
  caret: number;
  /** Until another key is pressed: the digits and gaps of this `go`, and the box `before` the last of them. */
  typing?: Readonly<{go: string; before: Box}>;
}>;

export function boxOf(text: string, caret = text.length): Box {
  return {text, caret};
}

export const emptyBox = boxOf('');

export const editKeys = ['left', 'right', 'home', 'end', 'backspace', 'delete'] as const;

export type EditKey = (typeof editKeys)[number];

/** A click is on the place at that `offset`. */
export type Edit = Readonly<{key: EditKey} | {character: string} | {offset: number}>;

/** Under a Chinese input method, the key for a gap types two of these. */
export const halfGap = '—';

/** While the box takes a number, it is a row of places. A whole number that is typed in one go is that number. */
export function editPlaces(shown: Box, edit: Edit, length: number): Box {
  const box = shown.typing?.go === halfGap ? shown.typing.before : shown;
  if ('character' in edit) {
    if (edit.character !== halfGap) return typeOver(box, edit.character, length);
    return box === shown ? {...box, typing: {go: halfGap, before: box}} : typeOver(box, gap, length);
  }

  const {text, caret, typing} = box;
  if ('offset' in edit)
    return edit.offset >= 0 && edit.offset < length ? withGapsUpTo(edit.offset, text) : box;
  if (edit.key === 'backspace' && typing) return typing.before;
  if (edit.key === 'delete') return withGapsUpTo(caret, withPlace(text, caret, gap));
  const next = {left: caret - 1, backspace: caret - 1, right: caret + 1, home: 0, end: text.length}[edit.key];
  if (next < 0 || next > length) return boxOf(text, caret);
  return withGapsUpTo(next, edit.key === 'backspace' ? withPlace(text, next, gap) : text);
}

function typeOver(before: Box, character: string, length: number): Box {
  const {text, caret} = before;
  const go = (before.typing?.go ?? '') + character;
  const takesFirstGap = character !== gap && text.length === length;
  const offset = caret < length ? caret : takesFirstGap ? text.indexOf(gap) : -1;
  if (offset < 0 || (go.length >= length && !go.includes(gap))) return {...boxOf(go), typing: {go, before}};

  const typed = withPlace(text, offset, character);
  const fillsGap = character !== gap && (text[offset] ?? gap) === gap;
  const next = fillsGap ? `${typed}${gap}`.indexOf(gap, offset) : offset + 1;
  // The digits that follow a finished draft are for its gaps.
  const endsDraft = next === length && go.includes(gap);
  return {...boxOf(typed, next), typing: {go: endsDraft ? '' : go, before}};
}

/** The box before this go began. */
export function boxBeforeGo(box: Box): Box {
  let start = box;
  while (start.typing?.go) start = start.typing.before;
  return start;
}

/** In assist, a score may follow it. */
export function numberIn({text}: Box): string {
  return text.replace(/[^\d_].*/, '');
}

/** Gaps after the last digit are kept only as far as the caret, so that a box without digits can be empty. */
function withGapsUpTo(caret: number, text: string): Box {
  return boxOf(text.replace(/_+$/, '').padEnd(caret, gap), caret);
}

/** In plain text, which is the editor's to change. */
export function moveCaret({text, caret}: Box, key: EditKey): Box {
  const next = key === 'home' ? 0 : key === 'end' ? text.length : caret + (key === 'left' ? -1 : 1);
  return boxOf(text, Math.max(0, Math.min(text.length, next)));
}
