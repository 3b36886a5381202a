import {expect, test} from 'vitest';
import {isAssisted, mainBoard} from '../../../source/engine/game.js';
import {decodeMatch, encodeMatch} from '../../../source/match/save-format.js';
import {languages} from '../../../source/match/settings.js';
import {DataFolder} from '../../../source/system/data-folder.js';
import {createServices} from '../../../source/system/services.js';
import {draw, size} from '../../support/app.js';
import {scratchFolder} from '../../support/command.js';
import {stage} from '../../support/scenes.js';
import {createTestStore, typing} from '../../support/store.js';

const opening = typing('1234', '5678', '1290');
const large = size(120, 30);
/** The words in the right-hand part of a frame, as one line. */
const beside = (frame, from) =>
  frame
    .split('\n')
    .map((row) => row.slice(from, -1))
    .join(' ')
    .replace(/[│\s]+/g, ' ');

async function after(keys, settings = {}) {
  const session = createTestStore({secret: '7305'}, {settings});
  await session.press(...keys);
  return session;
}

test('it teaches the scoring, and then keeps every hint, also after resuming', async () => {
  expect(beside(draw(await after([])), 45)).toMatch(/Find my secret:.*Secret 1 2 3 4.*1A1B/);
  const session = await after([...opening, ...'hhhhhh', 'enter']);
  const known = /What you know.* So 1 and 2 are out\.(?!.*Try)/;
  expect(beside(draw(session, large), 72)).toMatch(known);

  const {match} = decodeMatch(
    encodeMatch({match: session.saved.at(-1), savedAt: '2026-03-14T12:00:00.000Z'}),
  );
  const resumed = createTestStore({}, {ports: {open: () => ({match, resumed: true})}});
  expect(beside(draw(resumed, large), 72)).toMatch(known);
});

test('where the hints do not all fit, the pane has the latest, whole', async () => {
  const session = await after([...opening, ...'hmmmm', ...typing('4967'), ...'hmmm', ...typing('0583')]);
  expect(beside(draw(session), 45)).toMatch(/^(?!.*…).*0583 scored/s);
});

test('a refusal stands by the box, and leaves the hint in view', async () => {
  const session = await after([...opening, 'h', ...typing('1123')]);
  expect(draw(session)).toMatch(/› 1123.*1 is repeated/);
  expect(draw(session, large)).toMatch(/Your guess.*\n.* 1 is repeated/);
  expect(draw(session)).toContain('1 and 2 are out.');
});

test('without colour, a typed digit, a note, a hint and the reveal each have a shape', async () => {
  const plain = {color: false};
  const typed = await after([...opening, 'tab', '1', 'x', '4', 'o', 'tab', '3'], plain);
  expect(draw(typed)).toMatch(/1 +1× +2 +‹3› +4\+ +0A1B/);
  expect(draw(typed)).toMatch(/2 +5 +6 +7 +8 +0A2B/);
  expect(draw(typed, large)).toMatch(/▀█ × ▀▀█ {2}▀▀█ {2}█ █\+ .*\n.* █ {3}█▀▀ {3}▀█◂ ▀▀█ +0A1B/);
  const hinted = await after([...typing('7350'), 'h'], plain);
  expect(draw(hinted)).toMatch(/◆1 +\[7\] \[3\]/);
  expect(draw(hinted, large)).toContain('▀▀█◆ ▀▀█◆');
  expect(draw(await stage('hint', plain))).toMatch(/◆1 +1× +2×/);
  expect(draw(await stage('hint'))).not.toMatch(/-\d-|\[\d\]/);
  expect(draw(await stage('won', plain), large)).toContain('▀▀█B ▀▀█B █▀█A █▀▀A');
});

test('every row of a full board is in view in large digits, and --ascii takes small ones', async () => {
  expect(draw(await stage('lost'), large).match(/[█▀] +\dA\dB/g)).toHaveLength(8);
  expect(draw(await stage('lost', {ascii: true, color: false}), large)).toMatch(/1 +2 +\(3\) +4 +0A1B/);
});

test('a small window keeps the keys for the notes and the review, and its numbers apart', async () => {
  expect(draw(await stage('playing'), size(40, 12))).toContain('tab notes');
  expect(draw(await stage('won'), size(40, 12))).toContain('r review');
  expect(draw(await stage('won'))).toMatch(/Turn 3: 1290 breaks row 1.*t stats/s);
  expect(draw(await stage('playing'), size(60, 18))).toMatch(/1 {2,}1 2 3 4 {2,}0A1B/);
});

test('the statistics are a row of the menu', async () => {
  const session = await after([...typing('7305'), 'escape', 'up', 'up', 'enter']);
  expect(draw(session).match(/│ [1-8] [·▆]/g)).toHaveLength(8);
});

async function afterWins(wins, keys, window) {
  const {open, save} = createServices(new DataFolder(scratchFolder()));
  const session = createTestStore({}, {ports: {open, save}});
  for (let won = 0; won < wins; won++) await session.send(mainBoard(session.game()).secret, 'y');
  const secret = mainBoard(session.game()).secret;
  const frames = [draw(session, window)];
  for (const guess of keys.filter((each) => each !== secret).slice(0, 2)) {
    await session.press(...typing(guess));
    frames.push(draw(session, window));
  }
  return frames;
}

test('a newcomer gets the example, each score in words and the count explained once; after three wins, no lesson of these', async () => {
  const teaching = [
    /Secret +1 +2 +3 +4/,
    /counts the numbers/,
    /\d{4} scored \dA\dB:/,
    /Build a number that fits/,
  ];
  const taught = async (wins) =>
    (await afterWins(wins, ['1234', '1235', '1236'])).map((frame) =>
      teaching.map((text) => Number(text.test(frame))).join(''),
    );
  expect(await taught(2)).toEqual(['1000', '0110', '0010']);
  expect(await taught(3)).toEqual(['0000', '0010', '0010']);
});

test.each([size(80, 24), size(120, 30)])(
  'at %j, the first screen has 40 words at most above the key bar',
  (window) => {
    const screen = draw(createTestStore(), window).split('\n').slice(0, -1).join(' ');
    expect(screen).toMatch(/Find my secret.*1A1B/);
    expect(screen).toContain('Type a guess and press Enter.');
    expect(screen.match(/\b[a-z]+\b/gi).length).toBeLessThanOrEqual(40);
  },
);

test.each([
  [0, [false, true, true]],
  [3, [false, false, false]],
])('with no room beside the board and %i wins, a score in words is there: %o', async (wins, isSaid) => {
  const frames = await afterWins(wins, ['1234', '1235', '1236'], size(60, 24));
  expect(frames.map((frame) => /\d{4} scored \dA\dB:/.test(frame))).toEqual(isSaid);
});

test.each([size(80, 24), size(40, 12), large])(
  'at %o the count is called "left", and the bar has h but no m',
  async (window) => {
    expect(
      draw(await after([]), window)
        .split('\n')
        .at(-1),
    ).toMatch(/h hint(?!.* m )/);
    expect(draw(await after(opening), window)).toMatch(/0A1B.* 1,440 left/);
  },
);

test('the bar has m only while more follows', async () => {
  const session = await after([...typing('1246'), 'h']);
  const hasMore = () => / m more/.test(draw(session, large));
  for (let presses = 0; hasMore(); presses++) {
    await session.press('m');
    expect([session.last('no-deduction'), presses < 9]).toEqual([undefined, true]);
  }
  await session.press('m');
  expect(session.last('no-deduction')).toBeDefined();
  expect(/ m more/.test(draw(await after([...opening, 'h']), large))).toBe(true);
});

test('each note has a sign beside a small digit, with colour too', async () => {
  const keys = [
    ...typing('1234'),
    'tab',
    '1',
    'x',
    'down',
    '2',
    'space',
    '3',
    'o',
    'down',
    'down',
    '4',
    'space',
    'space',
  ];
  const frame = draw(await after(keys));
  expect(frame).toMatch(/1× +2· +3\+ +4● /);
  expect(frame).toMatch(/1st +· × · \+ ×/);
});

test.each(languages)('in %s, every ending asks whether to play again', async (language) => {
  for (const scene of ['won', 'lost', 'duelEnd', 'versusEnd', 'puzzleEnd']) {
    const session = await stage(scene, {language});
    for (const window of [size(40, 12), size(80, 24), large, size(160, 14)])
      expect(draw(session, window), scene).toContain('y/n');
  }
});

test('a capital does what its small letter does, and a letter that is no key is called that', async () => {
  const session = await after(typing('1246'));
  for (const key of 'HD') await session.read(key);
  expect([isAssisted(session.game()), draw(session)]).toEqual([
    true,
    expect.stringContaining('"d" does nothing here'),
  ]);
  for (const key of 'GYRD') await session.read(key);
  expect(draw(session)).toContain('Verdict');
});
