import {describe, expect, test} from 'vitest';
import {isAssisted, mainBoard, outcome} from '../../../source/engine/game.js';
import {contextOf} from '../../../source/state/context.js';
import {draw} from '../../support/app.js';
import {createTestStore} from '../../support/store.js';

const shareText = '1A2B 5/8 · Daily\n0A1B ○\n0A0B\n4A0B ●●●●\n';
const rowsOf = (session) => mainBoard(session.game()).clues.map(({guess}) => guess);
const start = (setup) => createTestStore({secret: '7305', ...setup});

describe.each(['paste', 'read'])('as a %s', (how) => {
  test.each(['solo', 'reverse', 'assist', 'duel', 'evil', 'versus'])(
    'text plays nothing in %s',
    async (mode) => {
      for (const text of [
        shareText,
        'Good luck buddy',
        'try this: 5678\n',
        'ha ha',
        'good day',
        'any',
        'company',
        'up for it',
        '1234\n5678 next\n',
      ]) {
        const session = start({mode});
        await session.settled();
        const before = session.state().match;
        await session[how](text);
        expect(session.state().ui, text).toMatchObject({box: {text: ''}, screens: []});
        expect(session.state().match, text).toBe(before);
        expect(draw(session), text).toMatch(/That paste is nothing/);
      }
    },
  );

  test.each([
    ['1234\n', ['1234'], ''],
    ['1 2 3 4\r\n\r\n５６７８\r\n129', ['1234', '5678'], '129'],
    ['1234', [], '1234'],
    ['1234\n7305\n5678\n', ['1234', '7305'], ''],
  ])('%j plays its guesses', async (text, rows, input) => {
    const session = start();
    await session[how](text);
    expect([rowsOf(session), session.state().ui.box.text]).toEqual([rows, input]);
  });

  test('scores and rows are played where they are asked for', async () => {
    const [reverse, assist] = [start({mode: 'reverse'}), start({mode: 'assist'})];
    await reverse[how]('0A1B\n1 bull\n');
    await assist[how]('1234 0A1B\n5678\n0 bulls 2 cows\n');
    expect([rowsOf(reverse).length, rowsOf(assist)]).toEqual([2, ['1234', '5678']]);
  });

  test('a time of day is no guess', async () => {
    const session = start();
    await session[how]('12:30\n');
    expect(rowsOf(session)).toEqual([]);
  });

  test('text in the notes marks nothing, and in the menu starts nothing', async () => {
    for (const key of ['tab', 'escape']) {
      const session = start();
      await session.press(key);
      const {match, ui} = session.state();
      await session[how]('box of 12\n');
      expect(session.state()).toMatchObject({match: {id: match.id}, ui: {screens: ui.screens}});
      expect(session.saved).toEqual([]);
    }
  });
});

test('one bad number in a list plays none of it, and is named', async () => {
  const session = start();
  await session.paste('1234\n5677\n1290\n');
  expect(rowsOf(session)).toEqual([]);
  expect(draw(session)).toMatch(/7 is repeated.*None of.*the paste/s);
});

test('a list stops at a guess that is refused, and says what is left out', async () => {
  const session = start({strict: true});
  await session.paste('1234\n1235\n5670\n');
  expect([rowsOf(session), session.state().ui.box.text]).toEqual([['1234'], '1235']);
  expect(draw(session)).toContain('Left out: 5670.');
});

test('a blank line does not play the hinted guess', async () => {
  const session = start();
  await session.press('h');
  await session.paste('\n\n');
  expect(rowsOf(session)).toEqual([]);
});

test('keys that are typed fast are still keys', async () => {
  const session = start();
  await session.read('\t5x\t1234\rh');
  expect(session.state().match).toMatchObject({game: {boards: [{clues: [{guess: '1234'}]}]}});
  expect([session.saved[0].notes, isAssisted(session.game())]).toEqual([{5: 'no'}, true]);
  await session.read('gy');
  expect(outcome(session.game())).toBe('lost');

  const reverse = start({mode: 'reverse'});
  await reverse.settled();
  await reverse.read('0a1b\r1a0b\ru');
  expect(rowsOf(reverse)).toHaveLength(1);
});

test.each([
  ['1 b|ul|l 2 c|ow|s|\r', '1A2B'],
  ['1| bull 2 c|ows\r', '1A2B'],
  ['ou|t|\r', '0A0B'],
  ['o|ut|\r', '0A0B'],
])('a score that is typed as %j is no paste', async (reads, score) => {
  const session = start({mode: 'reverse'});
  for (const text of reads.split('|')) await session.read(text);
  expect([session.last('rejected'), session.last('scored').score]).toEqual([undefined, score]);
});

test.each([
  ['solo', '1234', 'Funny day, try 5678\n1290\n'],
  ['solo', '1234', 'any\n'],
  ['reverse', '01', 'Well done\n0A0B\nany\n'],
  ['assist', '1234 01', 'I had:\n5678 0A2B\ngy'],
])('in %s after %s, the message %j plays nothing wherever it is cut', async (mode, line, text) => {
  for (let size = 1; size < text.length; size++) {
    const session = start({mode});
    await session.send(line);
    const before = session.game();
    await session.read(...text.match(new RegExp(`.{1,${size}}`, 'gs')));
    expect(session.game(), `reads of ${size}`).toBe(before);
  }
});

test("keys that come before the computer's replies are still keys", async () => {
  const [duel, reverse] = [start({mode: 'duel'}), start({mode: 'reverse'})];
  await duel.read('9876\r1246\r7305\rr');
  await reverse.read('0a1b\r1a0b\r0a1b\ru');
  expect([contextOf(duel.state()), rowsOf(reverse).length]).toEqual(['review', 2]);
});

test('keys that go on into the next game are still keys', async () => {
  const session = start();
  await session.read('7305\ry1234\rh');
  expect([rowsOf(session), isAssisted(session.game())]).toEqual([['1234'], true]);
});
