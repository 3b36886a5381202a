import fc from 'fast-check';
import {expect, test} from 'vitest';
import {modes} from '../../source/engine/modes.js';
import {decodeMatch, encodeMatch} from '../../source/match/save-format.js';
import {commands} from '../../source/state/commands.js';
import {reduce} from '../../source/state/reducer.js';
import {check, rulesOf} from '../support/arbitrary.js';
import {cluesOf, naiveCodes, naiveFits} from '../support/naive.js';
import {createTestStore} from '../support/store.js';

const rules = rulesOf(2, '0-4', false, 4);
const anyKey = fc.constantFrom(
  ...new Set(commands.flatMap(({keys}) => keys)),
  'backspace',
  'clear',
  'a',
  'z',
  '猜',
);
const entry = fc.tuple(fc.constantFrom(...'0123'), fc.constantFrom(...'0123'), fc.constant('enter'));
const keySequences = fc
  .array(
    fc.oneof(
      anyKey.map((key) => [key]),
      entry,
    ),
    {minLength: 20, maxLength: 60},
  )
  .map((groups) => groups.flat());

test('no sequence of keys breaks a game, and every save opens as it was', () =>
  check(300, fc.constantFrom(...modes), fc.boolean(), keySequences, async (mode, strict, keys) => {
    const puzzle = mode === 'puzzle' && {difficulty: 'easy', given: cluesOf('12=0A2B')};
    const session = createTestStore({mode, rules, strict, secret: '21', ...puzzle});
    for (const key of keys) {
      await session.press(key);
      const {match} = session.state();
      for (const {clues} of match.game.boards)
        expect(clues.length).toBeLessThanOrEqual(match.game.given.length + match.game.rules.turns);
    }
    for (const match of session.saved) {
      const file = JSON.parse(JSON.stringify(encodeMatch({match, savedAt: match.startedAt})));
      expect(decodeMatch(file).match).toEqual({...match, showsMethod: undefined});
      for (const {clues} of match.game.boards)
        expect(naiveFits(naiveCodes(match.game.rules), clues)).not.toEqual([]);
    }
  }));

test('no line breaks a game', () =>
  check(
    200,
    fc.constantFrom(...modes),
    fc.array(
      fc.oneof(
        fc.string({unit: 'binary'}),
        fc.constantFrom('fix 1 ', 'tell ').chain((word) => fc.string().map((rest) => word + rest)),
      ),
    ),
    async (mode, lines) => {
      const session = createTestStore({mode, rules, secret: '21'});
      await session.send(...lines, 'give up');
      expect(session.last('end')).toBeDefined();
    },
  ));

test('the reducer leaves the old state as it was', async () => {
  const session = createTestStore({secret: '7305'});
  await session.send('1234');
  const before = structuredClone(session.state());
  for (const {name} of commands) reduce(session.state(), {type: 'command', name, text: '5678'});
  expect(session.state()).toEqual(before);
});

test('no key or word means two things in one place', () => {
  const uses = commands.flatMap(({keys, words, where}) =>
    where.flatMap((context) => [
      ...keys.map((key) => `${context} key ${key}`),
      ...words.map((word) => `${context} ${word}`),
    ]),
  );
  expect(uses.filter((use, index) => uses.indexOf(use) < index)).toEqual([]);
});
