import {expect, test} from 'vitest';
import {packedFits} from '../../../source/engine/clues.js';
import {pack, unpack} from '../../../source/engine/code.js';
import {scoreOfId, scorerFor} from '../../../source/engine/packed-score.js';
import {Search} from '../../../source/solver/search/search.js';
import {check, classic, positions, rulesOf, smallPositions, smallRules} from '../../support/arbitrary.js';
import {naiveFits, naiveScore, naiveTotal, naiveTotalAfter} from '../../support/naive.js';

test.each([
  // Tanaka (1996), Koyama and Lai (1993), and Chen and Lin (2004).
  [4, '0-9', false, 26_274],
  [4, '1-6', true, 5625],
  [2, '0-9', false, 451],
  // Agreed by two other solvers, one of them mmstrat.
  [3, '0-3', false, 72],
  [3, '0-5', false, 436],
  [3, '0-9', false, 3575],
  [4, '0-3', false, 86],
  [4, '0-5', false, 1446],
  [4, '0-7', false, 7817],
  [2, '1-6', true, 132],
  [3, '1-5', true, 451],
  [4, '1-4', true, 905],
])('%i of %s, repeats %s, takes %i guesses in all', (length, digits, repeats, total) => {
  const rules = rulesOf(length, digits, repeats);
  expect(new Search(rules).prove(packedFits(rules, [])).total).toBe(total);
});

test('agrees with an exhaustive search, and prefers a guess that can be the secret', async () => {
  const memos = new Map(smallRules.map((rules) => [rules, new Map()]));
  const searches = new Map(smallRules.map((rules) => [rules, new Search(rules)]));
  await check(120, smallPositions, ({rules, codes, clues}) => {
    const secrets = naiveFits(codes, clues);
    const totalAfter = (guess) => naiveTotalAfter(codes, secrets, guess, memos.get(rules));
    const proof = searches.get(rules).prove(secrets.map(pack));
    const guess = unpack(proof.guess, rules.length);
    expect(proof.total).toBe(naiveTotal(codes, secrets, memos.get(rules)));
    expect(totalAfter(guess)).toBe(proof.total);
    expect(secrets.includes(guess)).toBe(secrets.some((secret) => totalAfter(secret) === proof.total));
  });
});

test('gives up when its budget runs out, and is none the worse for it', () => {
  const search = new Search(classic);
  const secrets = packedFits(classic, [{guess: '0123', score: '0A3B'}]);
  expect(search.prove(secrets, {budget: 1000})).toBeUndefined();
  expect(search.prove(secrets).total).toBe(1004);
});

test('its scorer for packed codes agrees with the naive one', () =>
  check(
    500,
    positions([classic, rulesOf(5, '0-9'), rulesOf(6, '0-2', true), rulesOf(6, '7-9', true)]),
    ({rules, secret, clues: [{guess}]}) => {
      const id = scorerFor(pack(guess), rules.length)(pack(secret));
      expect(scoreOfId(id, rules.length)).toBe(naiveScore(secret, guess));
    },
  ));

// No published figure was found for this one. It is the solver's own, and guards against change.
test('with no leading zero, three digits take 3,151 guesses in all', () => {
  const rules = {...rulesOf(3, '0-9'), leadingZero: false};
  expect(new Search(rules).prove(packedFits(rules, [])).total).toBe(3151);
});
