import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import {basename, dirname, join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {DataFolder} from '../../source/system/data-folder.js';
import {readSettings, Saves, writeSettings} from '../../source/system/saves.js';
import {createServices} from '../../source/system/services.js';
import promised from '../fixtures/version-1/promised.json';
import {classic} from '../support/arbitrary.js';
import {
  eventsNamed,
  filesIn,
  guessesIn,
  player,
  run,
  runJson,
  scratchFolder,
  warningsIn,
} from '../support/command.js';
import {cluesOf} from '../support/naive.js';
import {createTestStore, typing} from '../support/store.js';

const [{code, secret}] = promised.challenges;
const lockRows = ['682=1A0B', '614=0A1B', '206=0A2B', '738=0A0B', '780=0A1B'];

test('only a game under the same rules is resumed, and "new" gives it up', async () => {
  const {play, stats} = player();
  await play(['evil'], ['1234']);
  expect((await play(['evil', '--turns', '9'], []))[0].resumed).toBe(false);
  expect(eventsNamed('start', await play(['evil'], ['new'])).map(({resumed}) => resumed)).toEqual([
    true,
    false,
  ]);
  expect((await play(['evil'], []))[0].resumed).toBe(false);
  expect(await stats()).toMatchObject({played: 1, won: 0});
});

test('nothing is saved of an unplayed game, of practice, or from a pipe with no --data-dir', async () => {
  const {folder, play} = player();
  await play(['reverse'], []);
  await play(['--secret', '1234'], ['1234', 'y', '5678']);
  await run([], '1234\n', {XDG_DATA_HOME: folder, HOME: folder, LOCALAPPDATA: folder});
  expect(filesIn(folder)).toEqual([]);
});

test.each([
  ['cut short', (text) => text.slice(0, 90)],
  ['nonsense', () => '[null]'],
  ['an illegal game', (text) => text.replace('"1234"', '"1111"')],
  ['huge', (text) => text + ' '.repeat(5_000_000)],
  ['from a newer version', (text) => text.replace(/"version":\d/, '"version":99')],
])('files that are %s are passed over with one notice, and left as they are', async (_, damage) => {
  const {folder, flags, play, contents} = player();
  await play(['evil'], ['1234', 'give up', 'y', '1234']);
  for (const [file, text] of Object.entries(contents())) writeFileSync(file, damage(text));
  writeFileSync(join(folder, 'settings.json'), damage('{"version":1,"language":"en"}').slice(1));
  const before = contents();

  const events = await play(['evil'], ['5678', 'give up']);
  expect(events[0].resumed).toBe(false);
  expect(warningsIn(events).filter(({message}) => /Passed over/.test(message))).toHaveLength(1);
  expect(await run(['stats', '--json', ...flags])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"played":1'),
    stderr: expect.stringMatching(/^Passed over[^\n]*\n$/),
  });
  expect(contents()).toMatchObject(before);
});

test('a folder that cannot be written costs one notice', async () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  const events = await runJson(['evil', '--data-dir', file], ['1234', '5678', 'give up']);
  expect(guessesIn(events)).toHaveLength(2);
  expect(warningsIn(events)).toMatchObject([{message: expect.stringContaining('Cannot save')}]);
});

test("the daily puzzle counts once, and only today's counts toward the streak", async () => {
  const {play, stats} = player();
  expect((await play(['daily', '2000-02-29'], [promised.dailies['2000-02-29']]))[0]).toMatchObject({
    mode: 'solo',
    date: '2000-02-29',
  });
  const again = await play(['daily', '2000-02-29'], ['1234']);
  expect(again.map(({event}) => event)).toEqual(['start', 'scored', 'end', 'rejected', 'notice']);
  expect(await stats()).toMatchObject({played: 1, won: 1, dailyStreak: 0});

  const elsewhere = await runJson(['daily'], ['give up']);
  await play(['daily', elsewhere[0].date], [elsewhere[1].secret]);
  expect(await stats()).toMatchObject({played: 2, won: 2, dailyStreak: 1});
});

test('with no games yet, stats and review say so', async () => {
  expect(await run(['stats'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No finished games yet'),
  });
  expect(await run(['review'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No finished game'),
  });
});

test('the files of version 1 still open, whole', async () => {
  const {folder, flags, play, stats} = player();
  cpSync('test/fixtures/version-1/data', folder, {recursive: true});
  expect(await stats()).toMatchObject({played: 3, won: 2, assisted: 1});
  expect((await play(['review'], []))[0].turns.map(({guess}) => guess)).toEqual(['1234', '5678', '7305']);
  expect(guessesIn(await play(['duel', '--level', 'perfect'], []))).toEqual(['1234', '0123']);
  expect(await play(['reverse'], [])).toMatchObject([
    {resumed: true},
    {score: '0A2B'},
    {event: 'guess', turn: 2},
    {event: 'notice'},
  ]);
  expect((await run(['play', promised.challenges[1].code, ...flags])).stdout).toMatch(
    /已接續[\s\S]*1122 +2A0B\n/,
  );
  expect(await run(['stats', '--lang', 'en', ...flags])).toMatchObject({
    stdout: expect.stringContaining('3 games'),
    stderr: '',
  });
});

test('once a game has ended, a copy of it that went another way does not come back', async () => {
  const {play, contents} = player();
  await play(['evil'], ['1234']);
  const [[file, text]] = Object.entries(contents());
  await play(['evil'], ['give up']);
  writeFileSync(file, text.replace('"1234"', '"5678"'));
  expect((await play(['evil'], []))[0].resumed).toBe(false);
});

test('stats lists the latest ten games in 24 rows, and review opens any game by its number', async () => {
  const {flags, play, stats} = player();
  for (const mode of [[], ['--preset', 'mastermind'], ['--strict'], ['duel', '--secret', '1234']])
    await play(mode, ['give up', 'y', 'give up']);
  await play(
    ['evil'],
    [...'45678'].flatMap((digit) => [`123${digit}`, 'new']),
  );
  expect((await stats()).recent.map(({number}) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect((await stats()).recent[0]).toEqual({
    number: 1,
    cost: null,
    mode: 'evil',
    rules: classic,
    date: expect.any(String),
    result: 'lost',
    turns: 1,
  });
  expect((await run(['stats', ...flags])).stdout.split('\n').length).toBeLessThanOrEqual(24);
  expect((await play(['review', '--game', '2'], []))[0].turns[0].guess).toBe('1237');
  expect(await run(['review', '--game', '12', ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('1 to 11'),
  });
});

test('the files of version 2 still open, whole', async () => {
  const {folder, play, stats} = player();
  cpSync('test/fixtures/version-2/data', folder, {recursive: true});
  expect((await stats()).recent).toMatchObject([{rules: {leadingZero: false}, result: 'won', turns: 2}]);
  expect(eventsNamed('end', await play(['versus'], ['1234']))).toMatchObject([
    {winner: 'player2', secrets: ['1234', '5678']},
  ]);
  expect(await play(['assist'], [])).toMatchObject([
    {resumed: true},
    {guess: '1234', score: '1A2B'},
    {possible: 216},
    {},
  ]);
});

test('the files of version 4 still open, whole', async () => {
  const {folder, play} = player();
  cpSync('test/fixtures/version-4/data', folder, {recursive: true});
  const events = await play(['puzzle', ...lockRows.toReversed()], ['042']);
  expect(events[0]).toMatchObject({resumed: true, given: cluesOf(lockRows.join(' '))});
  expect(eventsNamed('end', events)).toMatchObject([{result: 'won', turns: 2, assisted: true}]);
});

test('a row that version 4 held is still held, and is played once the scores allow it', async () => {
  const {folder, play} = player();
  cpSync('test/fixtures/version-4/data', folder, {recursive: true});
  const events = await play(['assist'], ['fix 2 0A4B']);
  expect(events[0].resumed).toBe(true);
  expect(eventsNamed('scored', events).at(-1)).toMatchObject({turn: 3, guess: '9012', score: '0A0B'});
});

test('a puzzle of your own is resumed by its rows and by no others, and never counts', async () => {
  const {play, stats} = player();
  await play(['puzzle', ...lockRows], ['062', 'new']);
  expect((await play(['puzzle', ...lockRows, '123=0A1B'], []))[0].resumed).toBe(false);
  expect(eventsNamed('end', await play(['puzzle', ...lockRows], ['042']))).toMatchObject([{turns: 2}]);
  expect((await play(['puzzle', ...lockRows], []))[0].resumed).toBe(false);
  expect((await stats()).puzzles).toEqual([]);
});

test.each([[['daily', '2000-02-29']], [['play', code]]])('"new" leaves %j unfinished', async (call) => {
  const {play, stats} = player();
  expect(eventsNamed('end', await play(call, ['1234', 'new']))).toEqual([]);
  const events = await play(call, []);
  expect([guessesIn(events), (await stats()).played]).toEqual([['1234'], 0]);
});

test('the greeting of a resumed game says what "new" would do to it', async () => {
  const {flags} = player();
  const greeting = async (...call) => {
    await run([...call, ...flags], '1234\n');
    return (await run([...call, ...flags])).stdout;
  };
  expect(await greeting('evil')).toContain('Type "new" to give it up');
  expect(await greeting('play', code)).toContain('this one is kept');
});

test.each(['{"version":1,"lang', '[]', '{"version":0}', ''])(
  'settings that are %j are set aside, and the next ones are saved',
  async (damaged) => {
    const {folder, play} = player();
    writeFileSync(join(folder, 'settings.json'), damaged);
    const notices = warningsIn(await play(['evil'], ['possible']));
    const aside = readdirSync(folder).find((name) => name.startsWith('settings.json.damaged'));
    expect(readFileSync(join(folder, aside), 'utf8')).toBe(damaged);
    expect(notices.at(-1).message).toContain(aside);
    expect(readSettings(new DataFolder(folder))).toEqual({possible: false});
  },
);

test('the hidden twins that macOS leaves are no damaged games', async () => {
  const {folder, flags, play} = player();
  await play(['evil'], ['1234', 'give up', 'y', '1234']);
  for (const file of filesIn(folder))
    writeFileSync(join(dirname(file), `._${basename(file)}`), '\0\x05\x16\x07');
  expect(await run(['stats', ...flags])).toMatchObject({stderr: ''});
  const services = createServices(new DataFolder(folder));
  expect([services.unfinished().length, services.takeWarnings()]).toEqual([1, []]);
});

test('where nothing can be written, a game that is left can still be resumed until the end, which says so', async () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  const session = createTestStore({mode: 'evil'}, {ports: createServices(new DataFolder(file))});
  await session.press(...typing('1234'), 'escape', 'up', 'enter', 'escape', 'down', 'enter');
  expect(session.game()).toMatchObject({mode: 'evil', boards: [{clues: [{guess: '1234'}]}]});
  expect((await run(['evil', '--data-dir', file], '1234\n')).stdout).toMatch(
    /not saved \(ENOTDIR\).*a-file\n$/,
  );
});

test('an ending that cannot be written leaves the unfinished save in place', async () => {
  const {folder, play} = player();
  await play(['play', code], ['1234']);
  writeFileSync(join(folder, 'finished'), 'in the way');
  await play(['play', code], [secret]);
  expect(guessesIn(await play(['play', code], []))).toEqual(['1234']);
});

test('saving one setting keeps the others', () => {
  const folder = new DataFolder(scratchFolder());
  writeSettings(folder, {language: 'zh-Hant'});
  writeSettings(folder, {motion: false});
  expect(readSettings(folder)).toEqual({language: 'zh-Hant', motion: false});
});

test("old drafts are removed, and neither a new one nor anyone else's file is", async () => {
  const {folder, play} = player();
  const files = ['settings.json.7.tmp', 'a.json.7.tmp', 'notes.tmp', 'b.json.8.tmp'].map((name) =>
    join(folder, name),
  );
  for (const file of files) writeFileSync(file, '');
  for (const file of files.slice(0, 3)) utimesSync(file, 0, 0);
  await play([], []);
  expect(files.map((file) => existsSync(file))).toEqual([false, false, true, true]);
});

test('a challenge counts once, with --strict or without, and says when it will not', async () => {
  const {play, stats} = player();
  await play(['play', code], ['1234']);
  const resumed = await play(['play', code, '--strict'], ['give up']);
  expect([resumed[0].resumed, resumed[1].message]).toEqual([true, expect.stringContaining('--strict')]);
  expect((await play(['play', code, '--strict'], [secret]))[1].message).toContain('will not count');
  expect(await stats()).toMatchObject({played: 1, won: 0});
});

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

test('a puzzle of your own waits even if you leave it before a move', async () => {
  const {folder, play} = player();
  await play(['puzzle', ...lockRows], ['new']);
  expect(createServices(new DataFolder(folder)).unfinished()).toMatchObject([{origin: 'rows'}]);
  expect((await play(['puzzle', ...lockRows], []))[0].resumed).toBe(true);
});

test('counting leaves the disk alone until the screen that asked for it has been drawn', async () => {
  const {folder: root, play} = player();
  await play([], ['1234', 'give up']);
  const folder = new DataFolder(root);
  const list = vi.spyOn(folder, 'list');
  const counting = new Saves(folder).finished();
  // React draws in a microtask.
  await Promise.resolve();
  expect(list).not.toHaveBeenCalled();
  expect(await counting).toHaveLength(1);
});
