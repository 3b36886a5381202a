import {expect, test} from 'vitest';
import {randomPuzzle} from '../../../scripts/puzzles.js';
import {seeded} from '../../../scripts/seeded.js';
import {evidenceOf} from '../../../source/coach/deduction/evidence.js';
import {
  isExplained,
  levelWithoutSupposing,
  workThrough,
} from '../../../source/coach/deduction/work-through.js';
import {hardestOf, provenBy} from '../../../source/engine/steps.js';
import {rulesOf} from '../../support/arbitrary.js';
import {naiveLevel} from '../../support/ladder.js';
import {cluesOf, naiveCodes} from '../../support/naive.js';
import {faultsIn, repeatsIn, rowSieve, spareRowsIn} from '../../support/steps.js';

// Published lock puzzles, most of them from suresolv.com and fujishima.main.jp. A separate solver gave the levels.
test.each([
  ['147=0A1B 189=1A0B 964=0A2B 523=0A0B 286=0A1B', '679', 'easy'],
  ['726=1A0B 329=0A1B 653=1A0B 948=0A1B', '783', 'hard'],
  ['682=1A0B 614=0A1B 206=0A2B 738=0A0B 380=0A1B', '042', 'easy'],
  ['5219=0A3B 5391=1A2B 3521=2A1B', '3592', 'hard'],
  ['123=2A0B 456=0A0B 789=0A1B 127=1A0B 193=1A1B', '923', 'easy'],
  ['9285=0A1B 1937=0A2B 5201=1A0B 6507=0A0B 8524=0A2B', '3841', 'easy'],
  ['2439=0A2B 6734=2A0B 7916=0A1B 3817=1A0B', '6824', 'easy'],
  ['3548=0A1B 4671=1A1B 3781=0A2B 8397=0A3B 5124=0A0B 2394=0A1B 5136=1A0B', '9876', 'easy'],
  ['482=1A0B 416=0A1B 204=0A2B', '062', 'easy'],
  ['1960=1A2B 6790=0A3B 9062=0A2B 9810=1A1B', '7916', 'normal'],
  ['357=0A2B 073=0A2B 051=1A0B', '731', 'easy'],
])('%s is worked through to %s, as %s', (text, answer, level) => {
  const walkthrough = workThrough(evidenceOf(rulesOf(answer.length, '0-9'), cluesOf(text)));
  const places = provenBy(walkthrough.flat()).filter(({is}) => is === 'at');
  expect(places.sort((one, other) => one.place - other.place).map(({digit}) => digit)).toEqual([...answer]);
  expect([isExplained(walkthrough), hardestOf(walkthrough.flat())]).toEqual([true, level]);
});

test.each([rulesOf(3, '0-9'), rulesOf(4, '0-7'), rulesOf(3, '1-5', true)])(
  'seeded puzzles of $length of $digits are worked soundly, at no level above their need',
  (rules) => {
    const codes = naiveCodes(rules);
    const random = seeded(5);
    for (let count = 0; count < 60; count++) {
      const clues = randomPuzzle(rules, random);
      const evidence = evidenceOf(rules, clues);
      const steps = workThrough(evidence).flat();
      expect(faultsIn(steps, [], codes, rowSieve(codes, clues))).toEqual([]);
      if (!rules.repeats) expect(spareRowsIn(steps, rowSieve(codes, clues))).toEqual([]);
      expect(repeatsIn(steps)).toEqual([]);
      const level = levelWithoutSupposing(evidence) ?? 'hard';
      // The second opinion knows no repeats.
      const expected = rules.repeats ? level : naiveLevel(rules, clues);
      expect([hardestOf(steps), level]).toEqual([expected, expected]);
    }
  },
);
