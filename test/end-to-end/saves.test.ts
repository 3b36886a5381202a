import {spawnSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {defaultFolder} from '../../source/system/default-folder.js';
import promised from '../fixtures/version-1/promised.json';
import {classic} from '../support/arbitrary.js';
import {
  cli,
  converse,
  environment,
  eventsNamed,
  filesIn,
  guessesIn,
  player,
  run,
  runBuilt,
  runJson,
  scratchFolder,
  warningsIn,
} from '../support/command.js';
import {naiveCodes, naiveFits} from '../support/naive.js';
import {openGame} from '../support/terminal.js';

const [{code, secret}] = promised.challenges;

test('after kill -9 the same command resumes the game, assisted mark and all', async () => {
  const {flags, play, contents} = player();
  const game = converse(['play', code, ...flags]);
  game.send('1234\nhint\n5678');
  await game.next('hint');
  await game.next('scored');
  await game.kill();
  expect(Object.values(contents()).join()).not.toContain(`"${secret}"`);

  const events = await play(['play', code], [secret]);
  expect(events[0].resumed).toBe(true);
  expect(guessesIn(events)).toEqual(['1234', '5678', secret]);
  expect(eventsNamed('end', events)).toMatchObject([{turns: 3, assisted: true}]);
});

test('two copies that resume one game both keep their moves, and it counts once', async () => {
  const {flags, play, stats, contents} = player();
  await play(['evil'], ['1234']);
  const copies = [];
  for (const guess of ['5678', '9012']) {
    const copy = converse(['evil', ...flags]);
    expect(await copy.next('start')).toMatchObject({resumed: true});
    copies.push([copy, guess]);
  }
  for (const [copy, guess] of copies) copy.send(`${guess}\ngive up`);
  await Promise.all(copies.map(([copy]) => copy.next('end')));
  expect(
    Object.values(contents())
      .map((text) => /5678|9012/.exec(text.split('"moves"')[1])[0])
      .sort(),
  ).toEqual(['5678', '9012']);
  expect((await stats()).played).toBe(1);
});

test('a copy that only looked in hides no later move, and brings no finished game back', async () => {
  const {folder, flags, play} = player();
  const game = converse(['evil', ...flags]);
  game.send('1234');
  await game.next('scored');
  await play(['evil'], []);
  game.send('5678');
  await game.next('scored');
  await game.kill();

  expect(guessesIn(await play(['evil'], ['give up']))).toEqual(['1234', '5678']);
  expect((await play(['evil'], []))[0].resumed).toBe(false);
  expect(filesIn(folder)).toHaveLength(1);
});

test('two writers that are killed again and again lose no game that they showed', async () => {
  const {flags, stats} = player();
  let shown = 0;
  const writers = ['7', '9'].map(async (turns) => {
    for (let kills = 0; kills < 4; kills++) {
      const game = converse(['--turns', turns, ...flags]);
      game.send('give up\nnew\n'.repeat(200));
      for (let games = 0; games < 5; games++, shown++) await game.next('end');
      await game.kill();
    }
  });
  await Promise.all(writers);
  expect((await stats()).played).toBeGreaterThanOrEqual(shown);
  expect((await run(['stats', ...flags])).stderr).toBe('');
});

test.skipIf(process.platform === 'win32')(
  'a write that is cut short leaves the last whole save',
  async () => {
    const {flags, play} = player();
    const args = ['play', promised.challenges[2].code];
    const guesses = Array.from({length: 40}, (_, index) => `${100_000 + index}`);
    // No file may pass 1,024 bytes, as if the disk had filled.
    const limited = [
      '-c',
      'trap "" XFSZ; ulimit -f 1; exec "$@"',
      'bash',
      process.execPath,
      cli,
      ...args,
      ...flags,
    ];
    const {stdout} = spawnSync('bash', limited, {
      input: guesses.join('\n'),
      env: environment(),
      encoding: 'utf8',
    });
    expect(stdout.match(/Cannot save/g)).toHaveLength(1);
    expect(stdout).toContain('40/99');

    const resumed = await play(args, []);
    expect(warningsIn(resumed)).toEqual([]);
    expect(guessesIn(resumed).length).toBeGreaterThan(10);
  },
);

test('the daily date is the local one', async () => {
  const [early, late] = await Promise.all(
    ['Etc/GMT+12', 'Etc/GMT-14'].map(async (TZ) => (await runJson(['daily'], [], {TZ}, runBuilt))[0].date),
  );
  expect(early < late).toBe(true);
});

test.skipIf(process.platform !== 'linux')(
  'a relative XDG_DATA_HOME is ignored, and no home is no failure',
  async () => {
    vi.stubEnv('XDG_DATA_HOME', 'relative');
    vi.stubEnv('HOME', '/home/someone');
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(defaultFolder()).toBe('/home/someone/.local/share/1a2b');

    const file = join(scratchFolder(), 'homeless.cjs');
    writeFileSync(
      file,
      "require('os').homedir = () => { throw new Error('ENOENT') }; require('module').syncBuiltinESMExports();",
    );
    for (const args of [['--version'], ['stats'], []])
      expect(runBuilt(args, '', {XDG_DATA_HOME: '', NODE_OPTIONS: `--require ${file}`})).toMatchObject({
        status: 0,
        stderr: '',
      });
  },
);

/** Node options under which a file system call fails as on Windows, so many times. */
function refusing(times, platform) {
  const file = join(scratchFolder(), 'refuse.cjs');
  writeFileSync(
    file,
    `const fs = require('fs'); const {renameSync} = fs; let left = ${times};
    Object.defineProperty(process, 'platform', {value: '${platform}'});
    fs.rmSync = () => process.abort();
    fs.renameSync = (...paths) => { if (left-- > 0) throw Object.assign(new Error(), {code: 'EPERM'}); renameSync(...paths); };
    require('module').syncBuiltinESMExports();`,
  );
  return {NODE_OPTIONS: `--require ${JSON.stringify(file)}`};
}

test.each([
  ['for a moment on Windows is tried again, with no notice', 'win32', 3, 0],
  ['for longer is made good on leaving', 'win32', 8, 1],
  ['on Linux is not waited for', 'linux', 1, 1],
])('a rename that is refused %s', async (_, platform, times, notices) => {
  const {play, stats} = player(runBuilt);
  expect(warningsIn(await play(['play', code], [secret], refusing(times, platform)))).toHaveLength(notices);
  expect(await stats()).toMatchObject({played: 1, won: 1});
});

test('a puzzle that one copy took a hint in and another solved is not resumed', async () => {
  const {flags, play} = player();
  const hinted = converse(['puzzle', ...flags]);
  const {given} = await hinted.next('start');
  const solving = converse(['puzzle', ...flags]);
  await solving.next('start');
  hinted.send('hint');
  await hinted.next('hint');
  solving.send(naiveFits(naiveCodes(classic), given)[0]);
  await solving.next('end');
  expect((await play(['puzzle'], []))[0].resumed).toBe(false);
});

/** A window that has opened, and played these guesses. */
async function windowOn(args, ...guesses) {
  const game = converse(args);
  game.start = await game.next('start');
  for (const guess of guesses) {
    game.send(guess);
    await game.next('scored');
  }
  return game;
}

test("four windows that play five games each never take over one another's, and all twenty count", async () => {
  const {flags, stats} = player();
  const windows = await Promise.all([1, 2, 3, 4].map(() => windowOn(['evil', ...flags])));
  for (let round = 0; round < 5; round++) {
    for (const game of windows) game.send('1234');
    for (const game of windows) await game.next('scored');
    for (const game of windows) {
      game.send('give up\ny');
      expect(await game.next('start')).toMatchObject({resumed: false});
    }
  }
  expect((await stats()).played).toBe(20);
});

test('playing again opens a game whose window was killed, or that was left for another', async () => {
  const {flags} = player();
  const [own, killed] = [await windowOn(['evil', ...flags]), await windowOn(['evil', ...flags], '5678')];
  await killed.kill();
  own.send('give up\ny');
  expect([await own.next('start'), await own.next('scored')]).toMatchObject([
    {resumed: true},
    {guess: '5678'},
  ]);

  const leaving = await openGame(['evil', '--turns', '9', ...flags]).shows('q quit');
  const waiting = await windowOn(['evil', '--turns', '9', ...flags]);
  leaving.type('9012\r\x1b');
  await leaving.shows('Menu');
  leaving.type('\x1b[A\r');
  await leaving.shows('Guess 1 is');
  waiting.send('give up\ny');
  expect([await waiting.next('start'), await waiting.next('scored')]).toMatchObject([
    {resumed: true},
    {guess: '9012'},
  ]);
});

test('the copy that has got furthest is resumed, though another was saved later', async () => {
  const {flags, play} = player();
  const first = await windowOn(['evil', ...flags], '1234');
  const second = await windowOn(['evil', ...flags]);
  first.send('5678\n9012');
  await first.next('scored');
  await first.next('scored');
  await first.kill();
  second.send('hint');
  await second.next('hint', 'notice');
  await second.kill();

  const events = await play(['evil'], ['give up', 'y']);
  expect(guessesIn(events)).toEqual(['1234', '5678', '9012']);
  expect(eventsNamed('start', events).map(({resumed}) => resumed)).toEqual([true, false]);
});
