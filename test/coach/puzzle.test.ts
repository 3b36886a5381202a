import {expect, test} from 'vitest';
import {seeded} from '../../scripts/seeded.js';
import {evidenceOf} from '../../source/coach/deduction/evidence.js';
import {workThrough} from '../../source/coach/deduction/work-through.js';
import {setPuzzle} from '../../source/coach/puzzle.js';
import {range} from '../../source/engine/arrays.js';
import {countCodes, findRulesProblem, presets} from '../../source/engine/rules.js';
import {difficulties, hardestOf} from '../../source/engine/steps.js';
import {classic, rulesOf} from '../support/arbitrary.js';
import {naiveLevel} from '../support/ladder.js';
import {naiveCodes, naiveFits} from '../support/naive.js';
import {faultsIn, rowSieve} from '../support/steps.js';

const ruleSets = [presets.short, {...classic, leadingZero: false}, presets.mastermind];

test.each(ruleSets.flatMap((rules) => difficulties.map((level) => [level, rules])))(
  'one number fits a puzzle that is %s, and sound steps of just that level find it: %o',
  (level, rules) => {
    const [codes, random] = [naiveCodes(rules), seeded(3)];
    for (let count = 0; count < 4; count++) {
      const {given, secret} = setPuzzle(rules, level, random);
      expect(naiveFits(codes, given)).toEqual([secret]);
      expect(given.filter(({guess}) => guess === secret || !codes.includes(guess))).toEqual([]);
      expect(given.length).toBeLessThanOrEqual(rules.length + 3);
      const steps = workThrough(evidenceOf(rules, given)).flat();
      expect(faultsIn(steps, [], codes, rowSieve(codes, given))).toEqual([]);
      expect(steps.map(({kind}) => kind)).not.toContain('cite');
      expect(rules.repeats ? hardestOf(steps) : naiveLevel(rules, given)).toBe(level);
    }
  },
);

test('rules with two numbers allow only an easy puzzle', () => {
  const found = difficulties.filter((level) => setPuzzle(rulesOf(2, '0-1'), level, seeded(1)));
  expect(found).toEqual(['easy']);
});

test('a puzzle is given up on only under a few small rules', () => {
  const everyKind = range(2, 6).flatMap((length) =>
    range(1, 9).flatMap((highest) =>
      [false, true].flatMap((repeats) =>
        (length < 4 ? [undefined, false] : [undefined]).map((leadingZero) => ({
          ...rulesOf(length, `0-${highest}`, repeats),
          leadingZero,
        })),
      ),
    ),
  );
  const random = seeded(1);
  for (const rules of everyKind.filter((each) => !findRulesProblem(each))) {
    const lacking = difficulties.filter((level) => !setPuzzle(rules, level, random));
    if (countCodes(rules) > 12)
      expect(lacking).toEqual(rules.length === 2 && rules.repeats ? ['normal'] : []);
  }
});
