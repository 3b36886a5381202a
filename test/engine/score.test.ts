import {expect, test} from 'vitest';
import {parseScore} from '../../source/engine/notation/score.js';
import {score} from '../../source/engine/score.js';
import {classic, rulesOf} from '../support/arbitrary.js';
import {naiveCodes, naiveScore} from '../support/naive.js';

test.each([
  ['1234', '1563', '1A1B'],
  ['1234', '1111', '1A0B'],
  ['5543', '5255', '1A1B'],
  ['0022', '2021', '2A1B'],
  ['1122', '2211', '0A4B'],
])('against %s, %s scores %s', (secret, guess, expected) => {
  expect(score(secret, guess)).toBe(expected);
});

test.each([classic, rulesOf(4, '1-6', true), rulesOf(3, '0-9', true), rulesOf(6, '7-9', true)])(
  'agrees with the naive scorer on $length of $digits, repeats $repeats',
  (rules) => {
    const codes = naiveCodes(rules);
    // Every pair of classic codes takes ten seconds, and any secret is any other with its digits renamed.
    const secrets = rules === classic ? codes.filter((_, index) => index % 11 === 0) : codes;
    const disputed = secrets.filter((secret) =>
      codes.some((guess) => score(secret, guess) !== naiveScore(secret, guess)),
    );
    expect(disputed).toEqual([]);
  },
);

test.each([
  '1A2B',
  '1a2b',
  '1A 2B',
  '2B1A',
  '１Ａ２Ｂ',
  '1 2',
  '12',
  ' 1,2 ',
  '1S2B',
  '2b1s',
  '1H2B',
  '1B2C',
  '2c1b',
  '1b, 2c',
  '1 bull 2 cows',
  '1 strike 2 balls',
  '1/2',
  '+1 -2',
  '1B2W',
  '1 bull and 2 cows',
  '1ヒット2ブロー',
  '2볼 1스트라이크',
  '1 бык и 2 коровы',
])('%s is the score 1A2B', (text) => {
  expect(parseScore(classic, text)).toEqual({ok: true, value: '1A2B'});
});

test('a count that is left out is 0', () => {
  expect(['2B', '4a', '1S', '2 cows', '0', 'OUT'].map((text) => parseScore(classic, text).value)).toEqual([
    '0A2B',
    '4A0B',
    '1A0B',
    '0A2B',
    '0A0B',
    '0A0B',
  ]);
});

test.each([
  '',
  '1',
  '123',
  'AB',
  '1A2A',
  '1A2',
  'x',
  '1S2O',
  '1A2C',
  '1B2B',
  '1S2H',
  '1A2B0C',
  '1 bull 2 balls',
])('"%s" is not a score', (text) => {
  expect(parseScore(classic, text).problem.reason).toBe('not-a-score');
});

test.each([rulesOf(4, '0-7'), rulesOf(4, '0-5'), rulesOf(3, '1-3'), rulesOf(3, '1-4', true)])(
  'a score is impossible just when no two codes give it: $length of $digits',
  (rules) => {
    const codes = naiveCodes(rules);
    const occurring = new Set(
      codes.slice(0, 30).flatMap((secret) => codes.map((guess) => naiveScore(secret, guess))),
    );
    const all = naiveCodes(rulesOf(2, '0-9', true)).map(([a, b]) => `${a}A${b}B`);
    expect(new Set(all.filter((each) => parseScore(rules, each).ok))).toEqual(occurring);
  },
);
