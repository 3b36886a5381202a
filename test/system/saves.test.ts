import {spawnSync} from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {DataFolder} from '../../source/system/data-folder.js';
import {defaultFolder} from '../../source/system/default-folder.js';
import {readSettings, writeSettings} from '../../source/system/saves.js';
import promised from '../fixtures/version-1/promised.json';
import {classic} from '../support/arbitrary.js';
import {
  cli,
  converse,
  environment,
  eventsNamed,
  filesIn,
  run,
  runJson,
  scratchFolder,
} from '../support/command.js';

const [{code, secret}] = promised.challenges;

/** A data folder, and ways to call the command on it. */
function player() {
  const folder = scratchFolder();
  const flags = ['--data-dir', folder];
  return {
    folder,
    flags,
    play: (args, lines, env) => runJson([...args, ...flags], lines, env),
    stats: () => runJson(['stats', ...flags])[0],
    contents: () => Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(file, 'utf8')])),
  };
}

const guessesIn = (events) => eventsNamed('scored', events).map(({guess}) => guess);
const warningsIn = (events) => eventsNamed('notice', events).slice(0, -1);

test('after kill -9 the same command resumes the game, assisted mark and all', async () => {
  const {flags, play, contents} = player();
  const game = converse(['play', code, ...flags]);
  game.send('1234\nhint\n5678');
  await game.next('hint');
  await game.next('scored');
  await game.kill();
  expect(Object.values(contents()).join()).not.toContain(`"${secret}"`);

  const events = play(['play', code], [secret]);
  expect(events[0].resumed).toBe(true);
  expect(guessesIn(events)).toEqual(['1234', '5678', secret]);
  expect(eventsNamed('end', events)).toMatchObject([{turns: 3, assisted: true}]);
});

test('only a game under the same rules is resumed, and "new" gives it up', () => {
  const {play, stats} = player();
  play(['evil'], ['1234']);
  expect(play(['evil', '--turns', '9'], [])[0].resumed).toBe(false);
  expect(eventsNamed('start', play(['evil'], ['new'])).map(({resumed}) => resumed)).toEqual([true, false]);
  expect(play(['evil'], [])[0].resumed).toBe(false);
  expect(stats()).toMatchObject({played: 1, won: 0});
});

test('nothing is saved of an unplayed game, of practice, or from a pipe with no --data-dir', () => {
  const {folder, play} = player();
  play(['reverse'], []);
  play(['--secret', '1234'], ['1234', 'y', '5678']);
  run([], '1234\n', {XDG_DATA_HOME: folder, HOME: folder, LOCALAPPDATA: folder});
  expect(filesIn(folder)).toEqual([]);
});

test('two copies that resume one game both keep their moves, and it counts once', async () => {
  const {flags, play, stats, contents} = player();
  play(['evil'], ['1234']);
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
  expect(stats().played).toBe(1);
});

test('a copy that only looked in hides no later move, and brings no finished game back', async () => {
  const {folder, flags, play} = player();
  const game = converse(['evil', ...flags]);
  game.send('1234');
  await game.next('scored');
  play(['evil'], []);
  game.send('5678');
  await game.next('scored');
  await game.kill();

  expect(guessesIn(play(['evil'], ['give up']))).toEqual(['1234', '5678']);
  expect(play(['evil'], [])[0].resumed).toBe(false);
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
  expect(stats().played).toBeGreaterThanOrEqual(shown);
  expect(run(['stats', ...flags]).stderr).toBe('');
});

test.each([
  ['cut short', (text) => text.slice(0, 90)],
  ['nonsense', () => '[null]'],
  ['an illegal game', (text) => text.replace('"1234"', '"1111"')],
  ['huge', (text) => text + ' '.repeat(5_000_000)],
  ['from a newer version', (text) => text.replace('"version":1', '"version":4')],
])('files that are %s are passed over with one notice, and left as they are', (_, damage) => {
  const {folder, flags, play, contents} = player();
  play(['evil'], ['1234', 'give up', 'y', '1234']);
  for (const [file, text] of Object.entries(contents())) writeFileSync(file, damage(text));
  writeFileSync(join(folder, 'settings.json'), damage('{"version":1,"language":"en"}').slice(1));
  const before = contents();

  const events = play(['evil'], ['5678', 'possible', 'give up']);
  expect(events[0].resumed).toBe(false);
  expect(warningsIn(events).filter(({message}) => /Passed over/.test(message))).toHaveLength(1);
  expect(run(['stats', '--json', ...flags])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"played":1'),
    stderr: expect.stringMatching(/^Passed over[^\n]*\n$/),
  });
  expect(contents()).toMatchObject(before);
});

test('a folder that cannot be written costs one notice', () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  const events = runJson(['evil', '--data-dir', file], ['1234', '5678', 'give up']);
  expect(guessesIn(events)).toHaveLength(2);
  expect(warningsIn(events)).toMatchObject([{message: expect.stringContaining('Cannot save')}]);
});

test.skipIf(process.platform === 'win32')('a write that is cut short leaves the last whole save', () => {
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

  const resumed = play(args, []);
  expect(warningsIn(resumed)).toEqual([]);
  expect(guessesIn(resumed).length).toBeGreaterThan(10);
});

test("the daily puzzle counts once, and only today's counts toward the streak", () => {
  const {play, stats} = player();
  expect(play(['daily', '2000-02-29'], [promised.dailies['2000-02-29']])[0]).toMatchObject({
    mode: 'solo',
    date: '2000-02-29',
  });
  const again = play(['daily', '2000-02-29'], ['1234']);
  expect(again.map(({event}) => event)).toEqual(['start', 'scored', 'end', 'rejected', 'notice']);
  expect(stats()).toMatchObject({played: 1, won: 1, dailyStreak: 0});

  const elsewhere = runJson(['daily'], ['give up']);
  play(['daily', elsewhere[0].date], [elsewhere[1].secret]);
  expect(stats()).toMatchObject({played: 2, won: 2, dailyStreak: 1});
});

test('the daily date is the local one', () => {
  const [early, late] = ['Etc/GMT+12', 'Etc/GMT-14'].map((TZ) => runJson(['daily'], [], {TZ})[0].date);
  expect(early < late).toBe(true);
});

test('with no games yet, stats and review say so', () => {
  expect(run(['stats'])).toMatchObject({status: 0, stdout: expect.stringContaining('No finished games yet')});
  expect(run(['review'])).toMatchObject({status: 0, stdout: expect.stringContaining('No finished game')});
});

test('the files of version 1 still open, whole', () => {
  const {folder, flags, play, stats} = player();
  cpSync('test/fixtures/version-1/data', folder, {recursive: true});
  expect(stats()).toMatchObject({played: 3, won: 2, assisted: 1});
  expect(play(['review'], [])[0].turns.map(({guess}) => guess)).toEqual(['1234', '5678', '7305']);
  expect(guessesIn(play(['duel', '--level', 'perfect'], []))).toEqual(['1234', '0123']);
  expect(play(['reverse'], [])).toMatchObject([
    {resumed: true},
    {score: '0A2B'},
    {event: 'guess', turn: 2},
    {event: 'notice'},
  ]);
  expect(run(['play', promised.challenges[1].code, ...flags]).stdout).toMatch(/已接續[\s\S]*1122 +2A0B\n/);
  expect(run(['stats', '--lang', 'en', ...flags])).toMatchObject({
    stdout: expect.stringContaining('3 games'),
    stderr: '',
  });
});

test('an unfinished save that went another way than a finished copy is resumed, not deleted', () => {
  const {play, contents} = player();
  play(['evil'], ['1234']);
  const [[file, text]] = Object.entries(contents());
  play(['evil'], ['give up']);
  writeFileSync(file, text.replace('"1234"', '"5678"'));
  expect(guessesIn(play(['evil'], []))).toEqual(['5678']);
});

test('stats lists the latest ten games in 24 rows, and review opens any game by its number', () => {
  const {flags, play, stats} = player();
  for (const mode of [[], ['--preset', 'mastermind'], ['--strict'], ['duel', '--secret', '1234']])
    play(mode, ['give up', 'y', 'give up']);
  play(
    ['evil'],
    [...'45678'].flatMap((digit) => [`123${digit}`, 'new']),
  );
  expect(stats().recent.map(({number}) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(stats().recent[0]).toEqual({
    number: 1,
    cost: null,
    mode: 'evil',
    rules: classic,
    date: expect.any(String),
    result: 'lost',
    turns: 1,
  });
  expect(run(['stats', ...flags]).stdout.split('\n').length).toBeLessThanOrEqual(24);
  expect(play(['review', '--game', '2'], [])[0].turns[0].guess).toBe('1237');
  expect(run(['review', '--game', '12', ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('1 to 11'),
  });
});

test('the files of version 2 still open, whole', () => {
  const {folder, play, stats} = player();
  cpSync('test/fixtures/version-2/data', folder, {recursive: true});
  expect(stats().recent).toMatchObject([{rules: {leadingZero: false}, result: 'won', turns: 2}]);
  expect(eventsNamed('end', play(['versus'], ['1234']))).toMatchObject([
    {winner: 'player2', secrets: ['1234', '5678']},
  ]);
  expect(play(['assist'], [])).toMatchObject([
    {resumed: true},
    {guess: '1234', score: '1A2B'},
    {possible: 216},
    {},
  ]);
});

test('a game that the first release can play is still saved in its format', () => {
  const {play, contents} = player();
  play(['evil'], ['1234', 'hint']);
  play(['evil', '--no-leading-zero'], ['1234']);
  expect(
    Object.values(contents())
      .map((text) => JSON.parse(text).version)
      .sort(),
  ).toEqual([1, 2]);
});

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
])('a rename that is refused %s', (_, platform, times, notices) => {
  const {play, stats} = player();
  expect(warningsIn(play(['play', code], [secret], refusing(times, platform)))).toHaveLength(notices);
  expect(stats()).toMatchObject({played: 1, won: 1});
});

test('an ending that cannot be written leaves the unfinished save in place', () => {
  const {folder, play} = player();
  play(['play', code], ['1234']);
  writeFileSync(join(folder, 'finished'), 'in the way');
  play(['play', code], [secret]);
  expect(guessesIn(play(['play', code], []))).toEqual(['1234']);
});

test('saving one setting keeps the others', () => {
  const folder = new DataFolder(scratchFolder());
  writeSettings(folder, {language: 'zh-Hant'});
  writeSettings(folder, {motion: false});
  expect(readSettings(folder)).toEqual({language: 'zh-Hant', motion: false});
});

test("old drafts are removed, and neither a new one nor anyone else's file is", () => {
  const {folder, play} = player();
  mkdirSync(join(folder, 'playing'));
  const files = ['settings.json.7.tmp', 'playing/a.json.7.tmp', 'notes.tmp', 'playing/b.json.8.tmp'].map(
    (name) => join(folder, name),
  );
  for (const file of files) writeFileSync(file, '');
  for (const file of files.slice(0, 3)) utimesSync(file, 0, 0);
  play([], []);
  expect(files.map((file) => existsSync(file))).toEqual([false, false, true, true]);
});

test('a challenge counts once, with --strict or without, and says when it will not', () => {
  const {play, stats} = player();
  play(['play', code], ['1234']);
  const resumed = play(['play', code, '--strict'], ['give up']);
  expect([resumed[0].resumed, resumed[1].message]).toEqual([true, expect.stringContaining('--strict')]);
  expect(play(['play', code, '--strict'], [secret])[1].message).toContain('will not count');
  expect(stats()).toMatchObject({played: 1, won: 0});
});

test.skipIf(process.platform !== 'linux')(
  'a relative XDG_DATA_HOME is ignored, and no home is no failure',
  () => {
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
      expect(run(args, '', {XDG_DATA_HOME: '', NODE_OPTIONS: `--require ${file}`})).toMatchObject({
        status: 0,
        stderr: '',
      });
  },
);

test('settings that could not be written are all saved a second later, in a private folder', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const root = join(scratchFolder(), 'data');
  writeFileSync(root, 'in the way');
  const folder = new DataFolder(root);
  writeSettings(folder, {motion: false});
  writeSettings(folder, {ascii: true});
  rmSync(root);
  vi.advanceTimersByTime(1000);
  expect(readSettings(new DataFolder(root))).toEqual({motion: false, ascii: true});
  if (process.platform !== 'win32') expect(statSync(root).mode & 0o777).toBe(0o700);
});

test('a setting with an unknown value loses only itself, and stays in the file', () => {
  const root = scratchFolder();
  const later = {version: 1, language: 'ja', mouse: 'wheel', motion: false, theme: 'sepia'};
  writeFileSync(join(root, 'settings.json'), JSON.stringify(later));
  const folder = new DataFolder(root);
  writeSettings(folder, {ascii: true});
  expect([readSettings(folder), folder.takeWarnings()]).toEqual([{motion: false, ascii: true}, []]);
  expect(JSON.parse(readFileSync(join(root, 'settings.json'), 'utf8'))).toEqual({...later, ascii: true});
});

test('settings in a newer format are left as they are', () => {
  const root = scratchFolder();
  writeFileSync(join(root, 'settings.json'), '{"version":2,"motion":false}');
  const folder = new DataFolder(root);
  writeSettings(folder, {ascii: true});
  expect([readSettings(folder), folder.takeWarnings()]).toMatchObject([{}, [{kind: 'unreadable'}]]);
  expect(readFileSync(join(root, 'settings.json'), 'utf8')).toBe('{"version":2,"motion":false}');
});
