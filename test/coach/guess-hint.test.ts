import fc from 'fast-check';
import {expect, test} from 'vitest';
import {humanGame} from '../../scripts/human-games.js';
import {seeded} from '../../scripts/seeded.js';
import {guessHint} from '../../source/coach/guess-hint.js';
import {range} from '../../source/engine/arrays.js';
import {packedFits} from '../../source/engine/clues.js';
import {presets} from '../../source/engine/rules.js';
import {lookUp} from '../../source/solver/book/look-up.js';
import {Search} from '../../source/solver/search/search.js';
import {check, classic, smallPositions} from '../support/arbitrary.js';
import {
  cluesFor,
  naiveCodes,
  naiveFits,
  naiveGroups,
  naiveInTime,
  naiveTotal,
  naiveTotalAfter,
} from '../support/naive.js';

test('the built number is the best that fits, as a naive search finds it', () =>
  check(60, smallPositions, ({rules, codes, clues}) => {
    const [secrets, memo] = [naiveFits(codes, clues), new Map()];
    const {best, fits} = guessHint({rules, clues, strict: false, turnsLeft: Infinity});
    const totalAfter = (guess) => naiveTotalAfter(codes, secrets, guess, memo);
    expect(secrets).toContain(fits.guess);
    expect([totalAfter(fits.guess), fits.total]).toEqual(Array(2).fill(Math.min(...secrets.map(totalAfter))));
    expect(totalAfter(best.guess)).toBe(naiveTotal(codes, secrets, memo));
  }));

test('with few turns left, there is a build exactly when some number that fits keeps the best chance', async () => {
  const outcomes = new Set();
  await check(120, smallPositions, fc.integer({min: 1, max: 3}), ({rules, codes, clues}, turnsLeft) => {
    const [secrets, memo] = [naiveFits(codes, clues), new Map()];
    const foundAfter = (first) => naiveInTime(codes, secrets, turnsLeft, {first, memo}).found;
    const {fits} = guessHint({rules, clues, strict: false, turnsLeft});
    outcomes.add(fits !== undefined);
    expect(fits !== undefined).toBe(secrets.some((guess) => foundAfter(guess) === foundAfter()));
    if (fits) expect(foundAfter(fits.guess)).toBe(foundAfter());
  });
  expect(outcomes.size).toBe(2);
});

test.each([
  [classic, 8],
  [classic, 7],
  [presets.mastermind, 5],
])('under %j, a player who always stops at the built number wins every game in %i turns', (rules, turns) => {
  function turnsNeeded(clues, secrets) {
    const {best, fits} = guessHint({rules, clues, strict: false, turnsLeft: turns - clues.length});
    const {guess} = fits ?? best;
    expect(best.certain).toBe(true);
    if (fits) expect(secrets).toContain(guess);
    const later = naiveGroups(secrets, guess)
      .filter(([first]) => first !== guess)
      .map((group) =>
        group.length === 1 ? 1 : turnsNeeded([...clues, ...cluesFor(group[0], [guess])], group),
      );
    return 1 + Math.max(0, ...later);
  }
  expect(turnsNeeded([], naiveCodes(rules))).toBeLessThanOrEqual(turns);
});

test("the book's guess that fits agrees with a fresh search", () => {
  const random = seeded(6);
  const large = range(1, 200)
    .map(() => packedFits(classic, humanGame(classic, random).slice(0, 2)))
    .filter(
      (secrets) =>
        secrets.length > 120 && secrets.length < 400 && !secrets.includes(lookUp(classic, secrets).guess),
    );
  expect(large.length).toBeGreaterThan(1);
  for (const secrets of large.slice(0, 3)) {
    const entry = lookUp(classic, secrets, {fitsFirst: true});
    expect(secrets).toContain(entry.guess);
    expect(entry.total).toBe(new Search(classic).prove(secrets, {fitsFirst: true}).total);
  }
});
