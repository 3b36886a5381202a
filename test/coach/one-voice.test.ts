// Games in which the coach once contradicted itself, or said what was not so, as a player reads them.

import {expect, test} from 'vitest';
import {eventAsText} from '../../source/line/plain.js';
import {draw, size} from '../support/app.js';
import {classic} from '../support/arbitrary.js';
import {eventsNamed, run, runJson} from '../support/command.js';
import {cluesFor, naiveCodes, naiveFits, naiveGroups, naiveScore} from '../support/naive.js';
import {createTestStore} from '../support/store.js';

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

const reviewOf = async (secret, guesses) =>
  (await run(['review', '--secret', secret, ...guesses.split(' ')])).stdout;

test('a game with mistakes in its figures is not praised', async () => {
  const said = await reviewOf('0129', '0123 0124 0125 0126 0127 0128 0129');
  expect(said).toMatch(/Turn \d: 012\d fits, but tells few of the \d+ numbers apart/);
  expect(said).not.toContain('Well played');
});

test.each([
  ['4970', '0123 4567 4185 4690 4296 4970', '4185'],
  ['1347', '1234 5678 1529 1347', '1529'],
])('against %s, a forgotten row is no test', async (secret, guesses, forgetful) => {
  expect(await reviewOf(secret, guesses)).toMatch(new RegExp(`${forgetful} +\\dA\\dB +breaks row 1`));
});

test('a broken row that cost little is said to have', async () => {
  expect(await reviewOf('1347', '1234 5678 1529 1347')).toContain(
    'Turn 3: 1529 breaks row 1, though that cost little.',
  );
});

test('a win in four after the usual sweep is praised, in one sentence without decimals', async () => {
  const said = await reviewOf('1073', '1234 5678 1629 1073');
  expect(said).toMatch(/5678 +1A0B +test/);
  expect(said).toMatch(/\nWell played[^.\n]*\.\n$/);
});

test('the second lesson counts what each guess could leave, and lists the numbers in their groups', async () => {
  const guesses = '5203 1340 7395 2397 7356 9385 7590';
  const said = await reviewOf('7590', guesses);
  const lesson =
    /Turn 4: 2397 fits, but tells few of the 9 numbers apart\.\nAfter it, 7 could still be left\. After (?:the test )?(\d{4}), no more than 2\./;
  const [, better] = lesson.exec(said);
  const left = naiveFits(naiveCodes(classic), cluesFor('7590', guesses.split(' ').slice(0, 3)));
  for (const guess of ['2397', better])
    for (const group of naiveGroups(left, guess))
      expect(said).toContain(`  ${naiveScore(group[0], guess)}  ${group.join(', ')}\n`);
});

test('a retry of the second lesson lists the numbers, and its verdict counts what the guess would leave', async () => {
  const game = '5203 / 1340 / 7395 / 2397 / 7356 / 9385 / 7590 / retry';
  const said = await answerTo('--secret 7590', game);
  const numbers = /Find a guess that tells these apart: (.*?)\./.exec(said)[1].split(', ');
  const rows = [...said.matchAll(/(\d{4}) +(\dA\dB)/g)].map(([, guess, score]) => ({guess, score}));
  expect(numbers).toEqual(naiveFits(naiveCodes(classic), rows));

  const session = createTestStore({secret: '7590'});
  await session.send(...game.split(' / '));
  const left = naiveFits(naiveCodes(classic), session.game().given);
  const guess = left.find((each) => each !== session.game().boards[0].secret);
  await session.send(guess);
  const most = Math.max(...naiveGroups(left, guess).map(({length}) => length));
  expect(eventAsText(session.last('verdict'), session.state()).join()).toMatch(
    new RegExp(`at most ${most} of the 9 numbers|After it, ${most} could still be left`),
  );
});

test('a guess that a hint gave is never the lesson', async () => {
  const said = await answerTo('--secret 7590', '5203 / 1340 / 7395 / hint 2397 / 2397 / 7590 / review');
  expect(said).toMatch(/2397 .*(mistake|blunder)/);
  expect(said).not.toMatch(/Turn 4|Well played/);
});

test('the sentence under the figures gives luck as its column does', async () => {
  const said = await reviewOf('7590', '5203 1340 7395 2397 7356 9385 7590');
  const sum = [...said.matchAll(/\d\.\d\d +([+-]?\d\.\d\d)$/gm)].reduce(
    (total, [, luck]) => total + Number(luck),
    0,
  );
  expect(Number(/your bad luck came to (-\d\.\d\d)/.exec(said)[1])).toBeCloseTo(sum, 1);
});

test.each([
  ['--secret 0512', '3860 / 1324 / 2156 / 5218 / check ____', /Try its 5 in 1st place/],
  [
    '--secret 0512',
    '3860 / 1324 / 2156 / 5218 / check 5___',
    /Row 1 needs 1B, but then row 3 or 4 could not be filled\./,
  ],
  ['--preset mastermind --secret 1213', '5263 / hint 1_11', /Take back the 1 in 4th place\./],
  [
    '--preset mastermind --secret 2246',
    '2314 / 6325 / 2646 / hint 524_',
    /^_24_ {2}No number that fits has all/,
  ],
  ['assist --preset mastermind', '5266 1A0B / hint 2__2', /^(?!.*has its 2)/s],
  [
    'assist --preset mastermind',
    '5435 0A0B / 1216 1A1B / check 66__',
    /Row 2 needs 1A\. Try its 6 in 4th place\./,
  ],
  ['assist --preset short', '487 0A2B / 728 1A1B / 248 1A0B / check _4_', /would give row 3 too many/],
])('with %s, the answer to %s is true', async (flags, lines, sentence) => {
  expect(await answerTo(flags, lines)).toMatch(sentence);
});

test('on the full screen, the check names three picks at most', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...'1234', 'enter', 'c');
  expect(draw(session, size(160, 50))).toContain('Try its 2, 3 or 4 in 1st place.');
});
