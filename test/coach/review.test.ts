import {expect, test} from 'vitest';
import {review} from '../../source/coach/review.js';
import {verdictOf} from '../../source/coach/verdict.js';
import {presets} from '../../source/engine/rules.js';
import {advise} from '../../source/solver/advice.js';
import {check, classic, positions, smallRules} from '../support/arbitrary.js';
import {cluesFor, naiveCodes, naiveFits, naiveInTime} from '../support/naive.js';

function figuresOf(...game) {
  const {par, turns} = review(...game);
  return {par, turns: turns.map(({figures}) => figures)};
}

test('the worked game, whose figures come from another solver', () => {
  const {par, turns} = figuresOf(classic, cluesFor('7305', ['1234', '5678', '1290', '3705', '7305']));
  expect(par).toBeCloseTo(5.2131, 4);
  expect(
    turns.map(({before, after, cost, luck}) => [before, after, +cost.toFixed(4), +luck.toFixed(4)]),
  ).toEqual([
    [5040, 1440, 0, -0.2973],
    [1440, 504, 0.0868, -0.2956],
    [504, 182, 0.3671, -0.1082],
    [182, 2, 0.0165, 0.8846],
    [2, 1, 0, 0.5],
  ]);
  expect(turns[2]).toMatchObject({verdict: 'mistake', ruledOutBy: {row: 1, score: '2A0B'}});
});

test('no cost is negative, and every won game adds up', () =>
  check(60, positions([classic, ...smallRules], {least: 0, most: 6}), ({rules, secret, clues}) => {
    const {par, turns} = figuresOf(rules, [...clues, ...cluesFor(secret, [secret])]);
    for (const {cost} of turns) expect(cost).toBeGreaterThanOrEqual(0);
    expect(turns.reduce((sum, {cost, luck}) => sum + cost - luck, par)).toBeCloseTo(turns.length, 9);
  }));

test.each([
  [3, false],
  [4, false],
  [8, true],
])('the hint is never faulted, with %i turns and strict %s', (turns, strict) =>
  check(15, positions(smallRules), ({rules: base, secret}) => {
    const rules = {...base, turns};
    const clues = [];
    while (clues.length < turns && clues.at(-1)?.guess !== secret) {
      clues.push(
        ...cluesFor(secret, [advise(rules, clues, {turnsLeft: turns - clues.length, strict}).guess]),
      );
    }
    expect(figuresOf(rules, clues, {strict}).turns.map(({verdict}) => verdict)).toEqual(
      clues.map(() => 'best'),
    );
  }),
);

test('in rules too large to solve, it gives the counts and claims no more', () => {
  const {par, turns} = figuresOf(presets.long, cluesFor('01234', ['56789']));
  expect(par).toBeNull();
  expect(turns[0]).toMatchObject({
    before: 30_240,
    after: 120,
    exact: false,
    cost: null,
    luck: null,
    verdict: null,
  });
});

test('the verdicts change where the manual says', () => {
  const verdicts = [0, 0.001, 0.119, 0.12, 0.299, 0.3, 0.749, 0.75].map(verdictOf);
  expect(verdicts.join(' ')).toBe('best good good loose loose mistake mistake blunder');
});

test('a guess that gives up a sure win is a mistake, and the safe one is best', () => {
  const opening = ['7634', '7134', '9658', '9058', '3495'];
  const [risky, safe] = ['0287', '0187'];
  const codes = naiveCodes(classic);
  const secrets = naiveFits(codes, cluesFor('8270', opening));
  const memo = new Map();
  const foundAfter = (first) => naiveInTime(codes, secrets, 3, {first, memo}).found;
  expect([secrets.length, foundAfter(risky), foundAfter(safe)]).toEqual([11, 10, 11]);

  const {turns} = figuresOf(classic, cluesFor('8270', [...opening, risky]));
  expect(turns[5]).toMatchObject({verdict: 'mistake', cost: 0});
  expect(foundAfter(turns[5].best)).toBe(11);
  expect(figuresOf(classic, cluesFor('8270', [...opening, safe])).turns[5].verdict).toBe('best');
});

test('an estimate that is only the played guess renamed is not offered as better', () => {
  expect(figuresOf(presets.long, cluesFor('01234', ['56789'])).turns[0].best).toBe('56789');
});
