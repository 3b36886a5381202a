import fc from 'fast-check';
import {describe, expect, onTestFinished, test} from 'vitest';
import {mainBoard} from '../../../source/engine/game.js';
import {presets} from '../../../source/engine/rules.js';
import {mountApp, size} from '../../support/app.js';
import {check, classic} from '../../support/arbitrary.js';
import {boxKeys, sequencesOf} from '../../support/box-keys.js';
import {hard} from '../../support/scenes.js';
import {createTestStore, typing} from '../../support/store.js';

/** A line editor in its plainest form: the text on each side of the caret. */
const edits = {
  left: ([before, after]) => [before.slice(0, -1), before.slice(-1) + after],
  right: ([before, after]) => [before + after.slice(0, 1), after.slice(1)],
  backspace: ([before, after]) => [before.slice(0, -1), after],
  delete: ([before, after]) => [before, after.slice(1)],
  home: (sides) => ['', sides.join('')],
  end: (sides) => [sides.join(''), ''],
  clear: () => ['', ''],
};

test('after any keys, a score in the real box is what a plain editor would hold, and is typed at the same caret', () =>
  check(
    30,
    fc.array(fc.constantFrom(...Object.keys(edits), 'left', ...'1234'), {minLength: 10, maxLength: 20}),
    async (keys) => {
      const session = createTestStore({mode: 'reverse'});
      await session.settled();
      const app = mountApp(session, size(40, 12));
      let model = ['', ''];
      for (const key of [...keys, '9']) {
        model = edits[key]?.(model) ?? [model[0] + key, model[1]];
        await app.press(key);
        expect(session.state().ui.box.text).toBe(model.join(''));
      }
      expect(app.screen()).toContain(`› ${model.join('')}`);
      app.unmount();
    },
  ));

async function mounted(setup = {}, window = size(80, 24), settings = {}) {
  const session = createTestStore({secret: '9876', ...setup}, {settings});
  await session.settled();
  const app = mountApp(session, window);
  onTestFinished(app.unmount);
  return {session, app};
}

describe.each(['solo', 'evil', 'puzzle', 'versus', 'assist'])('in %s', (mode) => {
  // In assist, a space or a dash may lead on to a score.
  test.each(boxKeys.filter(([keys]) => mode !== 'assist' || !/space|-/.test(keys)))(
    '%s gives %s',
    async (keys, text) => {
      const session = createTestStore(mode === 'puzzle' ? hard : {mode});
      if (mode === 'versus') await session.send('9876', '8765');
      await session.read(...sequencesOf(keys));
      expect([session.state().ui.box.text, session.last('scored')]).toEqual([text, undefined]);
    },
  );
});

test('a masked secret is plain text, and stays masked on both sides of the caret', async () => {
  const {session, app} = await mounted({mode: 'versus'});
  await app.press(...'124', 'left', '3');
  expect(app.screen()).toContain('› ****');
  await app.press('enter');
  expect(session.game().boards[1].secret).toBe('1234');
});

test.each([
  [size(80, 24), /▸1 +7 +_ +\[_\] +5/, /▸1 +7 +_ +_ +5 +◂/],
  [size(120, 30), /▸1 +█ +◂ ▀▀█/, /▸1 +█ +▀▀█ +◂/],
])('at %j, the row shows the caret without colour', async (window, onThird, atEnd) => {
  const {app} = await mounted({}, window, {color: false});
  await app.press(...'7__5');
  expect(app.screen()).toMatch(atEnd);
  await app.press('left', 'left');
  expect(app.screen()).toMatch(onThird);
});

test.each([
  ['a small tile', size(80, 24), '▸1', 12],
  ['a large tile', size(120, 30), '▸1', 14],
  ['the box', size(80, 24), '› 7', 4],
])('a click on a place of %s puts the caret there', async (_, window, text, right) => {
  const {app} = await mounted({}, window);
  await app.press('7');
  await app.click(text, right);
  await app.press('5');
  expect(app.screen()).toContain('› 7_5');
});

test.each([
  ['7__5', '30', 'no gaps'],
  ['730', '5', 'has 3 digits'],
])('the refusal of %s goes once it is mended', async (text, rest, refusal) => {
  const {app} = await mounted();
  await app.press(...text, 'enter', 'end');
  expect(app.screen()).toContain(refusal);
  await app.press(...rest);
  expect(app.screen()).not.toContain(refusal);
});

test('a newcomer is told of gaps and of the check, only once there are rows to fit', async () => {
  const {app} = await mounted();
  expect(app.screen()).not.toMatch(/gap|draft/);
  await app.press(...typing('1234', '5678'));
  expect(app.screen()).toContain('Type _ for a gap; c checks your draft.');
});

test.each([
  ['c', (app) => app.press('c')],
  ['a key that means nothing', (app) => app.press('z')],
  ['a visit to the help', (app) => app.press('?', '?')],
  ['a question', (app) => app.press('g')],
  ['a click on nothing', (app) => app.click('1A2B')],
])('after half a number and %s, a whole one is that number', async (_, interrupt) => {
  const {session, app} = await mounted();
  await app.press(...'12');
  await interrupt(app);
  await app.press(...typing('3760'));
  expect(session.last('scored').guess).toBe('3760');
});

test('a paste is a go of its own', async () => {
  const {session, app} = await mounted();
  await app.press(...'12');
  await app.paste('3760');
  expect(session.state().ui.box.text).toBe('3760');
  await app.press(...'5678');
  expect(session.state().ui.box.text).toBe('5678');
});

test.each([classic, presets.mastermind])(
  'a whole game can be played by typing over every step of every hint: %j',
  async (rules) => {
    const guesses = ['1234', '5612', '3456', '2461', '6153'];
    for (let hints = 1; hints <= 5; hints++) {
      const session = createTestStore({rules, secret: '6153'});
      for (const guess of guesses) await session.press(...'h'.repeat(hints), ...typing(guess));
      expect(mainBoard(session.game()).clues.map(({guess}) => guess)).toEqual(guesses);
    }
  },
);

test.each([
  [{mode: 'versus'}, '1123'],
  [{mode: 'assist'}, '1123 1a2b'],
])('in %j, the refused %s does not get in the way of the next number', async (setup, refused) => {
  const session = createTestStore(setup);
  await session.read(`${refused}\r5678`);
  expect(session.state().ui.box.text).toBe('5678');
});

test.each([
  ['5678', '5 6 7 8'],
  ['5567', '5!5!6 7'],
  ['56789', '5!6!7!8!'],
  ['1234', '1!2!3!4!'],
])('after 1234, the row shows %s as %s', async (text, row) => {
  const {app} = await mounted({}, size(80, 24), {color: false});
  await app.press(...typing('1234'), ...text);
  expect(/▸2 +(.*?) *◂/.exec(app.screen())[1].replace(/! +/g, '!').replace(/ +/g, ' ')).toBe(row);
});

test.each([
  ['h home 7 space 1a1b', '7123'],
  ['h backspace 7 space 1a1b', '0127'],
  ['h 1 space bull space 1 space cow', '0123'],
  ['h 5 space 6 space 7 space 8 space 1a1b', '5678'],
  ['5678 c 1a1b', '5678'],
  ['h 11', undefined],
])('in assist, with the hint 0123, the keys %s give a row of %s', async (keys, guess) => {
  const session = createTestStore({mode: 'assist'});
  await session.read(...sequencesOf(`${keys.replace('h', '01 h h h')} enter`));
  expect(mainBoard(session.game()).clues).toEqual(guess ? [{guess, score: '1A1B'}] : []);
  expect(mainBoard(session.game()).waiting).toBeUndefined();
});
