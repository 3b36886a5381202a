import {expect, onTestFinished, test} from 'vitest';
import {isAssisted, turnsTaken} from '../../../source/engine/game.js';
import {eventAsJson} from '../../../source/line/json.js';
import {shownNotes} from '../../../source/match/match.js';
import {buildInHand, offeredGuess} from '../../../source/state/stepping.js';
import {draw, mountApp, size} from '../../support/app.js';
import {classic} from '../../support/arbitrary.js';
import {eventsNamed, run, runJson} from '../../support/command.js';
import {cluesFor, naiveCodes, naiveFits, naiveScore} from '../../support/naive.js';
import {lock} from '../../support/scenes.js';
import {createTestStore, typing} from '../../support/store.js';
import {cellsIn} from '../../support/terminal.js';

const rows = ['4580', '2165', '7138', '2394'];

async function after(keys, {setup, settings} = {}) {
  const session = createTestStore({secret: '9063', ...setup}, {settings});
  await session.send(...rows);
  await session.press(...keys);
  return session;
}

/** What stands after the score of each row. */
const talliesIn = (frame) =>
  [...frame.matchAll(/\dA\dB +(needs \w+|\w+ too many|. filled|[-+]\d\w+|[✓v])/g)].map(([, tally]) => tally);
const boxIn = (frame) =>
  /[›>] +([\d_]+) /.exec(frame.split('\n').findLast((line) => /[›>] /.test(line)))?.[1];

test('the hint builds its number in the box a step at a time, and ← goes back', async () => {
  const session = await after(['h']);
  const notes = shownNotes(session.state().match);
  await session.press('h');
  expect(draw(session)).toMatch(/step 1 of 4.*Row 2 needs 1A: keep its 6 in.*Other picks may work too/s);
  expect(boxIn(draw(session))).toBe('__6_');
  expect(talliesIn(draw(session))).toEqual(['needs 1B', '✓ filled', 'needs 1B', 'needs 2B']);

  await session.press('enter');
  expect([boxIn(draw(session)), turnsTaken(session.game())]).toEqual(['__6_', 4]);
  await session.press('h', 'h', 'h', 'left');
  expect(draw(session)).toMatch(/step 3 of 4/s);

  await session.press('right');
  const built = boxIn(draw(session));
  expect(naiveFits([built], cluesFor('9063', rows))).toEqual([built]);
  expect(shownNotes(session.state().match)).toEqual(notes);
  await session.press('enter');
  expect(session.last('scored').guess).toBe(built);
});

test.each([
  ['before the hint', [...'9_3hhh', 'left']],
  ['during it', [...'hh9_3h', 'left']],
])('a draft that was typed %s comes back before the first step', async (_, keys) => {
  const session = await after(keys);
  expect(boxIn(draw(session))).toBe('__6_');
  await session.press('left');
  expect(boxIn(draw(session))).toBe('9_3');
  expect(talliesIn(draw(session))).toEqual(['needs 1B', 'needs 1A', '1A too many', '✓ filled']);
});

test('one more step names a test and its gain, and puts it in the box', async () => {
  const session = createTestStore({secret: '0678'});
  await session.send('1234', '5678', 'hint', 'hint');
  const [json, codes] = [eventAsJson(session.last('advised'), session.state()), naiveCodes(classic)];
  const left = naiveFits(codes, cluesFor('0678', ['1234', '5678']));
  expect([json.probe, left.includes(json.guess), left.includes(json.build.at(-1).draft)]).toEqual([
    true,
    false,
    true,
  ]);
  expect(json.message).not.toContain('nothing right');

  await session.press(...Array(6).fill('h'));
  expect(draw(session, size(160, 50))).toContain(`The best guess is a test, ${json.guess}.`);
  expect(boxIn(draw(session))).toBe(json.guess);
});

test.each([
  ['at 80x24', size(80, 24), {}, ['needs 1B', 'needs 1A', '1A too many', '✓ filled']],
  [
    'at 40x12 in ASCII',
    size(40, 12),
    {ascii: true, color: false},
    ['needs 1B', 'needs 1A', '1A too many', 'v filled'],
  ],
])('c turns the tally on %s', async (_, window, settings, tallies) => {
  expect(talliesIn(draw(await after([...'9_3'], {settings}), window))).toEqual([]);
  expect(talliesIn(draw(await after([...'9_3c'], {settings}), window))).toEqual(tallies);
});

test('at 40x12 the tally of seven rows is all in view', async () => {
  const session = await after([...typing('1234', '5678', '1290'), 'c']);
  expect(talliesIn(draw(session, size(40, 12)))).toHaveLength(7);
});

test('a draft is free, Enter keeps it, and the tally follows every key until the turn is played', async () => {
  const session = await after([...'9*63', 'enter']);
  expect([session.state().turn.box.text, isAssisted(session.game())]).toEqual(['9_63', false]);
  expect(draw(session)).toContain('no gaps');
  await session.press('c');
  expect([isAssisted(session.game()), talliesIn(draw(session))[0]]).toEqual([true, 'needs 1B']);
  expect(draw(session)).toContain('Row 1 needs 1B: move its 0 to 2nd place.');
  await session.press('0');
  expect(draw(session)).toContain('9063 fits every row');
  await session.press('clear', ...typing('1234'));
  expect(talliesIn(draw(session))).toEqual([]);
});

test.each([
  ['9_3_', /Row 3 has no A, but 9_3_ keeps its 3 in place.*Take back a pick; h shows which/s],
  ['__6_', /◆\d .*Row \d needs \dB: /s],
  ['90631', /That has 5 digits/],
  ['99__', /9 is repeated/],
])('for the draft %s, the board says: %s', async (draft, advice) => {
  expect(draw(await after(['c', ...draft]))).toMatch(advice);
});

test.each([true, false])(
  'with colour %s, a taken digit is the loudest, an offered one quieter, and one that is off faint',
  async (color) => {
    const app = mountApp(await after([...'9_63c'], {settings: {color}}));
    onTestFinished(app.unmount);
    const lines = app.screen().split('\n');
    const cells = await cellsIn(app.lastFrame());
    const lookOf = (row, digit) => {
      const y = lines.findIndex((line) => new RegExp(`^│ .${row} `).test(line));
      const cell = cells[120 * y + lines[y].indexOf(digit, 5)];
      return ['Inverse', 'Bold', 'Dim'].filter((style) => cell[`is${style}`]()).join(' ');
    };
    expect([lookOf(2, '6'), lookOf(1, '0'), lookOf(1, '5')]).toEqual(['Inverse Bold', 'Bold', 'Dim']);
  },
);

test('the tally does not offer a digit that a hint has proved out', async () => {
  const events = await runJson(
    ['assist'],
    ['6098 0A1B', '0127 0A3B', '1230 1A1B', 'check ____', 'hint', 'check ____'],
  );
  expect(eventsNamed('hint', events)[0].facts).toContainEqual(
    expect.objectContaining({digit: '3', is: 'absent'}),
  );
  const offered = eventsNamed('checked', events).map(({offer}) =>
    offer.picks.map(({digit}) => digit).join(''),
  );
  expect(offered).toEqual(['1230', '120']);
});

test('in a retry the tally is live from the start', async () => {
  const session = await after(['g', 'y']);
  await session.send('retry 3');
  expect(talliesIn(draw(session))).toHaveLength(2);
});

test('a puzzle takes gaps, but has no tally and counts no answer for them', async () => {
  const session = createTestStore(lock);
  await session.press(...'0_2c', 'enter');
  expect([talliesIn(draw(session)), session.game().moves]).toEqual([[], []]);
});

test('in assist, a score on its own is for the number that the box shows', async () => {
  const session = createTestStore({mode: 'assist'});
  await session.send('1234 00', '5678 30');
  await session.press('h', 'h');
  while (!buildInHand(session.state())) await session.press('h');
  while (offeredGuess(session.state()).includes('_')) await session.press('h');
  const built = boxIn(draw(session));
  await session.press(...typing('3a0b'));
  expect(session.last('scored')).toMatchObject({guess: built, score: '3A0B'});
});

test('a check gives the score against each row, for a draft too', async () => {
  const events = await runJson(['--secret', '9063'], [...rows, 'check 9*63', 'check 9163']);
  const scoresOf = (draft) => rows.map((guess) => naiveScore(draft, guess));
  const [draft, number] = eventsNamed('checked', events);
  expect(draft).toEqual({
    event: 'checked',
    guess: '9_63',
    fits: false,
    scores: scoresOf('9_63'),
    offer: {row: 1, picks: [{digit: '0', place: 2}]},
    message: expect.any(String),
  });
  expect(number).toMatchObject({fits: false, row: 1, score: '0A0B', scores: scoresOf('9163')});
});

test('the help has the four rules and their example, on screen and in lines', async () => {
  const frame = draw(await after(['?', 'down']));
  const {stdout} = await run([], '?\n');
  for (const text of [frame, stdout])
    expect(text).toMatch(/1\. Leave out.*4\. Fill the gaps.*__6_ +Row 2 needs 1A.*9063 +Row/s);
});
