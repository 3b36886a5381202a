import {expect, onTestFinished, test} from 'vitest';
import {contextOf} from '../../../source/state/context.js';
import {draw, mountApp} from '../../support/app.js';
import {createTestStore, typing} from '../../support/store.js';

async function reverseAfterOneRow() {
  const session = createTestStore({mode: 'reverse'});
  await session.press(...typing('01'));
  return session;
}

const scoresOf = (session) => session.game().boards[0].clues.map(({score}) => score);
const keysOf = (text) => [...text.toLowerCase()].map((name) => (name === ' ' ? 'space' : name));

test.each([
  ['1 bull 2 cows', '1A2B'],
  ['OUT', '0A0B'],
  ['1 hit 1 blow', '1A1B'],
])('in the score box, %s is typed whole and means %s', async (entry, score) => {
  const session = await reverseAfterOneRow();
  await session.press(...keysOf(entry), 'enter');
  expect(scoresOf(session)).toEqual(['0A1B', score]);
});

test('a pasted letter is never dropped to leave another score', async () => {
  const session = await reverseAfterOneRow();
  const app = mountApp(session);
  onTestFinished(app.unmount);
  await app.paste('1', 's', '2', 'o', 'enter');
  expect(session.last('rejected').problem.reason).toBe('not-a-score');
  expect(scoresOf(session)).toEqual(['0A1B']);
});

test('u undoes from an empty score box, and ? and q work from a full one', async () => {
  const session = await reverseAfterOneRow();
  await session.press('u', '1', '?');
  expect([scoresOf(session), contextOf(session.state())]).toEqual([[], 'help']);
  await session.press('?', 'q');
  expect(session.hasQuit).toBe(true);
});

test('a suggested guess that was cleared is not played', async () => {
  const session = createTestStore();
  await session.press('h', 'clear', 'enter');
  expect(session.last('scored')).toBeUndefined();
});

test('Zhuyin is answered with how to type digits', async () => {
  const session = createTestStore({}, {settings: {language: 'zh-Hant'}});
  await session.press('ㄅ');
  expect(draw(session)).toContain('英文輸入');
});
