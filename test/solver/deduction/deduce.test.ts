import {expect, test} from 'vitest';
import {humanGame} from '../../../scripts/human-games.js';
import {seeded} from '../../../scripts/seeded.js';
import {allFacts} from '../../../source/engine/claims.js';
import {english} from '../../../source/i18n/en/index.js';
import {deduce, knownCount} from '../../../source/solver/deduction/deduce.js';
import {deductionText} from '../../../source/text/reasoning.js';
import {check, classic, positions, rulesOf, smallRules} from '../../support/arbitrary.js';
import {cluesFor, naiveCodes, naiveFits} from '../../support/naive.js';

function isTrue({digit, is, place}, code) {
  const found = place ? code[place - 1] === digit : code.includes(digit);
  return found === (is === 'present' || is === 'at');
}

const hasCount = ({digits, count}, code) => digits.filter((digit) => code.includes(digit)).length === count;
const nothing = {told: [], noted: []};

/** Every deduction that asking again and again gives, turn after turn. */
function* deductionsIn(rules, clues) {
  const told = [];
  for (let turn = 1; turn < clues.length; turn++) {
    for (;;) {
      const deduction = deduce(rules, clues.slice(0, turn), {told, noted: []});
      if (!deduction) break;
      yield {deduction, told: [...told]};
      told.push(...deduction.proven);
    }
  }
}

test.each([
  [classic, 25],
  [rulesOf(3, '0-9'), 30],
  [rulesOf(4, '1-6', true), 30],
  [rulesOf(5, '0-6'), 15],
  [rulesOf(2, '0-9'), 20],
])('each step holds on its own, and each premise was known or shown before: %j', (rules, games) => {
  const codes = naiveCodes(rules);
  const random = seeded(3);
  const kinds = new Set();
  for (let game = 0; game < games; game++) {
    const clues = humanGame(rules, random);
    const fitting = clues.map((clue) => new Set(naiveFits(codes, [clue])));
    const fitRows = (rows) =>
      (rows.length > 0 ? [...fitting[rows[0] - 1]] : codes).filter((code) =>
        rows.every((row) => fitting[row - 1].has(code)),
      );
    for (const {deduction, told} of deductionsIn(rules, clues)) {
      let allowed = codes.filter((code) => told.every((claim) => isTrue(claim, code)));
      for (const step of deduction.steps) {
        kinds.add(step.kind);
        const fits = fitRows(step.rows).filter(
          (code) =>
            step.premises.every((claim) => isTrue(claim, code)) &&
            (!step.among || hasCount(step.among, code)),
        );
        const follows = (code) =>
          !step.impossible &&
          step.conclusions.every((claim) => isTrue(claim, code)) &&
          (!step.others || hasCount(step.others, code));
        if (step.kind !== 'suppose')
          expect(
            fits.filter((code) => !follows(code)),
            JSON.stringify(step),
          ).toEqual([]);
        expect(step.premises.filter((claim) => !allowed.every((code) => isTrue(claim, code)))).toEqual([]);
        allowed = allowed.filter((code) => step.conclusions.every((claim) => isTrue(claim, code)));
      }
      const {rows, ...fact} = deduction.proven[0];
      const provenBy = (some) => fitRows(some).every((code) => isTrue(fact, code));
      expect(provenBy(rows)).toBe(true);
      for (const row of rows) expect(provenBy(rows.filter((each) => each !== row))).toBe(false);
    }
  }
  expect(kinds.size).toBeGreaterThan(5);
});

test('asking again and again leaves no fact untold', () =>
  check(40, positions([classic, ...smallRules], {least: 2, most: 5}), ({rules, codes, clues, secret}) => {
    const told = [...deductionsIn(rules, [...clues, secret])].flatMap(({deduction}) => deduction.proven);
    const fits = naiveFits(codes, clues);
    const byHints = codes.filter((code) => told.every((claim) => isTrue(claim, code)));
    const factsOf = (some) => allFacts(rules).filter((fact) => some.every((code) => isTrue(fact, code)));
    expect(factsOf(byHints)).toEqual(factsOf(fits));
  }));

const inWords = (guesses, beliefs = nothing, secret = '7305') =>
  deductionText(deduce(classic, cluesFor(secret, guesses), beliefs), classic, english.messages);

test('it counts the rest of the digits, and says together what that settles', () => {
  expect(inWords(['1234', '5678', '1290'])).toBe(
    'Rows 1 and 2 hold three of the four right digits, so exactly one of 0 and 9 is in. ' +
      'Row 3 has just one right digit, which must be 0 or 9. So 1 and 2 are not in the number.',
  );
});

test('two digits that are in are worth more than four that are out', () => {
  expect(inWords(['1234', '5678'], nothing, '9012')).toMatch(/So 0 and 9 are in the number\.$/);
});

test('once the digits are known, it speaks of places', () => {
  expect(inWords(['3057', '0573', '5730'])).toMatch(/So \d is the \w+ digit/);
});

test('a hunch is no premise, and a note that the clues refute comes first', () => {
  const guesses = ['1234', '5678', '1290'];
  expect(inWords(guesses, {told: [], noted: [{digit: '3', is: 'present'}]})).toBe(inWords(guesses));
  expect(inWords(guesses, {told: [], noted: [{digit: '2', is: 'at', place: 1}]})).toMatch(
    /^Your note on 2 is wrong.*2 are not in/,
  );
});

test('when no digit is settled, a count may be', () => {
  const clues = cluesFor('5129', ['1234', '5678']);
  expect(deduce(classic, clues, nothing)).toBeUndefined();
  expect(knownCount(classic, clues)).toEqual({digits: ['0', '9'], count: 1});
});
