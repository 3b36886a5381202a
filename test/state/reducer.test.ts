import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {modes} from '../../source/engine/modes.js';
import {eventAsText} from '../../source/line/plain.js';
import {decodeMatch, encodeMatch} from '../../source/match/save-format.js';
import {commands} from '../../source/state/commands.js';
import {reduce} from '../../source/state/reducer.js';
import {draw} from '../support/app.js';
import {check, rulesOf} from '../support/arbitrary.js';
import {cluesOf, naiveCodes, naiveFits} from '../support/naive.js';
import {createTestStore, typing} from '../support/store.js';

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

const scraps = [
  ...'-,#.:=/|*_()[]"',
  '()',
  '1)',
  '2.',
  'Clue 1:',
  'Guess',
  'hint',
  'check',
  'fix',
  'undo',
  '第一次',
  '①',
];
const halfRows = ['1', '12', '30', '11', '1_', '0A', '1B', '0A1B', '2 cows', '->', 'one is right', 'out'];
/** Lines as people type them, made of punctuation, labels, halves of rows and words. */
const typedLines = fc.array(
  fc
    .tuple(
      fc.array(fc.constantFrom(...scraps, ...halfRows), {minLength: 1, maxLength: 3}),
      fc.constantFrom('', ' '),
    )
    .map(([parts, between]) => parts.join(between)),
  {minLength: 6, maxLength: 12},
);

describe.each(modes)('in %s', (mode) => {
  const puzzle = mode === 'puzzle' && {difficulty: 'easy', given: cluesOf('12=0A2B')};
  const start = () => createTestStore({mode, rules, secret: '21', ...puzzle});

  test.each(['-', ',', '#', '()', '1)', 'Clue 1:'])('%j plays nothing', async (line) => {
    const session = start();
    await session.settled();
    const before = session.game();
    await session.send(line);
    await session.press(...line.toLowerCase().replace(/[a-z]/g, ''), 'enter');
    expect(session.game()).toBe(before);
  });

  test('whatever people type, line mode has words for its answer', () =>
    check(40, typedLines, async (lines) => {
      const session = start();
      for (const line of lines) {
        await session.send(line);
        for (const event of session.events.splice(0))
          expect(eventAsText(event, session.state()).join()).not.toMatch(/^$|undefined|NaN/);
      }
    }));

  test('whatever people type or paste, the full screen is drawn', () =>
    check(15, typedLines, async (lines) => {
      const session = start();
      for (const [index, line] of lines.entries())
        if (index % 2) await session.paste(`${line}\n`);
        else await session.press(...typing(line).map((key) => (key === ' ' ? 'space' : key)));
      expect(draw(session)).toMatch(/^(?!.*(undefined|NaN)).*q quit/s);
    }));
});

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
