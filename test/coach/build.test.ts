import fc from 'fast-check';
import {expect, test} from 'vitest';
import {buildOf} from '../../source/coach/build.js';
import {nextPick} from '../../source/coach/tally.js';
import {tallyOf} from '../../source/engine/draft.js';
import {presets} from '../../source/engine/rules.js';
import {english} from '../../source/i18n/en/index.js';
import {buildStepText} from '../../source/text/build.js';
import {check, classic, positions, smallRules} from '../support/arbitrary.js';
import {cluesOf, naiveFits, naiveScore} from '../support/naive.js';

const allRules = [classic, presets.mastermind, presets.short, ...smallRules];
const isFilledBy = (draft, {guess, score}) => naiveScore(draft, guess) === score;

test('in a build no digit moves, each step takes the row that the tally would and fills those that it names, and the last draft fits', () =>
  check(600, positions(allRules, {most: 6}), ({rules, secret, clues}) => {
    const build = buildOf(secret, {rules, clues});
    let before = '_'.repeat(rules.length);
    let filled = clues.flatMap(({score}, index) => (score === '0A0B' ? index + 1 : []));
    for (const {draft, rows, row} of build) {
      expect(draft).not.toBe(before);
      expect(row?.row).toBe(nextPick(before, {rules, clues}).row?.row);
      expect(draft).toMatch(new RegExp(`^${before.replaceAll('_', '.')}$`));
      filled = [...filled, ...rows].sort();
      expect(clues.flatMap((clue, index) => (isFilledBy(draft, clue) ? index + 1 : []))).toEqual(filled);
      before = draft;
    }
    expect([before, filled.length]).toEqual([secret, clues.length]);
  }));

test('each sentence can be checked against the board, and none is worded as a proof', () =>
  check(600, positions(allRules, {most: 6}), ({rules, secret, clues}) => {
    let before = '_'.repeat(rules.length);
    for (const step of buildOf(secret, {rules, clues})) {
      const text = buildStepText(step, english.messages);
      expect(text).not.toMatch(/\b(must|is|are|so)\b/i);
      const added = [...step.draft].flatMap((digit, place) =>
        digit === before[place] ? [] : {digit, place},
      );
      const guess = clues[/row (\d)/i.exec(text)?.[1] - 1]?.guess;
      const named = (verb) =>
        new RegExp(`${verb} (?:its )?([^.:]*?)(?: in place|, which|\\.)`).exec(text)?.[1] ?? '';
      for (const {digit, place} of added) {
        const verb = step.kind === 'add' ? 'add' : guess[place] === digit ? 'keep' : 'move';
        expect(named(verb), text).toContain(digit);
        if (verb === 'move') expect(guess).toContain(digit);
      }
      const [, row, a = 0, b = 0] = /^Row (\d).* needs (?:(\d)A)?(?:(\d)B)?:/.exec(text) ?? [];
      if (row) {
        const [hasA, , hasB] = naiveScore(before, guess);
        const [wantsA, , wantsB] = clues[row - 1].score;
        // With repeats, a B that is to spare becomes an A.
        expect([Number(a), Number(b)], text).toEqual([wantsA - hasA, Math.max(0, wantsB - hasB)]);
      }
      before = step.draft;
    }
  }));

test('a row has too many exactly when no way of filling the gaps gives its score, unless it needs more', () =>
  check(
    300,
    positions(smallRules, {least: 2, most: 2}),
    fc.nat(15),
    ({rules, codes, clues: [clue, other]}, mask) => {
      const draft = [...other.guess].map((digit, place) => (mask & (1 << place) ? '_' : digit)).join('');
      const completions = codes.filter((code) => new RegExp(draft.replaceAll('_', '.')).test(code));
      const {is} = tallyOf(draft, clue, rules);
      expect(is === 'filled').toBe(isFilledBy(draft, clue));
      if (is === 'too-many') expect(naiveFits(completions, [clue])).toEqual([]);
    },
  ));

test.each([
  ['9_63', '4580=0A1B', false, {is: 'needs', a: 0, b: 1}],
  ['9_3_', '7138=0A1B', false, {is: 'too-many', a: 1, b: 0}],
  ['_1__', '1234=1A0B', false, {is: 'too-many', a: 0, b: 1}],
  ['_1__', '1234=1A0B', true, {is: 'needs', a: 1, b: 0}],
  ['51__', '1234=1A0B', true, {is: 'too-many', a: 0, b: 1}],
])('the tally of %s against %s, with repeats %s', (draft, row, repeats, tally) => {
  expect(tallyOf(draft, cluesOf(row)[0], {...classic, repeats})).toEqual(tally);
});
