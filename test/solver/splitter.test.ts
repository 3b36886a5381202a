import {expect, test} from 'vitest';
import {seeded} from '../../scripts/seeded.js';
import {range} from '../../source/engine/arrays.js';
import {drawSecret, pack} from '../../source/engine/code.js';
import {scoreOfId} from '../../source/engine/packed-score.js';
import {splitterOf} from '../../source/solver/splitter.js';
import {classic, rulesOf} from '../support/arbitrary.js';
import {naiveGroups, naiveScore} from '../support/naive.js';

test.each([classic, rulesOf(6, '0-9', true), rulesOf(6, '8-9', true), rulesOf(2, '0-9')])(
  'under %o, it splits as the naive score does',
  (rules) => {
    const random = seeded(1);
    const codes = range(1, 200).map(() => drawSecret(rules, random));
    const sizesFor = splitterOf(codes.map(pack), rules.length);
    for (const guess of codes.slice(0, 40)) {
      const sizes = [...sizesFor(pack(guess)).entries()]
        .filter(([, size]) => size > 0)
        .map(([id, size]) => [scoreOfId(id, rules.length), size]);
      const expected = naiveGroups(codes, guess).map((group) => [naiveScore(group[0], guess), group.length]);
      expect(Object.fromEntries(sizes)).toEqual(Object.fromEntries(expected));
    }
  },
);
