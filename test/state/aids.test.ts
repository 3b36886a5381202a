import {expect, test} from 'vitest';
import {isAssisted} from '../../source/engine/game.js';
import {answer} from '../../source/solver/questions.js';
import {command, route} from '../../source/state/keys.js';
import {sitDown, typing} from '../support/table.js';

test('the first hint is a deduction, the second a guess that Enter plays, and either assists', async () => {
  const table = sitDown({secret: '7305'});
  await table.press(...typing('1246'), 'h');
  expect(table.last('deduced').deduction).toMatchObject({is: 'absent', rows: [1]});
  expect(table.state().cited).toEqual([1]);
  expect(isAssisted(table.saved.at(-1).game)).toBe(true);
  await table.press('h', 'enter');
  expect(table.last('scored').guess).toBe(table.last('advised').advice.guess);
});

test('a hint passes over what has been noted or told', async () => {
  const table = sitDown({secret: '7305'});
  await table.press(...typing('1246'), 'tab', '1', 'x', '2', 'x', 'tab', 'h');
  expect(table.last('deduced').deduction.digit).toBe('4');
  await table.press(...typing('1264'), 'h');
  expect(table.last('deduced').deduction.digit).toBe('6');
});

test('while the solver thinks, digits are typed and a second h waits; a stale answer is dropped', () => {
  const replies = [];
  const think = (question) => new Promise(() => replies.push(answer(question, () => 0)));
  const {store, state, game} = sitDown({secret: '7305'}, {ports: {think}});
  store.dispatch(command('hint'));
  const {ticket} = state().asked;
  expect([route(state(), {name: '5'}), route(state(), {name: 'h'})]).toEqual([{toBox: '5'}, 'wait']);

  store.dispatch(command('submit', '1234'));
  store.dispatch({type: 'answered', ticket, answer: replies[0]});
  expect(state().suggestion).toBeUndefined();
  expect(isAssisted(game())).toBe(false);
});

test('notes are set, taken off and cleared, and nothing else fills them in', async () => {
  const table = sitDown({secret: '7305'});
  await table.press(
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
  expect(table.state().match.notes).toEqual({'0@1': 'no', '7@2': 'yes', 8: 'yes', 9: 'no'});
  await table.press('x', '7', 'space');
  expect(table.saved.at(-1).notes).toEqual({'0@1': 'no', 8: 'yes'});
  await table.press('c');
  expect(table.state().match.notes).toEqual({});
});

test('the menu starts every mode, and remembers the language', async () => {
  const started = [];
  for (let steps = 0; steps < 5; steps++) {
    const table = sitDown();
    await table.press('escape', ...Array(steps).fill('right'), 'up', 'up', 'up', 'right', 'enter');
    started.push(table.state().match.date ? 'daily' : table.game().mode);
    expect(table.remembered).toEqual([{language: 'zh-Hans'}]);
  }
  expect(started).toEqual(['solo', 'daily', 'reverse', 'duel', 'evil']);
});

test('the menu asks before it throws a game away, and starts no game under impossible rules', async () => {
  const table = sitDown();
  await table.press(...typing('1234'), 'escape', 'down', 'right', 'enter', 'n');
  expect(table.game().rules.length).toBe(4);
  await table.press('down', 'down', 'left', 'enter');
  expect(table.state().screens.map(({name}) => name)).toEqual(['menu']);
  await table.press('left', 'enter', 'y');
  expect(table.game().rules).toMatchObject({length: 3, digits: '7-9'});
});
