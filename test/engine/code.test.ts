import {expect, test} from 'vitest';
import {codeAtIndex, parseCode} from '../../source/engine/code.js';
import {countCodes} from '../../source/engine/rules.js';
import {classic, rulesOf} from '../support/arbitrary.js';
import {naiveCodes} from '../support/naive.js';

test.each([
  '1234',
  ' 1234 ',
  '1 2 3 4',
  '1,2,3,4',
  '1-2-3-4',
  '１２３４',
  '1，2，3，4',
  '1、2、3、4',
  '\ufeff1234\r',
  '1\u30002\t34',
])('%j is the guess 1234', (text) => expect(parseCode(classic, text)).toEqual({ok: true, value: '1234'}));

test('a code may start with 0', () => {
  expect(parseCode(classic, '0123').value).toBe('0123');
});

test.each([
  ['1RUT', 'not-a-digit'],
  ['1x', 'not-a-digit'],
  ['1.234', 'not-a-digit'],
  ['12', 'wrong-length'],
  ['123499', 'wrong-length'],
  ['0112', 'out-of-range'],
  ['1111', 'repeated-digit'],
])('%s is refused as %s, the first reason that applies', (text, reason) => {
  expect(parseCode(rulesOf(4, '1-9'), text).problem.reason).toBe(reason);
});

test.each([
  classic,
  {...classic, leadingZero: false},
  {...rulesOf(3, '0-3', true), leadingZero: false},
  rulesOf(3, '2-6'),
  rulesOf(3, '1-4', true),
])('every sequence of draws gives another secret, and every secret comes: $length of $digits', (rules) => {
  const codes = naiveCodes(rules);
  const secrets = codes.map((_, index) => codeAtIndex(rules, BigInt(index)));
  expect(secrets.sort()).toEqual(codes);
  expect(countCodes(rules)).toBe(codes.length);
});

test('a leading zero is refused after a repeated digit', () => {
  const reasons = ['0012', '0123', '1023'].map(
    (text) => parseCode({...classic, leadingZero: false}, text).problem?.reason,
  );
  expect(reasons).toEqual(['repeated-digit', 'leading-zero', undefined]);
});
