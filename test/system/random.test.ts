import {expect, test} from 'vitest';
import {dailySecret} from '../../source/system/random.js';
import {createServices} from '../../source/system/services.js';
import promised from '../fixtures/version-1/promised.json';
import {classic} from '../support/arbitrary.js';

test.each(Object.entries(promised.dailies))('the puzzle of %s is %s for good', (date, secret) => {
  expect(dailySecret(date)).toBe(secret);
});

test('secrets that are drawn in the same instant differ, and hold every digit', () => {
  const secrets = Array.from({length: 200}, () => createServices().draw(classic));
  expect(new Set(secrets).size).toBeGreaterThan(150);
  expect(new Set(secrets.map(([first]) => first)).size).toBe(10);
});
