import {expect, onTestFinished, test} from 'vitest';
import {contextOf} from '../../../source/state/context.js';
import {draw, mountApp} from '../../support/app.js';
import {scratchFolder} from '../../support/command.js';
import {lock} from '../../support/scenes.js';
import {createTestStore, typing, withDisk} from '../../support/store.js';

test('notes are set, taken off and cleared', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(
    ...typing('1246'),
    'tab',
    'space',
    'down',
    '7',
    'space',
    'space',
    'right',
    'o',
    '9',
    'x',
  );
  expect(session.state().match.notes).toEqual({'0@1': 'no', '7@2': 'yes', 8: 'yes', 9: 'no'});
  await session.press('x', '7', 'space');
  expect(session.saved.at(-1).notes).toEqual({'0@1': 'no', 8: 'yes'});
  await session.press('c', 'y');
  expect(session.state().match.notes).toEqual({});
});

const marked = ['tab', '1', 'x', '3', 'space', 'space'];
const marks = {1: 'no', '3@1': 'yes'};
const notesIn = (session) => session.state().match.notes;

async function after(keys, setup) {
  const session = createTestStore({secret: '7305', ...setup});
  await session.press(...keys);
  return session;
}

test('c asks before it clears the notes, and u brings them back', async () => {
  const session = await after([...marked, 'c']);
  expect(draw(session)).toContain('Clear all your notes?');
  expect(notesIn(session)).toEqual(marks);
  await session.press('y');
  expect(notesIn(session)).toEqual({});
  await session.press('u');
  expect(notesIn(session)).toEqual(marks);
});

test('u takes back one change at a time, also after a turn', async () => {
  const session = await after([...marked, 'tab', ...typing('1234'), 'tab']);
  for (const notes of [{1: 'no', '3@1': 'no'}, {1: 'no'}, {}, {}]) {
    await session.press('u');
    expect([notesIn(session), session.saved.at(-1).notes]).toEqual([notes, notes]);
  }
});

test('u brings back a note that a hint rubbed out', async () => {
  const session = await after([...typing('1246'), 'tab', '1', 'o', 'tab', 'h']);
  expect(notesIn(session)).toEqual({});
  await session.press('tab', 'u');
  expect(notesIn(session)).toEqual({1: 'yes'});
});

test("in versus, u leaves the other player's notes alone", async () => {
  const keys = [...typing('7305', '9876'), ...marked, 'tab', ...typing('1234'), 'tab', 'u'];
  expect(notesIn(await after(keys, {mode: 'versus'}))).toEqual(marks);
});

test.each(['backspace', 'delete'])('%s clears the cell, and nothing else', async (key) => {
  expect(notesIn(await after([...marked, key]))).toEqual({1: 'no'});
});

test('notes are saved before any guess, and n asks before it throws them away', async () => {
  for (const setup of [{}, lock]) {
    const session = await after([...marked, 'tab', 'n'], setup);
    expect([session.saved.at(-1).notes, contextOf(session.state())]).toEqual([marks, 'confirm']);
  }
});

test.each(['enter', 'h', 'z', 'up', 'space', 'tab', '5'])('%s cancels a question', async (key) => {
  const session = await after([...typing('1234'), 'g', key, 'y']);
  expect([session.game().moves.length, session.state().ui.screens]).toEqual([1, []]);
  expect(session.state().ui.box.text).toBe(key === '5' ? '5' : '');
});

test('so does a visit to the help', async () => {
  expect((await after([...typing('1234'), 'g', '?', '?', 'y'])).game().moves).toHaveLength(1);
});

test('so does a click beside it', async () => {
  const session = await after([...typing('1234'), 'g']);
  const app = mountApp(session);
  onTestFinished(app.unmount);
  await app.click('Turn 2');
  expect(contextOf(session.state())).toBe('guessing');
});

test('with nothing to undo, as after resuming, u says so until the next key', async () => {
  const root = scratchFolder();
  await withDisk({}, root).press('tab', 'x');
  const session = withDisk({}, root);
  for (const next of ['right', 'tab']) {
    await session.press(...(next === 'right' ? ['tab'] : []), 'u');
    expect([session.state().match.notes, draw(session)]).toEqual([
      {0: 'no'},
      expect.stringContaining('nothing to undo'),
    ]);
    await session.press(next);
    expect(draw(session)).not.toContain('nothing to undo');
  }
});
