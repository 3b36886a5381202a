import {expect, onTestFinished, test} from 'vitest';
import {contextOf} from '../../../source/state/context.js';
import {command} from '../../../source/state/state.js';
import {route} from '../../../source/tui/input/routing.js';
import {draw, mountApp} from '../../support/app.js';
import {rulesOf} from '../../support/arbitrary.js';
import {lock} from '../../support/scenes.js';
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
  await app.paste('1s2o\n');
  expect(session.last('rejected').problem.reason).toBe('bad-paste');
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

function mounted(setup, options) {
  const session = createTestStore(setup, options);
  const app = mountApp(session);
  onTestFinished(app.unmount);
  return {session, app};
}

test('a long entry is taken whole, and the box shows its end', async () => {
  const {session, app} = mounted({mode: 'assist', rules: rulesOf(3, '0-9')});
  await app.paste('①123 0A1B ②456 1A0B ③789 0A1B, '.padEnd(60, ','));
  await app.paste('012 0A0B');
  expect(app.screen()).toMatch(/› ,+012 0A0B +│/);
  await app.press('enter');
  expect(scoresOf(session)).toEqual(['0A1B', '1A0B', '0A1B', '0A0B']);
});

test('an entry that is too long is refused whole', async () => {
  const {session, app} = mounted({mode: 'assist'});
  await app.paste('1234 0A1B'.padEnd(4000, ','));
  await app.paste(`${','.repeat(100)}\n`);
  expect([session.last('rejected').problem.reason, scoresOf(session)]).toEqual(['too-long', []]);
});

test("a friend's whole message gives its challenge, and nothing after the code is played", async () => {
  const {session, app} = mounted();
  await app.press('escape', ...Array(4).fill('up'), 'enter');
  await app.paste('Can you play this? 1A2B 2/8\n0A1B ○\n4A0B ●●●●\n1a2b play EARD9XH57\nat 1930\n');
  expect(session.game()).toMatchObject({boards: [{secret: '7305'}], moves: []});
  expect(session.state().match.origin).toBe('challenge');
});

test('while a row is chosen in assist, the box shows no suggested guess', async () => {
  const session = createTestStore({mode: 'assist'});
  await session.press(...typing('1234', '01'));
  expect(draw(session)).toMatch(/› +\d{4}/);
  await session.press('up');
  expect(draw(session)).toMatch(/› +│/);
});

test('Enter waits for the statistics that it opens a game of', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...typing('7305'));
  session.store.dispatch(command('stats', {key: 't'}));
  expect(route(session.state(), {name: 'enter'})).toBe('wait');
  await session.press('enter');
  expect(contextOf(session.state())).toBe('review');
});

test('an arrow waits for the review that it moves in', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...typing('1234', '5678', '1290', '7305'));
  session.store.dispatch(command('review', {key: 'r'}));
  expect(['down', 'escape'].map((name) => route(session.state(), {name}) === 'wait')).toEqual([true, false]);
  await session.press('down');
  expect(session.state().ui.screens).toMatchObject([{name: 'review', row: 4}]);
});

test('c says that a puzzle has no check, and no other key or mode does', async () => {
  const said = [];
  for (const [setup, key] of [
    [lock, 'c'],
    [lock, 'z'],
    [{mode: 'duel'}, 'c'],
  ]) {
    const session = createTestStore(setup);
    await session.press(key);
    said.push(/A puzzle has no check|"." does nothing here/.exec(draw(session))?.[0]);
  }
  expect(said).toEqual(['A puzzle has no check', '"z" does nothing here', '"c" does nothing here']);
});
