import {expect, test} from 'vitest';
import {isAssisted} from '../../../source/engine/game.js';
import {shownNotes} from '../../../source/match/match.js';
import {respond} from '../../../source/solver/requests.js';
import {command} from '../../../source/state/state.js';
import {route} from '../../../source/tui/input/routing.js';
import {createTestStore, typing} from '../../support/store.js';

test('the first hint is a deduction, the second a guess that Enter plays, and either assists', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...typing('1246'), 'h');
  expect(session.last('deduced').deduction).toMatchObject({
    proven: [...'1246'].map((digit) => ({digit, is: 'absent', rows: [1]})),
  });
  expect(session.state().cited).toEqual([1]);
  expect(isAssisted(session.saved.at(-1).game)).toBe(true);
  await session.press('h', 'enter');
  expect(session.last('scored').guess).toBe(session.last('advised').advice.guess);
});

test('a deduction is written into the notes, and passes over what is there', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...typing('1246'), 'tab', '1', 'x', '2', 'x', '4', 'space', 'space', 'tab', 'h');
  expect(session.last('deduced').deduction.conclusions.map(({digit}) => digit)).toEqual(['4', '6']);
  expect(shownNotes(session.state().match)).toEqual({1: 'no', 2: 'no', 4: 'no', 6: 'no'});
});

test('more never gives a guess, says when nothing follows, and assists', async () => {
  const session = createTestStore({secret: '7305'});
  await session.send('more');
  expect(isAssisted(session.game())).toBe(true);
  await session.send('1246', 'm', 'more', 'hint');
  expect(session.events.map(({type}) => type).join(' ')).toBe(
    'start no-deduction scored deduced no-deduction advised',
  );
});

test('while the solver thinks, digits are typed and a second h waits; a stale answer is dropped', () => {
  const replies = [];
  const askSolver = (question) => new Promise(() => replies.push(respond(question, () => 0)));
  const {store, state, game} = createTestStore({secret: '7305'}, {ports: {askSolver}});
  store.dispatch(command('hint'));
  const {requestId} = state().pendingRequest;
  expect([route(state(), {name: '5'}), route(state(), {name: 'h'})]).toEqual([{insert: '5'}, 'wait']);

  store.dispatch(command('submit', {text: '1234'}));
  store.dispatch({type: 'answered', requestId, reply: replies[0]});
  expect(state().suggestion).toBeUndefined();
  expect(isAssisted(game())).toBe(false);
});

test.each([
  ['keeps what was typed while it was on its way', '', '56', '56'],
  ['takes the place of what was typed before', '56', '56', ''],
])('a hinted guess %s', async (_, before, during, after) => {
  const session = createTestStore();
  session.store.dispatch({type: 'input', text: before});
  session.store.dispatch(command('hint'));
  session.store.dispatch({type: 'input', text: during});
  await session.settled();
  expect(session.state()).toMatchObject({input: after, suggestion: '0123'});
});

test.each([
  ['undone', ['u', ...typing('12')]],
  ['corrected', ['up', ...typing('12')]],
])("what a hint proved goes when its row is %s, and the player's own marks stay", async (_, keys) => {
  const session = createTestStore({mode: 'assist'});
  await session.press(...typing('1234', '00'), 'tab', '1', 'x', '9', 'o', 'tab', 'h');
  expect(shownNotes(session.state().match)).toMatchObject({2: 'no', 3: 'no', 4: 'no'});
  await session.press(...keys);
  expect(shownNotes(session.state().match)).toEqual({1: 'no', 9: 'yes'});
});

test('what a hint proved from another row stays', async () => {
  const session = createTestStore({mode: 'assist'});
  await session.send('1234 00', 'hint', '5678 02', 'undo');
  expect(shownNotes(session.state().match)).toMatchObject({1: 'no', 4: 'no'});
});
