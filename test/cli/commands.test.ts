import {describe, expect, test} from 'vitest';
import manifest from '../../package.json';
import {eventsNamed, run, runJson} from '../support/command.js';

test.each([
  ['nonsense', /"nonsense" is not a command.*daily/],
  ['EARD9XH57', /1a2b play EARD9XH57/],
  ['--colour', /--colour is not an option.*--length/],
  ['-x', /-x is not an option/],
  ['--length 0', /--length cannot be "0".*2 to 6/],
  ['--length', /--length cannot be ""/],
  ['--secret=', /0 digits/],
  ['--length -4', /--length cannot be/],
  ['--turns 1e1', /--turns cannot be "1e1"/],
  ['--digits 5-5', /at least two digits/],
  ['--length 5 --digits 1-4', /1-4 are too few for 5/],
  ['--repeats=maybe', /--repeats cannot be "maybe"/],
  ['--secret 1123', /1 is repeated/],
  ['--secret 1234 5678', /"5678" is not a command/],
  ['--preset huge', /classic, short, long, mastermind/],
  ['--lang fr', /en, zh-Hans, zh-Hant/],
  ['duel --level hard', /easy, normal, perfect/],
  ['evil --secret 1234', /--secret does not go with "1a2b evil"/],
  ['daily --length 3', /--length does not go with/],
  ['daily 2026-02-30', /not a date/],
  ['daily 2999-01-01', /has not begun anywhere/],
  ['play', /1a2b play CODE/],
  ['play 222222223', /not a challenge code/],
  ['solve 1234', /1234: .*\nWrite a row/],
  ['solve 1234=3A1B', /1234=3A1B: 3A1B is impossible/],
  ['solve --prove --length 5', /too large/],
  ['review 1234', /1234: .*\nWrite a row/],
  ['review --secret 1234', /--secret N GUESS/],
  ['daily --no-leading-zero', /does not go with/],
  ['review --secret 1234 1234 5678', /5678: This game is over/],
  ['stats now', /Usage: 1a2b stats/],
])('"%s" is a wrong call that says why', async (call, reason) => {
  const {status, stdout, stderr} = await run(call.split(' '));
  expect({status, stdout}).toEqual({status: 2, stdout: ''});
  expect(stderr).toMatch(reason);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('help and errors come in the chosen language', async () => {
  expect((await run(['-h'])).stdout).toContain('--data-dir DIR');
  expect((await run(['--help', '--lang', 'zh'])).stdout).toContain('显示本帮助');
  expect((await run(['--length', '9', '--lang', 'zh-tw'])).stderr).toContain('2 到 6 的整數');
  expect((await run(['--version'])).stdout).toBe(`${manifest.version}\n`);
});

test('flags override a preset, and the last of two wins', async () => {
  const [{rules}] = await runJson(['--preset', 'mastermind', '--turns', '3', '--turns=5', '--no-repeats']);
  expect(rules).toEqual({length: 4, digits: '1-6', repeats: false, turns: 5});
});

test('a secret keeps its leading zeros', async () => {
  expect(eventsNamed('end', await runJson(['--repeats', '--secret', '0010'], '0010'))).toMatchObject([
    {secret: '0010'},
  ]);
});

describe('solve', () => {
  test('gives the count, a best guess and its total, and lists a few', async () => {
    expect(await runJson(['solve'])).toMatchObject([{possible: 5040, exact: true, total: 26_274}]);
    expect(await runJson(['solve', '--prove', '0123=2a1b'])).toMatchObject([
      {possible: 72, exact: true, total: 240},
    ]);
    expect((await run(['solve', '1234=2A2B'])).stdout).toMatch(
      /6 numbers.*\n +1243 1324 1432 2134 3214 4231\n.*2\.50/,
    );
  });

  test('works a puzzle through', async () => {
    const puzzle = 'solve --length 3 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B'.split(' ');
    expect((await run(puzzle)).stdout).toMatch(/\n\nRow 4 has nothing right[\s\S]*\nThe secret is 042\.\n$/);
    const [{level, steps}] = await runJson(puzzle);
    expect([level, steps[0]]).toEqual([
      'easy',
      {rows: [4], level: 'easy', message: 'Row 4 has nothing right. So 7, 3 and 8 are out.'},
    ]);
  });

  test('labels an estimate', async () => {
    expect(await runJson(['solve', '--preset', 'long'])).toEqual([
      {possible: 30_240, guess: expect.any(String), exact: false, probe: false},
    ]);
  });

  test('names the rows that could be the one mistake', async () => {
    const clues = ['solve', '1234=1A2B', '5678=1A0B', '4273=3A0B', '4270=1A0B'];
    expect(await run(clues)).toMatchObject({status: 1, stdout: expect.stringContaining('row 3 or 4')});
    expect(await runJson(clues)).toMatchObject([{possible: 0, suspects: [3, 4]}]);
    expect((await run(['solve', '1234=00', '1234=01', '1234=02'])).stdout).toContain('No single row');
  });
});

describe('review', () => {
  test('adds up as it is shown', async () => {
    const {stdout} = await run('review --secret 7305 1234 5678 1290 3705 7305'.split(' '));
    expect(stdout).toContain(
      'Perfect play averages 5.21 guesses. Your choices cost 0.47, and your good luck came to +0.68.',
    );
    expect(stdout).toMatch(/Turn 3: 1290 breaks row 1\.\n.* fits every row is 0367\./);
  });

  test('handles a first-guess win, a loss, a certain secret and large rules', async () => {
    expect((await run('review --secret 7305 7305'.split(' '))).stdout).toContain(
      'good luck came to +4.21.\n',
    );
    expect((await run('review --secret 7305 --turns 1 1246'.split(' '))).stdout).toContain(
      '4.02 more from here',
    );
    expect((await run('review --length 2 --secret 73 37 73'.split(' '))).stdout).toContain(
      '37     0A2B      1',
    );
    expect((await run('review --preset long --secret 01234 56789'.split(' '))).stdout).toMatch(
      /too many numbers to grade/,
    );
  });
});

test('a challenge carries its rules and its secret to a friend', async () => {
  const {stdout, stderr} = await run(['challenge', '--preset', 'short'], '112\n012\n');
  expect(stderr).toContain('1 is repeated');
  const events = await runJson(stdout.trim().toLowerCase().split(' ').slice(1), '012');
  expect(events.slice(0, 2)).toMatchObject([{rules: {length: 3}}, {score: '3A0B'}]);
});
