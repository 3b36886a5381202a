// Games in which the coach once contradicted itself, or said what was not so, as a player reads them.

import {expect, test} from 'vitest';
import {eventsNamed, run, runJson} from '../support/command.js';

/** All that line mode says to the last of these lines. */
async function answerTo(flags, lines) {
  const said = (input) =>
    run(flags.split(' '), input.join('\n')).then(({stdout}) => stdout.replace(/Goodbye!\n$/, ''));
  const input = lines.split(' / ');
  return (await said(input)).slice((await said(input.slice(0, -1))).length);
}

test('where the best number that fits would be weak, the hint is a test, and says why in numbers left', async () => {
  const lines = '0123 / 0234 / 1025 / hint / hint';
  expect(await answerTo('--secret 1327', lines)).toMatch(
    /^Try \d{4}.* It is a test.* at most \d+ of the \d+ numbers\. The best number that fits, 1063, could leave \d+\./,
  );
  const hint = eventsNamed('hint', await runJson(['--secret', '1327'], lines.split(' / '))).at(-1);
  expect([hint.probe, hint.build]).toEqual([true, undefined]);
});

test('in assist, a score on its own goes to the number that was given last', async () => {
  const lines = ['1234 0A1B', '5678 0A1B', 'hint', 'hint'];
  const events = await runJson(['assist'], [...lines, '1A1B']);
  const {guess, build} = eventsNamed('hint', events).at(-1);
  const built = build.at(-1).draft;
  expect([guess === built, eventsNamed('scored', events).at(-1).guess]).toEqual([false, guess]);
  expect(await answerTo('assist', [...lines, '3A0B'].join(' / '))).toContain(`${built}  3A0B`);
});

test('a draft that leads nowhere is not said to lead anywhere', async () => {
  const said = await answerTo('--secret 0637', '6285 / 7409 / 6391 / 1423 / 8946 / 9715 / hint _1__');
  expect(said).toContain('No number that fits has all the picks of _1__.');
  expect(said).not.toContain('Your draft');
});

test('a draft is set aside only if nothing that it can become keeps the chance to win', async () => {
  const said = await answerTo('--secret 4217', '5948 / 1360 / 3582 / 1678 / 6385 / hint _2_7');
  expect(said).toContain('4217 fits every row');
  expect(said).not.toContain('chance to win');
});

test('a hint that builds a poor guess from a draft says so', async () => {
  expect(await answerTo('--secret 7590', '5203 / 1340 / 7395 / hint 2397')).toMatch(
    /But it could leave 7 of the 9 numbers, where \d{4} would leave no more than 2\./,
  );
});
