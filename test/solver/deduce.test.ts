import {expect, test} from 'vitest';
import {deduce} from '../../source/solver/deduce.js';
import {check, classic, positions, smallRules} from '../support/arbitrary.js';
import {cluesFor, naiveFits} from '../support/naive.js';

function holds({digit, is, place}, secret) {
  return is === 'at' ? secret[place - 1] === digit : secret.includes(digit) === (is === 'present');
}

test('every deduction is proven by the rows that it cites, and needs each of them', async () => {
  let found = 0;
  await check(150, positions([classic, ...smallRules], {most: 5}), ({rules, codes, clues}) => {
    const known = [];
    for (let asked = 0; asked < 3; asked++) {
      const fact = deduce(rules, clues, known);
      if (!fact) return;
      const provenBy = (rows) =>
        naiveFits(
          codes,
          rows.map((row) => clues[row - 1]),
        ).every((secret) => holds(fact, secret));
      expect(provenBy(fact.rows)).toBe(true);
      for (const row of fact.rows) expect(provenBy(fact.rows.filter((each) => each !== row))).toBe(false);
      known.push(fact);
      found++;
    }
  });
  expect(found).toBeGreaterThan(200);
});

test('it prefers what the player does not know yet', () => {
  const clues = cluesFor('7305', ['1246']);
  const known = [...'124'].map((digit) => ({digit, is: 'absent'}));
  expect(deduce(classic, clues, known)).toEqual({digit: '6', is: 'absent', rows: [1]});
});

test('it has nothing to say when nothing follows', () => {
  expect(deduce(classic, cluesFor('7305', ['1234']), [])).toBeUndefined();
});
