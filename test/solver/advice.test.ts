import {expect, test} from 'vitest';
import {packedFits} from '../../source/engine/clues.js';
import {pack, unpack} from '../../source/engine/code.js';
import {presets} from '../../source/engine/rules.js';
import {score} from '../../source/engine/score.js';
import {advise} from '../../source/solver/advice.js';
import {bookReach, lookUp} from '../../source/solver/book.js';
import {Search} from '../../source/solver/search/search.js';
import {check, classic, positions, rulesOf, smallPositions, smallRules} from '../support/arbitrary.js';
import {cluesFor, naiveCodes, naiveFits, naiveGroups, naiveTotalAfter} from '../support/naive.js';

/** How many guesses each secret takes when the advice is followed. */
function guessesTaken(rules, secrets = naiveCodes(rules), clues = []) {
  const {guess} = advise(rules, clues, {turnsLeft: rules.turns - clues.length});
  return naiveGroups(secrets, guess).flatMap((group) =>
    group[0] === guess
      ? [clues.length + 1]
      : guessesTaken(rules, group, [...clues, {guess, score: score(group[0], guess)}]),
  );
}

test('following it finds all 5,040 classic secrets in 26,274 guesses, and none in more than 7', () => {
  const taken = guessesTaken(classic);
  expect(taken).toHaveLength(5040);
  expect(taken.reduce((sum, each) => sum + each)).toBe(26_274);
  expect(Math.max(...taken)).toBe(7);
});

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

test('the book holds every large position, and agrees with a fresh search', async () => {
  const searches = new Map([classic, presets.mastermind].map((rules) => [rules, new Search(rules)]));
  let sampled = 0;
  await check(400, positions([...searches.keys()], {least: 2, most: 3}), ({rules, codes, clues}) => {
    const secrets = packedFits(rules, clues);
    if (secrets.length <= bookReach.smallest) return;
    const entry = lookUp(rules, clues);
    expect(entry).toBeDefined();
    if (secrets.length > 300) return;
    sampled++;
    const search = searches.get(rules);
    expect(search.prove(secrets).total).toBe(entry.total);
    const guess = unpack(entry.guess, rules.length);
    const groups = naiveGroups(naiveFits(codes, clues), guess).filter(([first]) => first !== guess);
    expect(groups.reduce((sum, group) => sum + search.prove(group.map(pack)).total, secrets.length)).toBe(
      entry.total,
    );
  });
  expect(sampled).toBeGreaterThan(20);
});

test('with one turn left, or in strict play, the guess can be the secret', () =>
  check(60, positions([classic, rulesOf(5, '0-6'), ...smallRules], {least: 2}), ({rules, codes, clues}) => {
    for (const constraints of [{turnsLeft: 1}, {strict: true}, {strict: true, turnsLeft: 2}]) {
      const {guess, probe} = advise(rules, clues, constraints);
      expect(naiveFits(codes, clues)).toContain(guess);
      expect(probe).toBe(false);
    }
  }));

test('with two turns left, it is the best of the guesses with the most different scores', () =>
  check(60, smallPositions, ({rules, codes, clues}) => {
    const secrets = naiveFits(codes, clues);
    const widthOf = (guess) => naiveGroups(secrets, guess).length;
    const most = Math.max(...codes.map(widthOf));
    const memo = new Map();
    const totals = codes
      .filter((guess) => widthOf(guess) === most)
      .map((guess) => naiveTotalAfter(codes, secrets, guess, memo));
    const {guess} = advise(rules, clues, {turnsLeft: 2});
    expect(widthOf(guess)).toBe(most);
    expect(naiveTotalAfter(codes, secrets, guess, memo)).toBe(Math.min(...totals));
  }));

test('strict advice is not called proven when best play would need a probe later', () => {
  expect(advise(classic, cluesFor('7305', ['1234']), {strict: true})).toMatchObject({
    exact: false,
    total: undefined,
  });
});

test('large rules get an estimate, the same every time, and a proof once the end is near', () => {
  const largest = rulesOf(6, '0-9', true, 12);
  const clues = [];
  expect(advise(largest, clues)).toEqual({...advise(largest, clues), exact: false, total: undefined});
  while (clues.at(-1)?.guess !== '900417') clues.push(...cluesFor('900417', [advise(largest, clues).guess]));
  expect(advise(largest, clues.slice(0, -1)).exact).toBe(true);
  expect(clues.length).toBeLessThanOrEqual(9);
});
