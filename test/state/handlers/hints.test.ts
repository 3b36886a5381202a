import {expect, test} from 'vitest';
import {isAssisted} from '../../../source/engine/game.js';
import {respond} from '../../../source/solver/requests.js';
import {command} from '../../../source/state/state.js';
import {route} from '../../../source/tui/input/routing.js';
import {createTestStore, typing} from '../../support/store.js';

test('the first hint is a deduction, the second a guess that Enter plays, and either assists', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...typing('1246'), 'h');
  expect(session.last('deduced').deduction).toMatchObject({is: 'absent', rows: [1]});
  expect(session.state().cited).toEqual([1]);
  expect(isAssisted(session.saved.at(-1).game)).toBe(true);
  await session.press('h', 'enter');
  expect(session.last('scored').guess).toBe(session.last('advised').advice.guess);
});

test('a hint passes over what has been noted or told', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...typing('1246'), 'tab', '1', 'x', '2', 'x', 'tab', 'h');
  expect(session.last('deduced').deduction.digit).toBe('4');
  await session.press(...typing('1264'), 'h');
  expect(session.last('deduced').deduction.digit).toBe('6');
});

test('while the solver thinks, digits are typed and a second h waits; a stale answer is dropped', () => {
  const replies = [];
  const askSolver = (question) => new Promise(() => replies.push(respond(question, () => 0)));
  const {store, state, game} = createTestStore({secret: '7305'}, {ports: {askSolver}});
  store.dispatch(command('hint'));
  const {requestId} = state().pendingRequest;
  expect([route(state(), {name: '5'}), route(state(), {name: 'h'})]).toEqual([{toBox: '5'}, 'wait']);

  store.dispatch(command('submit', '1234'));
  store.dispatch({type: 'answered', requestId, answer: replies[0]});
  expect(state().suggestion).toBeUndefined();
  expect(isAssisted(game())).toBe(false);
});

test('notes are set, taken off and cleared, and nothing else fills them in', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(
    ...typing('1246'),
    'h',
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

test('the menu starts every mode, and remembers the language', async () => {
  const started = [];
  for (let steps = 0; steps < 5; steps++) {
    const session = createTestStore();
    await session.press('escape', ...Array(steps).fill('right'), 'up', 'up', 'up', 'right', 'enter');
    started.push(session.state().match.date ? 'daily' : session.game().mode);
    expect(session.remembered).toEqual([{language: 'zh-Hans'}]);
  }
  expect(started).toEqual(['solo', 'daily', 'reverse', 'duel', 'evil']);
});

test('the menu asks before it throws a game away, and starts no game under impossible rules', async () => {
  const session = createTestStore();
  await session.press(...typing('1234'), 'escape', 'down', 'right', 'enter', 'n');
  expect(session.game().rules.length).toBe(4);
  await session.press('down', 'down', 'left', 'enter');
  expect(session.state().screens.map(({name}) => name)).toEqual(['menu']);
  await session.press('left', 'enter', 'y');
  expect(session.game().rules).toMatchObject({length: 3, digits: '7-9'});
});
