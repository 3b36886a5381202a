import {expect, onTestFinished, test, vi} from 'vitest';
import {Pace, readingTime} from '../../source/system/pace.js';
import {eventsNamed, filesIn, player, run, runJson, scratchFolder} from '../support/command.js';
import {naiveScore} from '../support/naive.js';

const demo = (args) => ['demo', '--speed', '100', ...args.split(' ').filter(Boolean)];
const rowsOf = (events) => eventsNamed('scored', events).map(({guess, score}) => `${guess}=${score}`);

test('line mode tells the same story', async () => {
  const {stdout} = await run(demo(''));
  expect(stdout).toMatch(
    /Demo.*> 1234\n.*> check 7__5\n.*Try its 3 in 2nd.*> 7305\n.*You win!.*Turn 4: 7036 breaks row 1/s,
  );
  expect(stdout).not.toContain('Practice');
});

test('given steps are played as people write them, under any rules', async () => {
  const events = await runJson(demo('--length 3 --repeats --secret 717 １２３ HINT m 提示 771 717 review'));
  expect(rowsOf(events)).toEqual(['123=0A1B', '771=1A2B', '717=3A0B']);
  expect(events.map(({event}) => event).join(' ')).toMatch(
    /^start scored hint \w+ hint scored scored end review/,
  );
});

test.each(['--secret 7305', '--secret 7305 --strict', '--secret 1122 --preset mastermind'])(
  'with no steps, as in %s, the solver plays',
  async (args) => {
    const secret = args.split(' ')[1];
    const scored = eventsNamed('scored', await runJson(demo(args)));
    expect(scored.at(-1).guess).toBe(secret);
    expect(scored.length).toBeLessThanOrEqual(7);
    for (const {guess, score} of scored) expect(score).toBe(naiveScore(secret, guess));
  },
);

test('a game of your own is replayed as stats numbers it, even against the evil host', async () => {
  const folder = ['--data-dir', scratchFolder()];
  const played = [
    await runJson(['evil', '--turns', '2', ...folder], ['1234', '5678']),
    await runJson(['play', 'EARD9XH57', ...folder], ['1246', 'h', '7305']),
  ];
  const before = filesIn(folder[1]);
  expect(rowsOf(await runJson([...demo('--game 2'), ...folder]))).toEqual(rowsOf(played[0]));
  expect(rowsOf(await runJson([...demo('--game 1'), ...folder]))).toEqual(['1246=0A0B', '7305=4A0B']);
  expect(filesIn(folder[1])).toEqual(before);
});

test.each([
  ['--secret 7305 1234 1234', 'Step 2, "1234": You already guessed that'],
  ['--secret 7305 123', 'Step 1, "123": That has 3 digits'],
  ['--secret 7305 --strict 1234 1235', 'Step 2, "1235": 1235 breaks row 1'],
  ['--secret 7305 share', 'A step is a guess, a draft with gaps, hint, more or review.'],
  ['--secret 7305 7_7_', 'Step 1, "7_7_": 7 is repeated'],
  ['--secret 7305 1234 review', 'A review can only be the last step'],
  ['--secret 7305 7305 review review', 'Step 2, "review": A review can only be the last step'],
  ['--secret 7305 --turns 1 1234 hint', 'The game is over by then.'],
  ['1234', 'demo takes nothing'],
  ['--length 3', 'demo takes nothing'],
  ['--game 1 --secret 7305', 'demo takes nothing'],
  ['--game 1', 'there is none yet'],
  ['--speed 0.24', 'a number from 0.25 to 100'],
  ['--speed 101', 'a number from 0.25 to 100'],
  ['--speed fast', 'a number from 0.25 to 100'],
])('demo %s is refused before anything is shown', async (args, message) => {
  expect(await run(demo(args))).toEqual({status: 2, stdout: '', stderr: expect.stringContaining(message)});
});

test('no wait ends during a pause, and speed divides them all', async () => {
  vi.useFakeTimers({toFake: ['setTimeout', 'Date'], now: 0});
  onTestFinished(() => void vi.useRealTimers());
  const pace = new Pace(4);
  pace.togglePause();
  const wait = pace.waitFor('hold').then(() => 'ended');
  await vi.runAllTimersAsync();
  expect(await Promise.race([wait, new Promise((resolve) => setImmediate(resolve, 'paused'))])).toBe(
    'paused',
  );
  pace.togglePause();
  expect([await wait, Date.now()]).toEqual(['ended', 500]);
});

test('a pause grows with the words that are new, in any language, up to a limit', () => {
  const after = (text) => readingTime('Turn 1 of 8', `Turn 2 of 8 ${text}`);
  expect(after('│ 1234 ▀▀█ \x1b[1m')).toBe(after(''));
  expect(after('So 1 and 2 are out.')).toBe(after('') + 11 * 50);
  expect(after('不在答案里')).toBe(after('') + 15 * 50);
  expect(after('word '.repeat(1000))).toBe(7000);
});

test('a step of a hint is left time to read, even in the words of the step before', async () => {
  vi.useFakeTimers({toFake: ['setTimeout', 'Date'], now: 0});
  onTestFinished(() => void vi.useRealTimers());
  const pace = new Pace(1);
  const ends = [];
  for (const [text, news] of [
    ['Then 4 and 6 are in.'],
    ['Then 1 and 8 are in.', 'step'],
    ['Then 2 and 3 are in.'],
  ]) {
    await Promise.all([pace.read(text, news), vi.runAllTimersAsync()]);
    ends.push(Date.now());
  }
  expect(ends).toEqual([3500, 7000, 7900]);
});

test('a game of your own is replayed with the hints that were taken, and its review', async () => {
  const {flags, play} = player();
  const taken = await play(
    ['play', 'EARD9XH57'],
    ['1234', '5678', '1290', 'hint', 'more', 'hint', 'check 3705', '3705', 'give up', 'review'],
  );
  const shown = await runJson([...demo('--game 1 review'), ...flags]);
  const told = (events) => events.filter(({event}) => !['start', 'checked'].includes(event));
  expect(told(shown)).toEqual(told(taken));
  expect(eventsNamed('hint', shown).length).toBeGreaterThan(1);
});

test.each([
  ['row', 'word '.repeat(100), 4500],
  ['row', '', 2000],
  [undefined, 'word '.repeat(100), 7000],
])('the wait after a %s is what a reader needs of it', async (news, text, time) => {
  vi.useFakeTimers({toFake: ['setTimeout', 'Date'], now: 0});
  onTestFinished(() => void vi.useRealTimers());
  const pace = new Pace(1);
  void pace.read('');
  const ended = pace.read(text, news).then(Date.now);
  await vi.runAllTimersAsync();
  expect(await ended).toBe(time);
});
