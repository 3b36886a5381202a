import {expect, test} from 'vitest';
import {decodeMatch, encodeMatch} from '../../../source/match/save-format.js';
import {draw, size} from '../../support/app.js';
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

test('it teaches the scoring, and then keeps each row in words and every hint, also after resuming', async () => {
  expect(beside(draw(await after([])), 45)).toMatch(/Find my secret:.*Secret 1 2 3 4.*1A1B/);
  const session = await after([...opening, ...'hhhhhh', 'enter']);
  const known =
    /1 1234 one right, misplaced 2 5678 two right.* 4 \d{4} \w+ right.* So 1 and 2 are out\.(?!.*Try)/;
  expect(beside(draw(session, large), 72)).toMatch(known);

  const {match} = decodeMatch(
    encodeMatch({match: session.saved.at(-1), savedAt: '2026-03-14T12:00:00.000Z'}),
  );
  const resumed = createTestStore({}, {ports: {open: () => ({match, resumed: true})}});
  expect(beside(draw(resumed, large), 72)).toMatch(known);
});

test('what does not fit is a page away, and the latest hint is on the first', async () => {
  const session = await after([...opening, 'h', ...typing('4967')]);
  const first = beside(draw(session), 45);
  expect(first).toMatch(/\[space\] earlier.*So 1 and 2 are out/);
  expect(first).not.toContain('…');
  await session.press('space');
  expect(beside(draw(session), 45)).toMatch(/1 1234 one right/);
});

test('a refusal stands by the box, and leaves the hint in view', async () => {
  const session = await after([...opening, 'h', ...typing('1123')]);
  expect(draw(session)).toMatch(/1 is repeated.*\n.*› 1123/);
  expect(draw(session, large)).toMatch(/Your guess.* 1 is repeated/);
  expect(draw(session)).toContain('So 1 and 2 are out.');
});

test('without colour, a typed digit, a note, a hint and the reveal each have a shape', async () => {
  const plain = {color: false};
  const typed = await after([...opening, 'tab', '1', 'x', '4', 'o', 'tab', '3'], plain);
  expect(draw(typed)).toMatch(/1 +-1- +2 +‹3› +4 +0A1B/);
  expect(draw(typed)).toMatch(/2 +5 +6 +7 +8 +0A2B/);
  expect(draw(typed, large)).toMatch(/▀█ × ▀▀█ {2}▀▀█ {2}█ █\+ .*\n.* █ {3}█▀▀ {3}▀█◂ ▀▀█ +0A1B/);
  const hinted = await after([...typing('7350'), 'h'], plain);
  expect(draw(hinted)).toMatch(/◆1 +\[7\] \[3\]/);
  expect(draw(hinted, large)).toContain('▀▀█◆ ▀▀█◆');
  expect(draw(await stage('hint', plain))).toMatch(/◆1 +-1- -2-/);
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
