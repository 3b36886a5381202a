import fc from 'fast-check';
import {expect, test} from 'vitest';
import {boxOf, editKeys, editPlaces, emptyBox} from '../../source/state/box.js';
import {check} from '../support/arbitrary.js';

const typed = (text) => [...text].map((character) => ({character}));
const after = (edits, length, box = emptyBox) =>
  edits.reduce((now, edit) => editPlaces(now, edit, length), box);
const keys = editKeys.map((key) => ({key}));
const anyLength = fc.integer({min: 2, max: 6});
const character = fc.constantFrom(...typed('12345_'));
const anyEdit = fc.oneof(
  character,
  fc.constantFrom(...keys),
  fc.nat(6).map((offset) => ({offset})),
);
const edits = fc.array(anyEdit, {maxLength: 14});

/** Every box of 1s, 2s and gaps, up to one too long, with its caret anywhere. A hint's steps are among them. */
function allBoxes(length) {
  const texts = [''];
  for (const text of texts) if (text.length <= length) texts.push(...[...'12_'].map((each) => text + each));
  return texts.flatMap((text) => Array.from({length: text.length + 1}, (_, caret) => boxOf(text, caret)));
}

test.each([2, 3, 4, 5, 6])(
  '%i digits typed in one go are that number in every box, and one more is too many',
  (length) => {
    const numbers = ['567890', '215678', '112212'].map((digits) => digits.slice(0, length));
    const broken = allBoxes(length).filter((box) =>
      [...numbers, `${numbers[1]}3`].some((number) => after(typed(number), length, box).text !== number),
    );
    expect(broken).toEqual([]);
  },
);

test('a key changes one place at most, unless the go has become the box', () =>
  check(2000, anyLength, edits, anyEdit, (length, earlier, edit) => {
    const before = after(earlier, length);
    const box = editPlaces(before, edit, length);
    expect(box.caret).toBeGreaterThanOrEqual(0);
    expect(box.caret).toBeLessThanOrEqual(box.text.length);
    const isGoAlone = [before, box].some(({text, typing}) => text === typing?.go);
    if (isGoAlone || Math.max(before.text.length, box.text.length) > length) return;
    const [old, now] = [before, box].map(({text}) => [...text.padEnd(length, '_')]);
    const isMove = 'place' in edit || ['left', 'right', 'home', 'end'].includes(edit.key);
    expect(old.filter((each, offset) => each !== now[offset]).length).toBeLessThanOrEqual(isMove ? 0 : 1);
  }));

test('Backspace takes back what has just been typed, one character at a time', () =>
  check(1000, anyLength, edits, fc.array(character, {maxLength: 7}), (length, earlier, run) => {
    const before = after(earlier, length);
    expect(after([...run, ...run.map(() => ({key: 'backspace'}))], length, before)).toEqual(before);
  }));
