import {expect, test} from 'vitest';
import {humanGame} from '../../../scripts/human-games.js';
import {randomPuzzle} from '../../../scripts/puzzles.js';
import {seeded} from '../../../scripts/seeded.js';
import {deduce} from '../../../source/coach/deduction/deduce.js';
import {allClaims} from '../../../source/engine/claims.js';
import {provenBy} from '../../../source/engine/steps.js';
import {english} from '../../../source/i18n/en/index.js';
import {joined} from '../../../source/text/format.js';
import {hintParagraphs} from '../../../source/text/hints.js';
import {check, classic, positions, rulesOf, smallRules} from '../../support/arbitrary.js';
import {naiveFacts} from '../../support/ladder.js';
import {cluesFor, naiveCodes, naiveFits} from '../../support/naive.js';
import {faultsIn, isTrue, rowSieve, spareRowsIn} from '../../support/steps.js';

const nothing = {told: [], noted: []};

/** Every deduction that asking again and again gives, turn after turn. */
function* deductionsIn(rules, clues, wish) {
  const told = [];
  for (let turn = 1; turn <= clues.length; turn++) {
    for (;;) {
      const deduction = deduce(rules, clues.slice(0, turn), {told, noted: []}, wish);
      if (!deduction) break;
      yield {deduction, told: provenBy(told)};
      told.push(...deduction.steps);
    }
  }
}

test.each([
  [classic, 10],
  [{...rulesOf(3, '0-9'), leadingZero: false}, 25],
  [rulesOf(4, '1-6', true), 20],
  [rulesOf(5, '0-6'), 8],
  [rulesOf(2, '0-9'), 20],
])('each step holds on its own, and each premise was known or shown before: %j', (rules, games) => {
  const codes = naiveCodes(rules);
  const random = seeded(3);
  const kinds = new Set();
  for (let game = 0; game < games; game++) {
    const clues = humanGame(rules, random).slice(0, -1);
    const fitRows = rowSieve(codes, clues);
    for (const {deduction, told} of deductionsIn(rules, clues, 'more')) {
      expect(faultsIn(deduction.steps, told, codes, fitRows)).toEqual([]);
      // With repeats, a rare comparison of places also follows from one row, by a count of B's that no step makes.
      expect(
        spareRowsIn(deduction.steps, fitRows).filter(({kind}) => !rules.repeats || kind !== 'compare-places'),
      ).toEqual([]);
      for (const {kind} of deduction.steps) kinds.add(kind);
      for (const {rows, ...fact} of deduction.facts.slice(0, 1)) {
        const isProvenBy = (some) => fitRows(some).every((code) => isTrue(fact, code));
        expect(isProvenBy(rows)).toBe(true);
        for (const row of rows) expect(isProvenBy(rows.filter((each) => each !== row))).toBe(false);
      }
    }
  }
  expect(kinds.size).toBeGreaterThan(6);
});

test('when it says that nothing more follows, the notes hold every fact and cross', () =>
  check(40, positions([classic, ...smallRules], {least: 1, most: 4}), ({rules, codes, clues}) => {
    const told = [...deductionsIn(rules, clues, 'more')].flatMap(({deduction}) => provenBy(deduction.steps));
    const byHints = codes.filter((code) => told.every((claim) => isTrue(claim, code)));
    const truthsOf = (some) => allClaims(rules).filter((claim) => some.every((code) => isTrue(claim, code)));
    expect(truthsOf(byHints)).toEqual(truthsOf(naiveFits(codes, clues)));
  }));

const inWords = (guesses, beliefs = nothing, secret = '7305') => {
  const clues = cluesFor(secret, guesses);
  const event = {type: 'deduced', deduction: deduce(classic, clues, beliefs)};
  return joined(english.messages, hintParagraphs(event, {rules: classic, clues}, english.messages));
};

test('what a row says at a glance comes first, and is not the whole hint', () => {
  expect(inWords(['1234', '5678'], nothing, '9012')).toMatch(
    /^Row 2 has nothing right.*So 0 and 9 are in\.$/,
  );
});

test('once the digits are known, it speaks of places', () => {
  expect(inWords(['3057', '0573', '5730'])).toMatch(/^Every digit of row 1 is right.*So \d is \d\w\w\.$/);
});

test('it never supposes while a lower step settles something', () => {
  const random = seeded(9);
  let suppositions = 0;
  for (let puzzle = 0; puzzle < 25; puzzle++) {
    const clues = randomPuzzle(classic, random);
    const steps = [];
    while (!steps.some(({kind}) => kind === 'suppose')) {
      const next = deduce(classic, clues, {told: steps, noted: []});
      if (!next) break;
      steps.push(...next.steps);
    }
    const first = steps.findIndex(({kind}) => kind === 'suppose');
    if (first < 0) continue;
    suppositions++;
    const told = provenBy(steps.slice(0, first)).flatMap(
      ({digit, is, place}) =>
        ({present: digit, absent: `!${digit}`, at: [digit, `${digit}@${place}`]})[is] ?? [],
    );
    expect(told).toEqual(expect.arrayContaining(naiveFacts(classic, clues, 'normal')));
  }
  expect(suppositions).toBeGreaterThan(8);
});

test('a hunch is no premise, and a note that the rows refute is named before the usual step', () => {
  const guesses = ['1234', '5678', '1290'];
  expect(inWords(guesses, {told: [], noted: [{digit: '3', is: 'present'}]})).toBe(inWords(guesses));
  expect(inWords(guesses, {told: [], noted: [{digit: '2', is: 'at', place: 1}]})).toBe(
    `Your note on 2 was wrong, and is rubbed out. ${inWords(guesses)}`,
  );
});
