import {expect, test} from 'vitest';
import {mainBoard, outcome} from '../../../source/engine/game.js';
import {eventAsText} from '../../../source/line/plain.js';
import {isRefusal} from '../../../source/state/events.js';
import {draw, size} from '../../support/app.js';
import {player} from '../../support/command.js';
import {createTestStore, typing} from '../../support/store.js';

const rowsOf = (session) =>
  mainBoard(session.game())
    .clues.map(({guess, score}) => `${guess}=${score}`)
    .join(' ');
const refused = typing('0123', '11', '4567', '01', '0148', '01', '5139', '40');

async function assist(keys) {
  const session = createTestStore({mode: 'assist'});
  await session.press(...keys);
  return session;
}

test.each([[['up']], [['u']]])(
  'a refused row waits while another is corrected by %j, and is tried again',
  async (keys) => {
    const session = await assist([...refused, ...keys, ...typing('10')]);
    expect(rowsOf(session)).toBe('0123=1A1B 4567=0A1B 0148=1A0B 5139=4A0B');
    expect(outcome(session.game())).toBe('won');
  },
);

test('if it still does not fit, it goes on waiting', async () => {
  const session = await assist([...refused, 'up']);
  expect(draw(session, size(160, 50))).toContain('The row of 5139 waits');
  await session.press(...typing('11'));
  expect([
    session.state().ui.events.find(isRefusal).problem.reason,
    mainBoard(session.game()).waiting,
  ]).toEqual(['contradiction', '5139']);
  await session.press('up', ...typing('10'));
  expect(outcome(session.game())).toBe('won');
});

test('a guess that has no score yet waits too, and one that is scored anew is not played twice', async () => {
  expect(
    mainBoard((await assist([...typing('0123', '11', '4567'), 'up', ...typing('02')])).game()).waiting,
  ).toBe('4567');
  const session = await assist([...refused, ...typing('01'), 'up', ...typing('02')]);
  expect(rowsOf(session).match(/5139/g)).toHaveLength(1);
  expect(session.events.filter(({type}) => type === 'rejected')).toHaveLength(1);
});

test('in reverse, the refused row waits as well', async () => {
  const session = createTestStore({mode: 'reverse'});
  await session.press(...typing('00', '00'), 'up', ...typing('02'));
  expect(rowsOf(session)).toBe('0123=0A2B 4567=0A0B');
});

async function inLines(mode, ...lines) {
  const session = createTestStore({mode});
  await session.send(...lines);
  return session;
}

const reasonsOf = ({events}) => events.flatMap(({problem}) => problem?.reason ?? []);
const refusedLines = ['1234 0A0B', '5678 0A2B', '9012 0A1B'];
const allRows = '1234=0A0B 5678=0A3B 9012=0A1B';
const said = (session) => session.events.flatMap((event) => eventAsText(event, session.state())).join('\n');

test.each([
  [['fix 2 03']],
  [['undo', '03']],
  [['undo', '5678 3A1B', '5678 0A3B']],
  [['fix 2 11', 'fix 9 00', 'fix 2 03']],
  [['tell 6759']],
])('in line mode the refused row waits through %j', async (lines) => {
  expect(rowsOf(await inLines('assist', ...refusedLines, ...lines))).toBe(allRows);
});

test('if the secret shows the refused score to be wrong too, its guess waits for the right one', async () => {
  const session = await inLines('assist', ...refusedLines, 'tell 5690');
  expect(said(session)).toContain('9012 scores 0A2B');
  await session.send('0A2B');
  expect(rowsOf(session)).toBe('1234=0A0B 5678=2A0B 9012=0A2B');
});

test('t keeps the refused row too', async () => {
  const session = await assist([...typing('1234', '00', '5678', '02', '9012', '01'), 't', ...typing('6759')]);
  expect(rowsOf(session)).toBe(allRows);
});

test.each([
  [['9012 0A1B'], ['already-guessed']],
  [
    ['9012', '0A1B'],
    ['already-guessed', 'out-of-turn'],
  ],
  [
    ['9012', '01'],
    ['already-guessed', 'out-of-turn'],
  ],
])('a script that sends the row again as %j does no harm', async (lines, reasons) => {
  const session = await inLines('assist', ...refusedLines, 'fix 2 03', ...lines, '6759 40');
  expect(rowsOf(session)).toBe(`${allRows} 6759=4A0B`);
  expect(reasonsOf(session)).toEqual(['contradiction', ...reasons]);
});

test('a new score for a row that has come back is refused, and not dropped', async () => {
  const session = await inLines('assist', '1234 0A0B', '1235 3A0B', 'fix 1 3A0B', '1235 2A0B 5678 0A1B');
  expect(rowsOf(session)).toBe('1234=3A0B 1235=3A0B');
  expect(said(session)).toContain('You already guessed that, in row 2.\nLeft out: 5678 0A1B.');
});

test.each([
  [['1123', '1A0B'], ''],
  [['1123 0A1B', '?', '1A0B'], ''],
  [['1234 0A0B', '5678 0A0B', '1123', '0A2B'], '1234=0A0B'],
])('after a refused guess, a score on its own is refused too: %j', async (lines, rows) => {
  const session = await inLines('assist', ...lines);
  expect([rowsOf(session), reasonsOf(session).slice(-2)]).toEqual([rows, ['repeated-digit', 'out-of-turn']]);
  expect(said(session)).toContain('That score has no guess to go with.');
  await session.send('5690', '0A2B');
  expect(rowsOf(session)).toBe(`${rows} 5690=0A2B`.trim());
});

test('a second refused row waits in front of the first', async () => {
  const session = await inLines('assist', ...refusedLines, 'undo', '0A1B', 'fix 1 0A2B');
  expect(rowsOf(session)).toBe('1234=0A2B 5678=0A1B 9012=0A1B');
});

test.each([
  ['assist', ['1234 0A0B', '5678 0A0B', 'undo'], '0A2B', '5678'],
  ['assist', ['1234 0A0B', '5678 0A0B'], 'fix 1 0A2B', '5678'],
  ['reverse', ['00', '00', 'undo'], '0A2B', '4567'],
])('in %s, a held row is saved: %j, and after a restart %s', async (mode, lines, correction, guess) => {
  const {play} = player();
  await play([mode], lines);
  const {turns} = (await play([mode], [correction, 'd'])).find(({event}) => event === 'history');
  expect(turns).toMatchObject([{score: '0A2B'}, {guess, score: '0A0B'}]);
});

test('a resumed game says which row waits', async () => {
  const {match} = (await inLines('assist', '1234 0A0B', '5678 0A0B', 'undo')).state();
  const resumed = createTestStore({}, {ports: {open: () => ({match, resumed: true})}});
  for (const text of [draw(resumed, size(160, 50)), said(resumed)])
    expect(text).toMatch(/The row.*of.*5678.*waits/s);
});

test('a refused row that the player moves on from is said to be left out, and so are those after it', async () => {
  expect(said(await inLines('assist', ...refusedLines, '9056 0A4B'))).toContain('Left out: 9012 0A1B.');
  expect(said(await inLines('assist', `${refusedLines} 9056 0A4B`))).toContain('Left out: 9056 0A4B.');
  expect(said(await inLines('assist', ...refusedLines, '0A2B'))).not.toContain('Left out');
  const session = await assist(typing('1234', '00', '5678', '02', '9012', '01', '9056'));
  expect(draw(session)).toContain('Left out: 9012 0A1B.');
});

test('a guess with no score yet waits through undo', async () => {
  const session = await inLines('assist', '1234 00', '5678', 'undo', '01');
  expect(mainBoard(session.game()).waiting).toBe('5678');
});

test('in reverse, a guess still follows a correction that brings the refused row back', async () => {
  const session = await inLines('reverse', '00', '00', 'fix 1 02');
  expect([rowsOf(session), session.events.at(-1).type]).toEqual(['0123=0A2B 4567=0A0B', 'guessed']);
});

test.each([['down'], ['up'], ['up', 'up', 'down']])('an arrow erases nothing: %s', async (...arrows) => {
  const session = await assist([...typing('1234', '01'), ...'5_78', ...arrows, 'enter']);
  expect([rowsOf(session), mainBoard(session.game()).waiting]).toEqual(['1234=0A1B', undefined]);
  expect(draw(session)).toMatch(/› 5_78.*no gaps/s);
});

test('a score that is typed before its row is chosen goes to that row', async () => {
  const session = await assist([...typing('1234', '01', '5678'), ...'02', 'up', 'enter']);
  expect(rowsOf(session)).toBe('1234=0A2B');
});

test.each([
  ['assist', typing('1234', '02', '5678'), '1234=0A2B'],
  ['reverse', typing('02'), '0123=0A2B'],
])('in %s, the wheel chooses no row', async (mode, keys, rows) => {
  const session = createTestStore({mode});
  await session.press(...keys);
  const {waiting} = mainBoard(session.game());
  await session.read('\x1b[<64;5;5M01\r');
  expect(rowsOf(session)).toBe(`${rows} ${waiting}=0A1B`);
});
