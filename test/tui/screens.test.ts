import {expect, test} from 'vitest';
import {english} from '../../source/i18n/en/index.js';
import {eventAsText} from '../../source/line/plain.js';
import {respond} from '../../source/requests/respond.js';
import {command} from '../../source/state/state.js';
import {draw, size} from '../support/app.js';
import {classic} from '../support/arbitrary.js';
import {player, run} from '../support/command.js';
import {cluesFor, naiveCodes, naiveFits, naiveGroups} from '../support/naive.js';
import {lock, stage} from '../support/scenes.js';
import {createTestStore, typing} from '../support/store.js';

const large = size(120, 30);
const slipped = typing('1234', '5678', '0367', '7036', '7305');

async function after(keys, setup = {}, options = {}) {
  const session = createTestStore({secret: '7305', ...setup}, options);
  await session.press(...keys);
  return session;
}

test.each([size(80, 24), large])(
  'at %o the review has each mark, the broken row, and then the build',
  async (window) => {
    const session = await after([...slipped, 'r']);
    const frame = draw(session, window);
    expect(frame).toMatch(/◆1.*✓ fits.* test.*✓ fits.*▸4.*✗ breaks row 1.*★ found it/s);
    expect(frame).toMatch(/1A too many.*Turn 4: 7036 breaks row 1\./s);
    expect(frame).not.toMatch(/best|good|weak|mistake|blunder|cost|luck/i);
    await session.press('right');
    expect(draw(session, window)).toMatch(
      /needs 1B.*✓ filled.*step 1 of \d.*Row 3 needs 1A2B: keep its 6 in place/s,
    );
    await session.press('right', 'right', 'right');
    expect(draw(session, window).match(/✓ filled/g)).toHaveLength(3);
  },
);

test.each([size(80, 24), large])(
  'at %o the figures have the verdicts, and bars to one scale',
  async (window) => {
    const frame = draw(await after([...slipped, 'r', 'd']), window);
    const left = naiveFits(naiveCodes(classic), cluesFor('7305', ['1234', '5678', '0367']));
    const largest = (guess) => Math.max(...naiveGroups(left, guess).map(({length}) => length));
    expect(frame).toMatch(/4 +7036 .*mistake +4760/);
    const [played, best] = ['7036', '4760'].map(
      (guess) => new RegExp(`(▆+) ${largest(guess)} `).exec(frame)[1].length,
    );
    expect(played / best).toBeCloseTo(largest('7036') / largest('4760'), 0);
  },
);

test('while a review is worked out, the board stays and the marks fill in', async () => {
  const turns = [];
  const askSolver = (request, {onTurn}) =>
    new Promise(() =>
      respond(
        request,
        () => 0,
        (turn) => turns.push(() => onTurn(turn)),
      ),
    );
  const session = await after(slipped, {}, {ports: {askSolver}});
  session.store.dispatch(command('review'));
  expect(draw(session)).toMatch(/7 +0 +3 +6 +1A2B/);
  expect(draw(session)).not.toContain('fits');
  turns[0]();
  expect(draw(session).match(/fits|test|breaks/g)).toEqual(['fits']);
});

test('with one number left, the review builds it', async () => {
  const session = await stage('oneLeft');
  await session.press('right', 'right', 'right');
  expect(draw(session)).toMatch(/step 3 of 3.*042 fits every row/s);
});

test('after only a puzzle, the statistics list it, open its solution and play it again', async () => {
  const session = await stage('puzzleStats');
  expect(draw(session)).toMatch(/▸ .*solved in 1 +Puzzle · easy/);
  await session.press('escape', 'y', 'escape', 't', 'enter');
  expect(draw(session)).toContain('Row 4 has nothing right');
  await session.press('a');
  expect(session.game()).toMatchObject({given: lock.given, moves: []});
  expect(
    draw(await after(['escape', 't']))
      .split('\n')
      .at(-1),
  ).not.toContain('enter');
});

test('after only a puzzle, review gives its solution, and stats the command that plays it', async () => {
  const {flags, play} = player();
  const [{given}] = await play(['puzzle'], ['give up']);
  const [secret] = naiveFits(naiveCodes(classic), given);
  expect((await run(['review', ...flags])).stdout).toMatch(
    new RegExp(`your last puzzle.* ${secret}\\.\n$`, 's'),
  );
  expect((await run(['stats', ...flags])).stdout).toContain(
    `1a2b puzzle ${given[0].guess}=${given[0].score}`,
  );
});

test('versus names the player, puts the box under their board, and counts the rounds', async () => {
  const session = await after(typing('7305', '9876', '1234'), {mode: 'versus'});
  expect(draw(session)).toMatch(/Player 1: 1234 scored/);
  expect(draw(session, large)).toMatch(/█▀▀/);
  expect(
    draw(session, large)
      .split('\n')
      .find((row) => row.includes('›'))
      .indexOf('›'),
  ).toBeGreaterThan(60);
  await session.send('7305', 'y', '1234', '5678', '0123', '1234', 'y', '1234', '5678', '5678', '0123');
  expect(eventAsText(session.last('end'), session.state()).join()).toContain(
    'Rounds won: 1 by Player 1, 2 by Player 2.',
  );
  await session.send('y');
  expect(draw(session)).toMatch(/1 round won.*2 rounds won/);
});

test('every rule and setting is one step into the menu, and Esc comes back to the modes', async () => {
  const session = await after(['escape']);
  expect(draw(session)).not.toContain('Length');
  await session.press('up', 'enter');
  for (const [label] of Object.values(english.messages.menu.options)) expect(draw(session)).toContain(label);
  await session.press('down', 'left', 'escape', 'enter');
  expect(session.game().rules.length).toBe(3);
});

test("the menu has the daily's week", async () => {
  const session = await after([...typing('7305'), 'escape'], {origin: 'daily'});
  expect(draw(session)).toMatch(/Su +Mo +Tu +We +Th +Fr +Sa.*\n.*(· +){6}★/);
});

test('every frame has one width', async () => {
  const widths = [];
  for (const name of ['playing', 'review', 'menu', 'stats', 'help', 'versus', 'solution', 'enterCode'])
    widths.push(draw(await stage(name), size(160, 50)).split('\n')[0].length);
  expect(new Set(widths).size).toBe(1);
});

test("in a solution, a digit's note is that of its own place", async () => {
  const session = await after(['g', 'y', ...Array(30).fill('right')], lock);
  // The secret is 042: the 2 of 682 is in its place, and the 2 of 206 is not.
  expect(draw(session, size(60, 18))).toMatch(/6× +8× +2● .*2\+ +0\+ +6× /s);
});
