import {expect, test} from 'vitest';
import {createTestStore, typing} from '../../support/store.js';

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
  await session.press('c');
  expect(session.state().match.notes).toEqual({});
});
