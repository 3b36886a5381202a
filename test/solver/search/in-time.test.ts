import {expect, test} from 'vitest';
import {pack} from '../../../source/engine/code.js';
import {searchInTime} from '../../../source/solver/search/in-time.js';
import {Search} from '../../../source/solver/search/search.js';
import {rulesOf} from '../../support/arbitrary.js';
import {cluesOf, naiveCodes, naiveFits, naiveInThree} from '../../support/naive.js';

test.each([
  [rulesOf(4, '0-5'), '0123=1A2B', 72],
  [rulesOf(4, '0-5'), '0123=0A3B 1045=0A3B', 16],
  [rulesOf(4, '0-6'), '0123=2A0B', 36],
  [rulesOf(4, '0-6'), '0123=0A2B 1045=0A2B', 72],
  [rulesOf(3, '0-7'), '012=0A2B', 45],
  [rulesOf(3, '0-7'), '012=1A0B', 60],
  [rulesOf(4, '1-4', true), '1123=1A1B', 46],
  [{...rulesOf(3, '0-8'), leadingZero: false}, '123=1A0B', 80],
])('with three turns under %j after %s, it does as well as trying every guess', (rules, clues, count) => {
  const codes = naiveCodes(rules);
  const secrets = naiveFits(codes, cluesOf(clues));
  const {missed, total} = searchInTime(new Search(rules), secrets.map(pack), {turns: 3, budget: Infinity});
  expect(secrets).toHaveLength(count);
  expect({found: count - missed, total}).toEqual(naiveInThree(codes, secrets));
});
