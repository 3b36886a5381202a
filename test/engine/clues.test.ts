import fc from 'fast-check';
import {expect, test} from 'vitest';
import {allFits, packedFits, suspectRows} from '../../source/engine/clues.js';
import {unpack} from '../../source/engine/code.js';
import {check, classic, positions, rulesOf, smallRules} from '../support/arbitrary.js';
import {cluesOf, naiveCodes, naiveFits, naiveScore} from '../support/naive.js';

test('finds the same possible numbers as trying them all', () =>
  check(150, positions([classic, rulesOf(5, '1-4', true), ...smallRules]), ({rules, codes, clues}) => {
    expect(packedFits(rules, clues).map((code) => unpack(code, rules.length))).toEqual(
      naiveFits(codes, clues),
    );
  }));

test('a first guess that scores 0A1B leaves 1,440', () => {
  expect(packedFits(classic, [{guess: '9051', score: '0A1B'}])).toHaveLength(1440);
});

test('a falsified row that leads to a contradiction is among the suspects', async () => {
  let contradictions = 0;
  await check(
    200,
    positions([classic, ...smallRules], {least: 3, most: 6}),
    fc.nat(),
    fc.nat(),
    ({rules, codes, clues}, row, other) => {
      const index = row % clues.length;
      const lied = clues.with(index, {
        ...clues[index],
        score: naiveScore(codes[other % codes.length], clues[index].guess),
      });
      if (naiveFits(codes, lied).length > 0) return;
      contradictions++;
      const expected = lied.flatMap((_, each) =>
        naiveFits(codes, lied.toSpliced(each, 1)).length > 0 ? each + 1 : [],
      );
      expect(suspectRows(rules, lied)).toEqual(expected);
      expect(expected).toContain(index + 1);
    },
  );
  expect(contradictions).toBeGreaterThan(30);
});

test('rows that repeat one another, or differ only in digits that are out, clear or blame the right ones', () => {
  const rules = rulesOf(3, '0-4', true);
  const clues = cluesOf('000=0A0B 111=0A0B 010=0A0B 201=1A0B 210=1A0B 030=0A1B 131=0A1B 222=0A0B');
  const fitting = (some) => naiveFits(naiveCodes(rules), some);
  const blamed = clues.flatMap((_, index) =>
    fitting(clues.toSpliced(index, 1)).length > 0 ? index + 1 : [],
  );
  expect([suspectRows(rules, clues), blamed]).toEqual([[8], [8]]);
  expect(allFits(rules, clues.slice(0, -1))).toEqual(fitting(clues.slice(0, -1)));
});
