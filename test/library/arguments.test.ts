import {expect, test} from 'vitest';
import {drawSecret, parseCode, possibleSecrets, review, score, solve} from '../../source/index.js';
import {classic} from '../support/arbitrary.js';

test.each([
  ['secret', () => score(1234, 1563)],
  ['guess', () => score('1234', 1563)],
  ['rules', () => solve(undefined)],
  ['rules', () => parseCode(null, '1234')],
  ['text', () => parseCode(classic, 1234)],
  ['rules.repeats', () => possibleSecrets({...classic, repeats: 'false'})],
  ['rules.leadingZero', () => possibleSecrets({...classic, leadingZero: 'no'})],
  ['clues', () => review(classic)],
  ['clues[0].guess', () => solve(classic, [{guess: 1234, score: '0A0B'}])],
  ['clues[0].score', () => solve(classic, [{guess: '1234'}])],
  ['turnsLeft', () => solve(classic, [], {turnsLeft: '2'})],
  ['random', () => drawSecret(classic, () => 1)],
  ['random', () => drawSecret(classic)],
])('a wrong %s is a RangeError that names it', (name, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(`Invalid ${name}:`);
});

test('repeats may be left out, and leadingZero is optional', () => {
  const counts = [{}, {repeats: false}, {repeats: true}, {leadingZero: false}].map(
    (rule) => possibleSecrets({length: 2, digits: '0-9', turns: 8, ...rule}).length,
  );
  expect(counts).toEqual([90, 90, 100, 81]);
});

test.each([1, 0, 'true', 'false'])('a switch of %j is refused', (value) => {
  expect(() => solve({...classic, repeats: value})).toThrow('rules.repeats');
});
