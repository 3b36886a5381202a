import {expect, test} from 'vitest';
import {filesIn, scratchFolder} from '../support/command.js';
import {openGame} from '../support/terminal.js';

const demo = (args) => ['demo', '--speed', '100', ...args.split(' ').filter(Boolean)];
const plain = ({output}) => output.replace(/\x1b\[[\d;]*m/g, '');

test.each([
  [120, 30],
  [40, 24],
])(
  'at %ix%i, the built-in demo shows the game, then a draft and the lesson, ends by itself and saves nothing',
  async (columns, rows) => {
    const folder = scratchFolder();
    const game = openGame([...demo(''), '--data-dir', folder], {env: {CI: 'true'}, columns, rows});
    expect(await game.ended()).toMatchObject({exitCode: 0});
    expect(plain(game)).toMatch(/Demo.*1234 scored 0A1B.*Try its.*7305 fits.*You win!.*7036 breaks row 1/s);
    expect(plain(game)).not.toMatch(/Practice| y {2}|Well played/);
    expect(filesIn(folder)).toEqual([]);
  },
);

test('each key is shown, the steps may stop early, and the same command gives the same frames', async () => {
  const play = async () => {
    const game = openGame(demo('--secret 7305 --no-motion 1234 5678'));
    await game.ended();
    return plain(game);
  };
  const [first, second] = await Promise.all([play(), play()]);
  expect([...first.matchAll(/ {2}(\d|enter) +space pauses/g)].map(([, key]) => key).join(' ')).toBe(
    '1 2 3 4 enter 5 6 7 8 enter',
  );
  expect(first).toContain('Turn 3 of 8');
  expect(second).toBe(first);
});

test('drafts are typed, and shown with their tally, whatever the box holds before them', async () => {
  const game = openGame(demo('--secret 7305 1234 5678 _6__ 76_1 *0*5 more hint 9__5 9876 7305'));
  await game.ended();
  expect(plain(game)).toMatch(
    /› _6__.*needs 1B.*› 76_1.*› _0_5.*can become.*› 9__5.*You found 7305 in 4 guesses/s,
  );
});

test('space pauses it and goes on, and any other key stops it', async () => {
  const game = await openGame(['demo', '--lang', 'zh', '--speed', '0.25']).shows('空格暂停');
  game.type(' ');
  await game.shows('已暂停');
  game.type(' ');
  await game.shows('空格暂停');
  game.type('5');
  expect(await game.ended()).toMatchObject({exitCode: 0});
  expect(game.output).not.toContain('你赢了');
});

test('a key stops it in line mode too', async () => {
  const game = await openGame(['demo', '--plain', '--speed', '0.25']).shows('Demo');
  game.type('x');
  expect(await game.ended()).toMatchObject({exitCode: 0});
  expect(game.output).not.toContain('You win!');
});

test('a demo offers no key of the game, and leaves nothing behind', async () => {
  const demo = openGame(['demo', '--speed', '40'], {columns: 120, rows: 30});
  await demo.ended();
  expect(demo.output.replace(/\x1b\[[\d;?]*\w/g, '')).not.toMatch(
    /[Pp]ress|y\/n|Enter plays|─ tab|r review|\[space\]|builds it/,
  );
  expect(demo.screen().trim()).toBe('');
});
