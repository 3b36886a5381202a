import fc from 'fast-check';
import {expect, test} from 'vitest';
import {humanGame} from '../../scripts/human-games.js';
import {seeded} from '../../scripts/seeded.js';
import {guessHint} from '../../source/coach/guess-hint.js';
import {review} from '../../source/coach/review.js';
import {range} from '../../source/engine/arrays.js';
import {packedFits} from '../../source/engine/clues.js';
import {presets} from '../../source/engine/rules.js';
import {lookUp} from '../../source/solver/book/look-up.js';
import {Search} from '../../source/solver/search/search.js';
import {check, classic, positions, smallPositions, smallRules} from '../support/arbitrary.js';
import {
  cluesFor,
  cluesOf,
  hasPicks,
  naiveCodes,
  naiveFits,
  naiveGroups,
  naiveInTime,
  naiveTotal,
  naiveTotalAfter,
} from '../support/naive.js';

test('the hint is the best number that fits, unless a naive search finds a test that saves 0.12 guesses', async () => {
  const outcomes = new Set();
  await check(150, smallPositions, ({rules, codes, clues}) => {
    const [secrets, memo] = [naiveFits(codes, clues), new Map()];
    const {advice, best} = guessHint({rules, clues, strict: false, turnsLeft: Infinity});
    const totalAfter = (guess) => naiveTotalAfter(codes, secrets, guess, memo);
    const [least, leastFit] = [naiveTotal(codes, secrets, memo), Math.min(...secrets.map(totalAfter))];
    const isTest = (leastFit - least) / secrets.length >= 0.12;
    outcomes.add(isTest);
    expect([secrets.includes(advice.guess), totalAfter(advice.guess)]).toEqual([
      !isTest,
      isTest ? least : leastFit,
    ]);
    expect(totalAfter(best.guess)).toBe(least);
  });
  expect(outcomes.size).toBe(2);
});

test('with few turns left, the hint keeps the best chance, and is built only if it fits', async () => {
  const outcomes = new Set();
  await check(120, smallPositions, fc.integer({min: 1, max: 3}), ({rules, codes, clues}, turnsLeft) => {
    const [secrets, memo] = [naiveFits(codes, clues), new Map()];
    const foundAfter = (first) => naiveInTime(codes, secrets, turnsLeft, {first, memo}).found;
    const {advice, build} = guessHint({rules, clues, strict: false, turnsLeft});
    outcomes.add(build !== undefined);
    expect(build !== undefined).toBe(secrets.includes(advice.guess));
    expect(foundAfter(advice.guess)).toBe(foundAfter());
  });
  expect(outcomes.size).toBe(2);
});

test.each([
  [classic, 8],
  [classic, 7],
  [presets.mastermind, 5],
])(
  'under %j, whoever follows the hints wins every game in %i turns, and no guess is less than good',
  (rules, turns) => {
    const memory = new Map();
    function turnsNeeded(clues, secrets) {
      const {
        advice: {guess, certain},
        build,
      } = guessHint({rules, clues, strict: false, turnsLeft: turns - clues.length});
      expect(certain).toBe(true);
      if (build) expect(secrets).toContain(guess);
      // The review of a game that ends on this turn, whichever secret it has.
      const {turns: reviewed} = review({...rules, turns}, [...clues, ...cluesFor(secrets[0], [guess])], {
        memory,
      });
      expect(['best', 'good']).toContain(reviewed.at(-1).figures.verdict);
      expect(reviewed.at(-1)).toMatchObject({mark: expect.not.stringMatching('breaks')});
      expect(reviewed.at(-1).slip).toBeUndefined();
      const later = naiveGroups(secrets, guess)
        .filter(([first]) => first !== guess)
        .map((group) =>
          group.length === 1 ? 1 : turnsNeeded([...clues, ...cluesFor(group[0], [guess])], group),
        );
      return 1 + Math.max(0, ...later);
    }
    expect(turnsNeeded([], naiveCodes(rules))).toBeLessThanOrEqual(turns);
  },
);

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

const draftOf = (code, mask) => [...code].map((digit, place) => (mask & (1 << place) ? '_' : digit)).join('');
const picksIn = (draft) => draft.replaceAll('_', '').length;

test('a hint takes back as few picks of a draft as will do, and builds on from the others to a number that fits', () =>
  check(
    400,
    positions(smallRules, {least: 0}),
    fc.nat(),
    fc.nat(15),
    ({rules, codes, clues}, index, mask) => {
      const draft = draftOf(codes[index % codes.length], mask);
      const secrets = naiveFits(codes, clues);
      const position = {rules, clues, strict: false, turnsLeft: Infinity};
      const {advice, build, own} = guessHint({...position, draft});
      const mostKept = Math.max(
        ...secrets.map((code) => [...draft].filter((digit, place) => digit === code[place]).length),
      );
      expect([picksIn(own.kept), hasPicks(draft, own.kept)]).toEqual([mostKept, true]);
      expect(secrets).toContain(advice.guess);
      expect(build.at(-1)?.draft ?? draft).toBe(advice.guess);
      expect(build[0]?.kind === 'take-back').toBe(own.kept !== draft);
      for (const step of build) expect(hasPicks(step.draft, own.kept)).toBe(true);
      const afresh = guessHint(position);
      const usual = (afresh.fit ?? afresh.advice).guess;
      if (hasPicks(usual, draft)) expect(advice.guess).toBe(usual);
      expect(advice.exact).toBe(advice.guess === usual);
    },
  ));

test('a draft is set aside if it would lower the chance to win in time, and no chance is overstated', async () => {
  const outcomes = new Set();
  await check(
    250,
    smallPositions,
    fc.integer({min: 1, max: 3}),
    fc.nat(),
    fc.nat(7),
    ({rules, codes, clues}, turnsLeft, index, mask) => {
      const [secrets, memo] = [naiveFits(codes, clues), new Map()];
      const foundAfter = (first) => naiveInTime(codes, secrets, turnsLeft, {first, memo}).found;
      const draft = draftOf(secrets[index % secrets.length], mask);
      const {advice, risk, own} = guessHint({rules, clues, strict: false, turnsLeft, draft});
      outcomes.add(risk ? own.kept === draft : 'safe');
      expect([advice.found, advice.certain]).toEqual([
        foundAfter(advice.guess),
        foundAfter(advice.guess) === secrets.length,
      ]);
      expect(foundAfter(risk?.safer ?? advice.guess)).toBe(foundAfter());
      if (risk) expect(foundAfter(risk.risky)).toBeLessThan(foundAfter());
      if (risk?.isSetAside && secrets.length <= 30)
        for (const other of secrets.filter((code) => hasPicks(code, draft)))
          expect(foundAfter(other)).toBeLessThan(foundAfter());
      if (secrets.includes(draft)) expect(advice.guess).toBe(draft);
    },
  );
  expect(outcomes.size).toBe(3);
});

test('of the numbers that a draft can become, it takes one that splits the numbers left best', () => {
  const clues = cluesOf('1234=0A1B 5678=0A2B');
  const secrets = naiveFits(naiveCodes(classic), clues);
  const doubtOf = (guess) =>
    naiveGroups(secrets, guess).reduce((sum, {length}) => sum + length * Math.log(length), 0);
  const {guess} = guessHint({rules: classic, clues, strict: false, turnsLeft: 6, draft: '7__5'}).advice;
  expect(doubtOf(guess)).toBeCloseTo(
    Math.min(...secrets.filter((code) => hasPicks(code, '7__5')).map(doubtOf)),
  );
});
