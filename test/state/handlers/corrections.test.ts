import {expect, test} from 'vitest';
import {mainBoard, outcome} from '../../../source/engine/game.js';
import {eventAsText} from '../../../source/line/plain.js';
import {draw, size} from '../../support/app.js';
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
  expect([session.events.at(-1).problem.reason, mainBoard(session.game()).waiting]).toEqual([
    'contradiction',
    '5139',
  ]);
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

test('line mode drops the refused row, and says so', async () => {
  const session = createTestStore({mode: 'assist'});
  await session.send('0123 11', '4567 01', '0148 01', '5139 40');
  expect(eventAsText(session.events.at(-1), session.state()).join()).toContain(
    'the refused row has to be typed again',
  );
  await session.send('fix 3 10');
  expect(rowsOf(session)).toBe('0123=1A1B 4567=0A1B 0148=1A0B');
});
