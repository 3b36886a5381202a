import fc from 'fast-check';
import {expect, test} from 'vitest';
import {editKeys, editPlaces, emptyBox} from '../../source/state/box.js';
import {check, classic, rulesOf} from '../support/arbitrary.js';

const anyRules = fc.constantFrom(classic, rulesOf(3, '0-9'), rulesOf(6, '0-9'), rulesOf(4, '1-6', true));
const character = fc.constantFrom(...'12345_').map((character) => ({character}));
const anyEdit = fc.oneof(
  character,
  fc.constantFrom(...editKeys).map((key) => ({key})),
  fc.nat(6).map((place) => ({place})),
);
const edits = fc.array(anyEdit, {maxLength: 14});
const after = (some, rules, box = emptyBox) => some.reduce((now, edit) => editPlaces(now, edit, rules), box);
const typed = (text) => [...text].map((character) => ({character}));

test('no key shifts a digit: it changes one place, or swaps two', () =>
  check(2000, anyRules, edits, anyEdit, (rules, earlier, edit) => {
    const before = after(earlier, rules);
    const box = editPlaces(before, edit, rules);
    expect(box.caret).toBeGreaterThanOrEqual(0);
    expect(box.caret).toBeLessThanOrEqual(box.text.length);
    if (Math.max(before.text.length, box.text.length) > rules.length) return;
    const [old, now] = [before, box].map(({text}) => [...text.padEnd(rules.length, '_')]);
    const changed = old.filter((each, place) => each !== now[place]).length;
    const isSwap = !rules.repeats && `${old.toSorted()}` === `${now.toSorted()}`;
    const isMove = 'place' in edit || ['left', 'right', 'home', 'end'].includes(edit.key);
    expect(changed).toBeLessThanOrEqual(isMove ? 0 : isSwap ? 2 : 1);
  }));

test('what is typed straight through is what the box holds, slips and all, even over a whole number', () =>
  check(1000, fc.stringMatching(/^[0-9]{4,6}$/), fc.constantFrom('', '4069'), (text, old) => {
    expect(after([...typed(old), {key: 'home'}, ...typed(text)], classic).text).toBe(text);
  }));

test('Backspace takes back what has just been typed, one character at a time', () =>
  check(1000, anyRules, edits, fc.array(character, {maxLength: 7}), (rules, earlier, run) => {
    const before = after(earlier, rules);
    expect(after([...run, ...run.map(() => ({key: 'backspace'}))], rules, before)).toEqual(before);
  }));

test('with repeats, a digit that the draft has stays where it is', () => {
  expect(after([...typed('4163'), {place: 0}, ...typed('6')], rulesOf(4, '1-6', true)).text).toBe('6163');
});
