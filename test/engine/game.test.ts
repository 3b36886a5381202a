import {expect, test} from 'vitest';
import {due, isBegun, outcome} from '../../source/engine/game.js';
import {rulesOf} from '../support/arbitrary.js';
import {gameAfter} from '../support/store.js';

const hide = (secret) => ({type: 'hide', secret});
const twoTurns = rulesOf(4, '0-9', false, 2);

test.each([
  ['solo', [], 'guess', 'human'],
  ['evil', ['1234'], 'answer', 'computer'],
  ['reverse', [], 'guess', 'computer'],
  ['reverse', ['1234'], 'answer', 'human'],
  ['duel', [], 'hide', 'human'],
  ['duel', [hide('9876')], 'guess', 'human'],
  ['duel', [hide('9876'), '7305'], 'guess', 'computer'],
])('in %s after %j, the move is to %s, by %s', (mode, moves, move, by) => {
  expect(due(gameAfter({mode}, moves).value)).toMatchObject({move, by});
});

test.each([
  ['solo', ['1234'], undefined],
  ['solo', ['1234', '7305'], 'won'],
  ['solo', ['1234', '5678'], 'lost'],
  ['solo', ['give-up'], 'lost'],
  ['duel', [hide('9876'), '7305', '9876'], 'draw'],
  ['duel', [hide('9876'), '1234', '9876'], 'lost'],
  ['duel', [hide('9876'), '7305', 'give-up'], 'lost'],
])('%s after %j is %s', (mode, moves, result) => {
  expect(outcome(gameAfter({mode, rules: twoTurns}, moves).value)).toBe(result);
});

test('only a move of the human begins a game', () => {
  const begun = [
    ['solo', []],
    ['solo', ['hint']],
    ['reverse', ['1234']],
    ['reverse', ['1234', '0A0B']],
  ];
  expect(begun.map(([mode, moves]) => isBegun(gameAfter({mode}, moves).value))).toEqual([
    false,
    true,
    false,
    true,
  ]);
});
