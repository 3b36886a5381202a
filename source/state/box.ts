// The input box, and what a key does to it.

import {gap, withPlace} from '../engine/draft.js';
import type {Rules} from '../engine/rules.js';

export type Box = Readonly<{
  text: string;
  /** How many characters are before it. */
  caret: number;
  /** The last of the characters that have been typed straight through, and the box before it. */
  last?: Readonly<{character: string; before: Box}>;
}>;

export function boxOf(text: string, caret = text.length): Box {
  return {text, caret};
}

export const emptyBox = boxOf('');

export const editKeys = ['left', 'right', 'home', 'end', 'backspace', 'delete'] as const;

export type EditKey = (typeof editKeys)[number];

/** A `place` is clicked, and counts from 0. */
export type Edit = Readonly<{key: EditKey} | {character: string} | {place: number}>;

/** Under a Chinese input method, the key for a gap types two of these. */
export const halfGap = '—';

/** The rule of the box while it takes a number: it is a row of places, in which no digit shifts. */
export function editPlaces(shown: Box, edit: Edit, rules: Rules): Box {
  const box = shown.last?.character === halfGap ? shown.last.before : shown;
  if ('character' in edit) {
    const character = edit.character === halfGap && box !== shown ? gap : edit.character;
    return {
      ...(character === halfGap ? box : typeOver(box, character, rules)),
      last: {character, before: box},
    };
  }
  const {text, caret} = box;
  if ('place' in edit)
    return edit.place >= 0 && edit.place < rules.length ? withGapsUpTo(edit.place, text) : box;
  if (edit.key === 'backspace' && box.last) return box.last.before;
  // A slip that has made it too long is mended as any text is.
  if (text.length > rules.length) return editText(box, edit.key);
  if (edit.key !== 'backspace' && edit.key !== 'delete')
    return withGapsUpTo(
      edit.key === 'right' ? Math.min(caret + 1, rules.length) : editText(box, edit.key).caret,
      text,
    );
  // As in a crossword, Backspace goes back only from an empty place.
  const place = edit.key === 'delete' || /\d/.test(text.charAt(caret)) ? caret : Math.max(0, caret - 1);
  return withGapsUpTo(place, withPlace(text, place, gap));
}

function typeOver(box: Box, character: string, {length, repeats}: Rules): Box {
  const {text, caret} = box;
  const isAtEnd = caret >= length;
  const takesFirstGap = isAtEnd && character !== gap && text.length === length && text.includes(gap);
  if ((isAtEnd && !takesFirstGap) || text.length > length)
    return boxOf(text.slice(0, caret) + character + text.slice(caret), caret + 1);

  const place = takesFirstGap ? text.indexOf(gap) : caret;
  const under = text[place] ?? gap;
  // A digit that is typed twice in one go is a slip, and must not turn into some other guess.
  const swaps =
    !repeats && character !== gap && text.includes(character) && !typedRun(box).includes(character);
  const typed = withPlace(swaps ? text.replace(character, under) : text, place, character);
  if (under !== gap || character === gap) return boxOf(typed, place + 1);
  const nextGap = typed.padEnd(length, gap).indexOf(gap, place);
  return boxOf(typed, nextGap < 0 ? length : nextGap);
}

/** In assist, a score may follow it. */
export function numberIn({text}: Box): string {
  return text.replace(/[^\d_].*/, '');
}

/** What has been typed since the caret was last moved by hand. */
export function typedRun(box: Box): string {
  let run = '';
  for (let {last} = box; last; last = last.before.last) run = last.character + run;
  return run;
}

/** Gaps after the last digit are kept only as far as the caret, so that a box without digits can be empty. */
function withGapsUpTo(caret: number, text: string): Box {
  return boxOf(text.replace(/_+$/, '').padEnd(caret, gap), caret);
}

/** Words, scores, challenge codes and secrets are plain text. */
export function editText({text, caret}: Box, key: EditKey): Box {
  const [left, right] = [Math.max(0, caret - 1), Math.min(text.length, caret + 1)];
  if (key === 'backspace') return boxOf(text.slice(0, left) + text.slice(caret), left);
  if (key === 'delete') return boxOf(text.slice(0, caret) + text.slice(right), caret);
  return boxOf(text, {left, right, home: 0, end: text.length}[key]);
}
