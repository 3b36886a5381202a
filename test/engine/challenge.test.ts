import {expect, test} from 'vitest';
import {decodeChallenge, encodeChallenge} from '../../source/engine/challenge.js';
import promised from '../fixtures/version-1/promised.json';
import {classic, rulesOf} from '../support/arbitrary.js';
import {naiveCodes} from '../support/naive.js';

test.each([
  classic,
  {...rulesOf(3, '0-9'), leadingZero: false},
  rulesOf(2, '8-9', true, 1),
  rulesOf(6, '7-9', true, 99),
])('every secret goes through a code and back: $length of $digits', (rules) => {
  for (const [index, secret] of naiveCodes(rules).entries()) {
    const challenge = {rules, secret, strict: index % 2 === 0};
    expect(decodeChallenge(encodeChallenge(challenge))).toEqual(challenge);
  }
});

test.each(promised.challenges)('the released code $code still opens', ({code, ...challenge}) => {
  expect(decodeChallenge(code)).toEqual(challenge);
  expect(decodeChallenge(` ${code.slice(0, 4).toLowerCase()} ${code.slice(4)} `)).toEqual(challenge);
});

test.each(promised.challenges)('any one wrong, missing or swapped character of $code is caught', ({code}) => {
  const letters = [...code];
  const damaged = letters.flatMap((letter, index) => [
    ...[...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((other) => letters.with(index, other)),
    letters.toSpliced(index, 1),
    letters.toSpliced(index, 2, letters[index + 1] ?? '', letter),
  ]);
  const opened = damaged
    .map((each) => each.join(''))
    .filter((each) => each !== code && decodeChallenge(each));
  expect(opened).toEqual([]);
});
