import fc from 'fast-check';
import {expect, test} from 'vitest';
import {humanGame} from '../../scripts/human-games.js';
import {seeded} from '../../scripts/seeded.js';
import {packedFits} from '../../source/engine/clues.js';
import {pack, unpack} from '../../source/engine/code.js';
import {presets} from '../../source/engine/rules.js';
import {score} from '../../source/engine/score.js';
import {advise, adviseAmong} from '../../source/solver/advice.js';
import {bookReach, lookUp} from '../../source/solver/book/look-up.js';
import {proofFor} from '../../source/solver/proof.js';
import {Search} from '../../source/solver/search/search.js';
import {SmallSearch} from '../../source/solver/search/small-search.js';
import {check, classic, positions, rulesOf, smallRules} from '../support/arbitrary.js';
import {
  cluesFor,
  cluesOf,
  naiveCodes,
  naiveFits,
  naiveGroups,
  naiveInTime,
  naiveTotal,
  naiveTotalAfter,
} from '../support/naive.js';

const noLeadingZero = (rules) => ({...rules, leadingZero: false});

/** How many guesses each secret takes when the advice is followed. */
function guessesTaken(rules, strict = false, secrets = naiveCodes(rules), clues = []) {
  const {guess, exact} = adviseAmong(rules, secrets.map(pack), {
    turnsLeft: rules.turns - clues.length,
    strict,
  });
  expect(exact).toBe(true);
  if (rules.leadingZero === false) expect(guess).not.toMatch(/^0/);
  return naiveGroups(secrets, guess).flatMap((group) =>
    group[0] === guess
      ? [clues.length + 1]
      : guessesTaken(rules, strict, group, [...clues, {guess, score: score(group[0], guess)}]),
  );
}

test('following it finds all 5,040 classic secrets in 26,274 guesses, and none in more than 7', () => {
  const taken = guessesTaken(classic);
  expect(taken).toHaveLength(5040);
  expect(taken.reduce((sum, each) => sum + each)).toBe(26_274);
  expect(Math.max(...taken)).toBe(7);
});

// No published figure was found for this one. It is the solver's own, and guards against change.
test('with no leading zero, following it finds all 4,536 secrets in 23,283 guesses', () => {
  const taken = guessesTaken(noLeadingZero(classic));
  expect([taken.length, taken.reduce((sum, each) => sum + each)]).toEqual([4536, 23_283]);
});

test('with no leading zero and three digits, it takes as few guesses as a fresh search', () => {
  const rules = noLeadingZero(presets.short);
  expect(guessesTaken(rules).reduce((sum, each) => sum + each)).toBe(
    new Search(rules).prove(packedFits(rules, [])).total,
  );
});

// The limits are the totals of playing the estimate in large positions, which the book must not exceed.
test.each([
  ['classic', 23_627],
  ['short', 3249],
])(
  'with no leading zero, strict hints in %s are all exact, and take no more than %i guesses',
  (name, most) => {
    expect(
      guessesTaken(noLeadingZero(presets[name]), true).reduce((sum, each) => sum + each),
    ).toBeLessThanOrEqual(most);
  },
);

test.each([
  ['mastermind', 5625],
  ['short', 3575],
])('%s is exact from its first move, and following it takes %i guesses', (name, total) => {
  expect(advise(presets[name], [])).toMatchObject({exact: true, total});
  expect(guessesTaken(presets[name]).reduce((sum, each) => sum + each)).toBe(total);
});

test.each(
  Object.entries({
    '0A0B': 1446,
    '0A1B': 6495,
    '1A0B': 1913,
    '0A2B': 5548,
    '1A1B': 2992,
    '2A0B': 659,
    '0A3B': 1004,
    '1A2B': 804,
    '2A1B': 240,
    '3A0B': 73,
    '0A4B': 23,
    '1A3B': 22,
    '2A2B': 15,
  }),
)('after a first guess scores %s, the total is %i', (first, total) => {
  expect(advise(classic, [{guess: '8052', score: first}])).toMatchObject({exact: true, total});
});

test('the book holds every large position, reordered guesses included, and agrees with a fresh search', () => {
  const random = seeded(2);
  let sampled = 0;
  for (const rules of [classic, presets.mastermind, rulesOf(4, '1-9'), noLeadingZero(classic)]) {
    const search = new Search(rules);
    const totalOf = (secrets) => search.prove(secrets).total;
    for (let game = 0; game < 100; game++) {
      const clues = humanGame(rules, random, game % 5);
      for (const turn of clues.keys()) {
        const secrets = packedFits(rules, clues.slice(0, turn));
        if (secrets.length <= bookReach(rules, false, Math.max(turn, 1))) continue;
        const entry = lookUp(rules, secrets);
        expect(entry, JSON.stringify(clues.slice(0, turn))).toBeDefined();
        if (secrets.length > 230 || game % 25 > 0) continue;
        sampled++;
        const guess = unpack(entry.guess, 4);
        const groups = naiveGroups(
          secrets.map((code) => unpack(code, 4)),
          guess,
        ).filter(([first]) => first !== guess);
        expect([
          totalOf(secrets),
          groups.reduce((sum, group) => sum + totalOf(group.map(pack)), secrets.length),
        ]).toEqual([entry.total, entry.total]);
      }
    }
  }
  expect(sampled).toBeGreaterThan(3);
});

// Each of these totals was found by a separate search.
test.each([
  [classic, '0123=0A1B 0132=0A1B 0213=0A1B 4567=0A2B', 1236],
  [classic, '0123=0A1B 0132=0A1B 0213=0A1B 1230=0A1B', 2961],
  [rulesOf(4, '1-9'), '', 14_914],
  [presets.long, '63057=1A1B 61742=0A3B 72094=0A3B 19327=0A2B', 24],
  [presets.long, '93182=0A3B 15728=1A2B 29478=0A2B 26478=0A2B 79218=0A3B', 98],
  [rulesOf(6, '0-9'), '306142=1A2B 750832=0A3B 246985=3A3B', 31],
  [rulesOf(5, '1-2', true), '', 97],
])('under %j after "%s", the total is %i', (rules, clues, total) => {
  expect(advise(rules, cluesOf(clues))).toMatchObject({exact: true, total});
});

test.each([
  ['classic', 26_688],
  ['short', 3701],
  ['mastermind', 5660],
])('strict hints in %s are all exact, and following them takes %i guesses', (name, total) => {
  expect(guessesTaken(presets[name], true).reduce((sum, each) => sum + each)).toBe(total);
});

test.each([
  ['4836=0A1B 4386=0A1B 4683=0A1B 6483=1A0B 9470=0A0B', 6, true],
  ['1293=0A1B 0724=0A1B 2495=0A1B 6571=0A1B 6517=0A1B', 24, true],
  ['6134=0A2B 2310=0A1B 1847=0A1B 8147=0A1B 7148=0A1B', 56, false],
  ['7634=0A1B 7134=0A1B 9658=0A1B 9058=0A2B 3495=0A0B', 11, true],
])('with three turns left after %s, it finds %i in time', (clues, found, isCertain) => {
  const advice = advise(classic, cluesOf(clues), {turnsLeft: 3});
  expect([advice.found, advice.total !== undefined]).toEqual([found, isCertain]);
});

test('with one turn left, or in strict play, the guess can be the secret', () =>
  check(60, positions([classic, rulesOf(5, '0-6'), ...smallRules], {least: 2}), ({rules, codes, clues}) => {
    for (const constraints of [{turnsLeft: 1}, {strict: true}, {strict: true, turnsLeft: 2}]) {
      const {guess, isTest} = advise(rules, clues, constraints);
      expect(naiveFits(codes, clues)).toContain(guess);
      expect(isTest).toBe(false);
    }
  }));

test('with few turns left, it finds as many in time as a naive search, in as few guesses', () =>
  check(
    120,
    positions([...smallRules, rulesOf(5, '0-1', true)], {most: 2}),
    fc.constantFrom(1, 2, 3),
    fc.boolean(),
    ({rules, codes, clues}, turnsLeft, strict) => {
      const secrets = naiveFits(codes, clues);
      fc.pre(secrets.length <= 20);
      const memo = new Map();
      const best = naiveInTime(codes, secrets, turnsLeft, {strict, memo});
      const {guess, found, total} = advise(rules, clues, {turnsLeft, strict});
      expect(naiveInTime(codes, secrets, turnsLeft, {strict, memo, first: guess})).toEqual(best);
      expect({found, total}).toEqual({
        found: best.found,
        total: best.found === secrets.length ? best.total : undefined,
      });
    },
  ));

test.each([
  [rulesOf(5, '0-5'), '01234=4A0B'],
  [rulesOf(5, '0-6'), '01234=3A2B'],
  [{...rulesOf(5, '0-6'), leadingZero: false}, '12345=3A2B'],
  [{...rulesOf(5, '0-3', true), leadingZero: false}, '11222=3A2B'],
])('under %j after "%s", leaving out guesses that are alike loses nothing', (rules, text) => {
  const codes = naiveCodes(rules);
  const secrets = naiveFits(codes, cluesOf(text));
  const memo = new Map();
  const {guess, total} = advise(rules, cluesOf(text));
  expect(codes).toContain(guess);
  expect(total).toBe(naiveTotal(codes, secrets, memo));
  expect(total).toBe(naiveTotalAfter(codes, secrets, guess, memo));
});

test('a near miss with five digits is settled on a small budget', () => {
  const secrets = packedFits(presets.long, cluesOf('12345=4A0B'));
  const goal = {strict: false, turns: Infinity, budget: 100_000_000};
  // The total is that of the same search without symmetry, which takes hundreds of times as long.
  expect(new SmallSearch(presets.long, secrets, goal).prove()).toMatchObject({total: 72});
});

test('the two searches agree wherever both apply', () =>
  check(
    40,
    positions([classic, {...rulesOf(4, '0-6'), leadingZero: false}], {least: 3}),
    fc.constantFrom(3, Infinity),
    ({rules, clues}, turns) => {
      const secrets = packedFits(rules, clues);
      fc.pre(secrets.length <= 30);
      const {total, missed = 0} = proofFor(rules, secrets, {turnsLeft: turns});
      expect({
        missed: 0,
        ...new SmallSearch(rules, secrets, {strict: false, turns, budget: Infinity}).prove(),
      }).toMatchObject({total, missed});
    },
  ));

test('large rules get an estimate, the same every time, and a proof once the end is near', () => {
  const largest = rulesOf(6, '0-9', true, 12);
  const clues = [];
  expect(advise(largest, clues)).toEqual({...advise(largest, clues), exact: false, total: undefined});
  while (clues.at(-1)?.guess !== '900417') clues.push(...cluesFor('900417', [advise(largest, clues).guess]));
  expect(advise(largest, clues.slice(0, -1)).exact).toBe(true);
  expect(clues.length).toBeLessThanOrEqual(9);
});
