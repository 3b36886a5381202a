import fc from 'fast-check';
import {expect, test} from 'vitest';
import {checkClues, findClues, tidyArgument} from '../../source/engine/parse-clues.js';
import {eventAsText} from '../../source/line/words.js';
import {languages} from '../../source/match/settings.js';
import {check, classic, positions, rulesOf, smallRules} from '../support/arbitrary.js';
import {createTestStore} from '../support/store.js';

function read(text, rules = classic) {
  const written = findClues(text);
  const clues = written.ok ? checkClues(rules, written.value) : written;
  return clues.ok
    ? clues.value.map(({guess, score}) => `${guess}=${score}`).join(' ')
    : `${clues.problem.reason} in line ${clues.problem.line}`;
}

test.each([
  '1234=1A2B 5678=0A1B',
  '1234 1A2B 5678 0A1B',
  '1234:1A2B, 5678:0A1B',
  '1234=1A2B,5678=0A1B',
  '1234 1 2 5678 0 1',
  '1234 -> 1A2B; 5678 -> 0A1B',
  '\ufeff1234\t1A2B\r\n\r\n5678\t0A1B\r\n',
  '１２３４：１Ａ２Ｂ，５６７８：０Ａ１Ｂ',
  '1. 1234 1A2B\r2. 5678 1B',
  '1/8  1234  1A2B  (216 possible)\n2/8  5678  0A1B  (剩 1,152 种可能)',
  '1234 1 bull, 2 cows, 5678 1 cow',
  '1234,1,2\n5678,0,1',
])('%j is the same two clues', (text) => {
  expect(read(text)).toBe('1234=1A2B 5678=0A1B');
});

test.each([
  ['Clues\n1234=1A2B', 'not-a-clue in line 1'],
  ['1234=1A2B\n\n5678', 'not-a-clue in line 3'],
  ['1234 5678 0A1B', 'not-a-clue in line 1'],
  ['1 2 3 4 1 2', 'not-a-clue in line 1'],
  ['1234=1A2B (or so)', 'not-a-clue in line 1'],
  ['1/8  You  1234  1A2B', 'not-a-clue in line 1'],
  ['1234=1S2O', 'not-a-score in line 1'],
  ['1234=1B2C\n5678=2B', 'ambiguous-b in line 2'],
  ['12 10', 'ambiguous-pair in line 1'],
  ['1234=0\n567=0', 'wrong-length in line 2'],
])('%j is refused as %s', (text, reason) => {
  expect(read(text)).toBe(reason);
});

test('10,000 clues are read, and one more is refused', () => {
  expect(findClues('1234=0\n'.repeat(10_000)).value).toHaveLength(10_000);
  expect(read('1234=0\n'.repeat(10_001))).toBe('too-many-clues in line 10001');
});

test('an argument that the first release took is read as before', () => {
  expect(read(['1,2,3,4=1,2', ' 5 6 7 8 = 1 b'].map(tidyArgument).join(' '))).toBe('1234=1A2B 5678=0A1B');
});

test('no text makes it throw', () =>
  check(
    2000,
    fc.array(
      fc.oneof(
        fc.string({unit: 'binary', maxLength: 3}),
        fc.constantFrom(...'0123ABC =:,;\n(/.', '1234', '->'),
      ),
    ),
    (parts) => {
      expect(read(tidyArgument(parts.join('')))).toMatch(/^$|^\d{4}=|in line \d+$/);
    },
  ));

test('it reads back the rows that a solo game prints, in every language', () =>
  check(
    60,
    positions([classic, ...smallRules], {most: 6}),
    fc.constantFrom(...languages),
    async ({rules, secret, clues}, language) => {
      const session = createTestStore({rules, secret}, {settings: {language}});
      await session.send(...clues.map(({guess}) => guess));
      const printed = eventAsText({type: 'history'}, session.state()).join('\n');
      expect(checkClues(rules, findClues(printed).value).value).toEqual(clues);
    },
  ));

test.each(['12=10', '12: 1 0', '12 -> 10', '12 1A0B'])('%j is a clue of two digits', (text) => {
  expect(read(text, rulesOf(2, '0-9'))).toBe('12=1A0B');
});
