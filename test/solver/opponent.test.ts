import {expect, test} from 'vitest';
import {seeded} from '../../scripts/seeded.js';
import {computerGuess, evilAnswer} from '../../source/solver/opponent.js';
import {check, classic, positions, smallRules} from '../support/arbitrary.js';
import {cluesFor, naiveCodes, naiveFits, naiveGroups} from '../support/naive.js';

test('the evil host keeps the most numbers, and concedes only the last', () =>
  check(80, positions([classic, ...smallRules], {most: 8}), ({rules, codes, clues: guesses}) => {
    const clues = [];
    for (const {guess} of guesses) {
      const others = naiveFits(codes, clues).filter((code) => code !== guess);
      clues.push({guess, score: evilAnswer(rules, clues, guess)});
      if (others.length === 0) return expect(clues.at(-1).score).toBe(`${rules.length}A0B`);
      const left = naiveFits(codes, clues);
      expect(left).not.toContain(guess);
      expect(left).toHaveLength(Math.max(...naiveGroups(others, guess).map((group) => group.length)));
    }
  }));

test.each([
  ['easy', 6.7, 7.3],
  ['normal', 5.3, 5.65],
])('%s averages between %d and %d guesses, and never repeats one', (level, least, most) => {
  const random = seeded(1);
  const secrets = naiveCodes(classic).filter((_, index) => index % 10 === 0);
  let total = 0;
  for (const secret of secrets) {
    const guesses = [];
    while (guesses.at(-1) !== secret)
      guesses.push(computerGuess(classic, cluesFor(secret, guesses), level, random));
    expect(new Set(guesses).size).toBe(guesses.length);
    total += guesses.length;
  }
  expect(total / secrets.length).toBeGreaterThan(least);
  expect(total / secrets.length).toBeLessThan(most);
});

test('the evil host can be beaten in seven', () => {
  const clues = [];
  for (const guess of ['0123', '4056', '2478', '9347', '5289', '6892', '8962'])
    clues.push({guess, score: evilAnswer(classic, clues, guess)});
  expect(clues.at(-1).score).toBe('4A0B');
});
