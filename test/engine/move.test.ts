import {expect, test} from 'vitest';
import {outcome} from '../../source/engine/game.js';
import {gameAfter} from '../support/store.js';

const fix = (row, score) => ({type: 'fix', rows: [{row, score}]});

test('a row that is corrected to a win ends the game there', () => {
  const game = gameAfter({mode: 'reverse'}, ['1234', '3A0B', '1256', '2A0B', '1237', fix(1, '4A0B')]).value;
  expect(game.boards[0].clues).toEqual([{guess: '1234', score: '4A0B'}]);
  expect(outcome(game)).toBe('won');
});

test('strict play binds the human, and not the computer', () => {
  const opening = [{type: 'hide', secret: '9876'}, '1246', '0123'];
  const duel = (...moves) => gameAfter({mode: 'duel', strict: true}, [...opening, ...moves]);
  expect(duel('1247').problem.cause.reason).toBe('ruled-out');
  expect(duel('3578', '0124').ok).toBe(true);
});

test.each([
  ['solo', ['0A0B']],
  ['solo', ['1234', 'undo']],
  ['solo', ['7305', '1234']],
  ['evil', ['1234', 'undo']],
  ['evil', ['1234', '5678']],
  ['reverse', ['hint']],
  ['duel', ['1234']],
])('in %s, the last of %j is out of turn', (mode, moves) => {
  expect(gameAfter({mode}, moves).problem).toMatchObject({
    cause: {reason: 'out-of-turn'},
    index: moves.length - 1,
  });
});

test('moves are recorded tidied', () => {
  expect(gameAfter({mode: 'reverse'}, [{type: 'guess', guess: '1 2 3 4'}, '2b']).value.moves).toEqual([
    {type: 'guess', guess: '1234'},
    {type: 'answer', score: '0A2B'},
  ]);
});

test("each of an older save's facts is kept, but not twice", () => {
  const facts = [
    {digit: '1', is: 'absent'},
    {digit: '2', is: 'absent'},
    {digit: '7', is: 'at', place: 1},
    {digit: '7', is: 'present'},
  ];
  const hints = [...facts, facts[3]].map((fact) => ({type: 'hint', fact}));
  const game = gameAfter({}, ['1246', ...hints]).value;
  expect(game.boards[0].hints.flatMap(({steps}) => steps[0].conclusions)).toEqual(facts);
});
