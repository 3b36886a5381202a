import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {presets} from '../../source/engine/rules.js';
import {eventsNamed, filesIn, run, runJson, scratchFolder} from '../support/command.js';
import {cluesOf, naiveCodes, naiveFits} from '../support/naive.js';

const lock = ['puzzle', ...'682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B'.split(' ')];
const answerTo = ({rules, given}) => naiveFits(naiveCodes(rules), given)[0];

test('a wrong answer names its row and counts as a try, even a given row or the ninth', async () => {
  const events = await runJson(lock, [...new Array(8).fill('682'), '062', '11', 'check 042', '042']);
  expect(events[0]).toMatchObject({mode: 'puzzle', level: 'easy', given: {length: 5}});
  expect(eventsNamed('rejected', events).slice(7)).toMatchObject([
    {reason: 'ruled-out', row: 1, score: '3A0B'},
    {reason: 'ruled-out', row: 1, score: '1A1B'},
    {reason: 'wrong-length'},
  ]);
  expect(eventsNamed('checked', events)).toEqual([]);
  expect(eventsNamed('scored', events)).toMatchObject([{guess: '042', score: '3A0B'}]);
  expect(eventsNamed('end', events)).toMatchObject([{result: 'won', turns: 10, assisted: false}]);
});

test('each row is put into words, and the reasoning can be read at the end', async () => {
  const {stdout} = await run(lock, '042\nreview\n');
  expect(stdout).toContain('1. 682 1A0B  one right, in place\n2. 614 0A1B  one right, misplaced\n');
  expect(stdout).toContain('4. 738 0A0B  nothing right\n');
  expect(stdout).toMatch(
    /You found 042 with your first answer\..*Row 4 has nothing right.*The secret is 042\./s,
  );
  expect((await run(['puzzle', '5219=0A3B', '5391=1A2B', '3521=2A1B'])).stdout).toMatch(
    /Puzzle · hard.*three right, two in place/s,
  );
});

test('hints give every step and never a guess, and giving up shows them all', async () => {
  const events = await runJson(lock, [...new Array(12).fill('hint'), 'give up']);
  const hints = eventsNamed('hint', events);
  const places = hints.flatMap(({facts}) => facts).filter(({is}) => is === 'at');
  expect(places.map(({digit, place}) => `${place}:${digit}`).sort()).toEqual(['1:0', '2:4', '3:2']);
  expect(events[hints.length + 1].message).toContain('That was the last step');
  expect(events.slice(-3, -1)).toMatchObject([
    {event: 'end', result: 'lost', secret: '042'},
    {event: 'notice', message: expect.stringMatching(/^Row 4 has nothing right/)},
  ]);
});

test.each([
  [['682=1A0B', '614=0A1B'], /\d+ numbers fit these rows/],
  [['123=0A0B', '123=1A0B'], /No number fits/],
  [['--length', '2', '--digits', '0-1', '--level', 'hard'], /have no hard puzzle/],
  [['hard'], /write --level hard/],
  [['-'], /standard input for your answers.*1a2b puzzle "\$\(cat FILE\)"/],
  [['6934 3 1', '6198 3 3'], /right digits, of which in place/],
  [['--level', 'perfect'], /It takes: easy, normal, hard/],
  [new Array(100).fill('12=2A0B'), /99 rows at most/],
])('puzzle %j is refused', async (args, message) => {
  expect(await run(['puzzle', ...args])).toMatchObject({status: 2, stderr: expect.stringMatching(message)});
});

test('the share text plays the same rows under the same rules, and y sets another of that level', async () => {
  const events = await runJson(
    ['puzzle', '--preset', 'mastermind', '--level', 'normal'],
    ['give up', 'share', 'y'],
  );
  const [first, second] = eventsNamed('start', events);
  const shared = events.find(({message}) => message?.includes('1a2b puzzle')).message;
  const [again] = await runJson(shared.split('\n').at(-1).split(' ').slice(1));
  expect(again).toMatchObject({given: first.given, level: 'normal', rules: {digits: '1-6', repeats: true}});
  expect(second).toMatchObject({mode: 'puzzle', level: 'normal', rules: presets.mastermind});
  expect(second.given).not.toEqual(first.given);
});

test('a puzzle is resumed even before a move, and counted apart', async () => {
  const folder = scratchFolder();
  const play = async (args, lines) => await runJson([...args, '--data-dir', folder], lines);
  const [first] = await play(['puzzle']);
  expect((await play(['puzzle', '--level', 'hard'], ['new', 'hint', 'give up']))[0].resumed).toBe(false);
  const [resumed] = await play(['puzzle'], [first.given[0].guess]);
  expect(resumed).toMatchObject({resumed: true, given: first.given});
  expect(eventsNamed('end', await play(['puzzle'], [answerTo(first)]))).toMatchObject([{turns: 2}]);
  await play(['puzzle'], [answerTo((await play(['puzzle']))[0])]);
  await play(lock, ['042']);

  expect((await play(['stats']))[0]).toMatchObject({
    played: 0,
    recent: [],
    puzzles: [
      {level: 'easy', played: 2, solved: 2, clean: 1},
      {level: 'hard', played: 1, solved: 0, clean: 0},
    ],
  });
  expect((await run(['stats', '--data-dir', folder])).stdout).toContain(
    'Puzzles solved: easy 2 of 2 (1 flawless) · hard 0 of 1',
  );
});

test('the files of version 3 still open, whole', async () => {
  const folder = scratchFolder();
  cpSync('test/fixtures/version-3/data', folder, {recursive: true});
  const [start] = await runJson(['puzzle', '--data-dir', folder]);
  expect(start.resumed).toBe(true);
  const events = await runJson(['puzzle', '--data-dir', folder], [answerTo(start)]);
  expect(eventsNamed('end', events)).toMatchObject([{result: 'won', turns: 2, assisted: true}]);
  expect((await runJson(['stats', '--data-dir', folder]))[0].puzzles).toEqual([
    {level: 'easy', played: 1, solved: 1, clean: 0},
    {level: 'hard', played: 1, solved: 0, clean: 0},
  ]);
});

test.each([[[]], [['12']], [['0123', 'x']]])(
  'a saved puzzle whose rows are %j is passed over',
  async (given) => {
    const folder = scratchFolder();
    await runJson(['puzzle', '--data-dir', folder]);
    const [file] = filesIn(folder);
    writeFileSync(file, JSON.stringify({...JSON.parse(readFileSync(file, 'utf8')), given}));
    const [start, notice] = await runJson(['puzzle', '--data-dir', folder]);
    expect([start.resumed, notice.message]).toEqual([
      false,
      expect.stringContaining('Passed over 1 damaged'),
    ]);
  },
);

test('a list that starts with a dash is a puzzle, and check says to answer instead', async () => {
  const list = '- 682: one right, well placed\n- 614: one right, misplaced\n- 206: two right, both misplaced';
  const [start, notice] = await runJson(['puzzle', list], ['check 042']);
  expect(start.given).toEqual(cluesOf('682=1A0B 614=0A1B 206=0A2B'));
  expect(notice.message).toContain('Type the number as your answer');
});
