import {expect, onTestFinished, test} from 'vitest';
import {draw, mountApp, size} from '../support/app.js';
import {stage} from '../support/scenes.js';
import {createTestStore, typing} from '../support/store.js';

test('a click on a digit of the notes marks the digit, and one below it marks that place', async () => {
  const session = createTestStore();
  const app = mountApp(session, size(120, 30));
  onTestFinished(app.unmount);
  await app.click('3   4   5');
  await app.click('3   4   5', 4, 1);
  await app.click('3   4   5', 8, 4);
  expect(session.state().match.notes).toEqual({3: 'no', '4@1': 'no', '5@4': 'no'});
});

test('each of a pair of arrows in the key bar is a button of its own', async () => {
  const app = mountApp(await stage('review'));
  onTestFinished(app.unmount);
  const turns = [];
  for (const arrow of [1, 1, 0]) {
    await app.click('↑↓', arrow);
    turns.push(/▸(\d)/.exec(app.screen())[1]);
  }
  expect(turns).toEqual(['4', '5', '4']);
});

test('in assist, a click on an old row does not take the score that is due, and a correction names the old score', async () => {
  const session = createTestStore({mode: 'assist'});
  await session.send('1234 0A1B', '5678');
  const app = mountApp(session);
  onTestFinished(app.unmount);
  await app.click('0A1B');
  await app.press(...typing('02'));
  expect(session.game().boards[0].clues.map(({score}) => score)).toEqual(['0A1B', '0A2B']);
  await app.press('up', ...typing('11'));
  await session.settled();
  expect(app.screen()).toContain('Row 2 was 0A2B, and is now 1A1B.');
});

test.each(['\x1b[<2;10;5M', '\x16'])(
  '%j, which was meant to paste, is told how to, and the box is kept',
  async (bytes) => {
    const session = createTestStore();
    await session.read('12', bytes);
    expect(draw(session)).toMatch(/^(?=.*To paste, press Shift\+Insert).*› 12 /s);
  },
);
