import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {humanGame} from '../../../scripts/human-games.js';
import {seeded} from '../../../scripts/seeded.js';
import {reviewWithLesson} from '../../../source/coach/lesson.js';
import {pack, unpack} from '../../../source/engine/code.js';
import {presets} from '../../../source/engine/rules.js';
import {solve} from '../../../source/index.js';
import {adviseAmong} from '../../../source/solver/advice.js';
import {computerGuess} from '../../../source/solver/opponent.js';
import {Search} from '../../../source/solver/search/search.js';
import {SureWin} from '../../../source/solver/search/sure-win.js';
import {check, classic, positions, rulesOf} from '../../support/arbitrary.js';
import {run, runJson} from '../../support/command.js';
import {cluesFor, cluesOf, naiveCodes, naiveFits, naiveGroups, naiveInTime} from '../../support/naive.js';

/** Whether every hint from here on promises a win, and following them finds every secret in time. */
function keepsPromise(rules, secrets, turnsLeft, strict = false) {
  if (turnsLeft === 0) return false;
  const {guess, certain} = adviseAmong(rules, secrets.map(pack), {turnsLeft, strict});
  return (
    certain &&
    (!strict || secrets.includes(guess)) &&
    naiveGroups(secrets, guess).every(
      (group) => group[0] === guess || keepsPromise(rules, group, turnsLeft - 1, strict),
    )
  );
}

test('it finds a sure guess exactly when a naive search does', async () => {
  const outcomes = new Set();
  await check(
    40,
    positions([rulesOf(2, '0-6'), rulesOf(2, '0-4', true), {...rulesOf(2, '0-6'), leadingZero: false}], {
      least: 0,
      most: 1,
    }),
    fc.boolean(),
    ({rules, codes, clues}, strict) => {
      const secrets = naiveFits(codes, clues);
      const memo = new Map();
      const isSure = (first) =>
        naiveInTime(codes, secrets, 4, {strict, memo, first}).found === secrets.length;
      const sureWin = new SureWin(new Search(rules), strict);
      const guess = sureWin.find(secrets.map(pack), 4);
      outcomes.add(guess !== undefined);
      expect(guess !== undefined && isSure(unpack(guess, 2))).toBe(isSure());
      for (const each of strict ? secrets : codes)
        expect(sureWin.check(secrets.map(pack), pack(each), 4), each).toBe(isSure(each));
    },
  );
  expect(outcomes.size).toBe(2);
});

test.each([
  ['classic', 7, true],
  ['classic', 6, false],
  ['mastermind', 5, true],
  ['mastermind', 4, false],
])('as published, that %s can always be won in %i guesses is %s', (name, turns, isSure) => {
  expect(keepsPromise(presets[name], naiveCodes(presets[name]), turns)).toBe(isSure);
});

test.each([
  [classic, false],
  [classic, true],
  [presets.short, false],
  [presets.mastermind, true],
])('under %j, strict %s, a win that is called certain comes from any position', (rules, strict) => {
  const [random, codes] = [seeded(3), naiveCodes(rules)];
  let promises = 0;
  for (let game = 0; game < 18; game++) {
    const secrets = naiveFits(codes, humanGame(rules, random, game % 4).slice(0, 2 + (game % 3)));
    if (!adviseAmong(rules, secrets.map(pack), {turnsLeft: 4, strict}).certain) continue;
    promises++;
    expect(keepsPromise(rules, secrets, 4, strict)).toBe(true);
  }
  expect(promises).toBeGreaterThan(3);
});

// A separate search found the risky guess and a safe one in each.
describe.each([
  ['6327=0A2B 6273=1A1B 7632=0A2B 3672=0A2B', '0218', '0146'],
  ['0253=0A2B 0352=1A1B 5032=0A2B 5302=1A1B', '1426', '1240'],
])('with four turns left after %s', (text, risky, safe) => {
  const clues = cluesOf(text);
  const secrets = naiveFits(naiveCodes(classic), clues);
  const hint = solve(classic, clues, {turnsLeft: 4});

  test(`${risky} is best on average but can lose, and the hint cannot`, async () => {
    expect((await runJson(['solve', ...text.split(' ')])).at(0)).toMatchObject({
      guess: risky,
      total: hint.total,
    });
    const sureWin = new SureWin(new Search(classic), false);
    expect([risky, safe].map((guess) => sureWin.check(secrets.map(pack), pack(guess), 4))).toEqual([
      false,
      true,
    ]);
    expect(hint.exact).toBe(true);
    expect(computerGuess(classic, clues, 'perfect')).toBe(hint.guess);
    expect(keepsPromise(classic, secrets, 4)).toBe(true);
  });

  test('the hint promises the win, and not the best average', async () => {
    const input = `${clues.map(({guess}) => guess).join('\n')}\n${'h\n'.repeat(12)}`;
    const line = (await run(['--secret', secrets[0]], input)).stdout
      .split('\n')
      .find((each) => each.includes(hint.guess));
    expect(line).toMatch(/ A win is certain if you follow the hints\./);
    expect(line).not.toContain('average');
    expect(
      (await runJson(['--secret', secrets[0]], input)).find(({event, guess}) => event === 'hint' && guess),
    ).toMatchObject({
      guess: hint.guess,
      certain: true,
    });
  });

  test('the review prefers a safe guess', () => {
    const reviewOf = (guess) =>
      reviewWithLesson({...classic, turns: 4}, [...clues, ...cluesFor(secrets[0], [guess])], {given: 4});
    expect(reviewOf(hint.guess).turns[0].figures).toMatchObject({verdict: 'best', best: hint.guess});
    expect(['best', 'good']).toContain(reviewOf(safe).turns[0].figures.verdict);
    expect(reviewOf(risky).turns).toMatchObject([{figures: {verdict: 'mistake', cost: 0, best: hint.guess}}]);
  });
});

test('where no sure win is known, none is promised', async () => {
  for (const flags of [
    ['--turns', '6'],
    ['--length', '5'],
  ]) {
    const hint = (await runJson(flags, 'h\n')).find(({event}) => event === 'hint');
    expect(hint).not.toHaveProperty('certain');
    expect(hint.message).not.toContain('certain');
  }
});
