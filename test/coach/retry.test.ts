import {expect, test} from 'vitest';
import {humanGame} from '../../scripts/human-games.js';
import {seeded} from '../../scripts/seeded.js';
import {disguise} from '../../source/coach/retry.js';
import {presets} from '../../source/engine/rules.js';
import {rulesOf} from '../support/arbitrary.js';
import {naiveCodes, naiveFits, naiveGroups} from '../support/naive.js';

const noZero = (rules) => ({...rules, leadingZero: false});
const small = [
  rulesOf(3, '0-5'),
  rulesOf(3, '2-6'),
  rulesOf(3, '0-3', true),
  rulesOf(4, '0-4'),
  rulesOf(2, '0-9'),
];

test.each([...small, ...small.map(noZero)])('a disguised position is the same one under %o', (rules) => {
  const [codes, random] = [naiveCodes(rules), seeded(2)];
  /** For every guess that the rules allow: whether it can win, and how it splits the numbers that fit. */
  function choices(clues) {
    const fits = naiveFits(codes, clues);
    const sizes = (guess) =>
      naiveGroups(fits, guess)
        .map(({length}) => length)
        .sort();
    return codes.map((guess) => `${fits.includes(guess)} ${sizes(guess)}`).sort();
  }
  for (let games = 0; games < 10; games++) {
    const clues = humanGame(rules, random).slice(0, 1 + (games % 3));
    const disguised = disguise(rules, clues, random);
    expect(codes).toEqual(expect.arrayContaining(disguised.map(({guess}) => guess)));
    expect(choices(disguised)).toEqual(choices(clues));
  }
});

test('no digit keeps its name, and no place its position', () => {
  const random = seeded(1);
  for (let count = 0; count < 50; count++) {
    const [{guess}] = disguise(presets.mastermind, [{guess: '1222', score: '0A0B'}], random);
    expect(guess).toMatch(/^([^2])(?=\1*(?!\1)[^1])/);
    expect(guess.split(guess[0])).toHaveLength(4);
  }
});
