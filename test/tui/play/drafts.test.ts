import {expect, onTestFinished, test} from 'vitest';
import {isAssisted, turnsTaken} from '../../../source/engine/game.js';
import {presets} from '../../../source/engine/rules.js';
import {eventAsJson} from '../../../source/line/json.js';
import {shownNotes} from '../../../source/match/match.js';
import {draw, mountApp, size} from '../../support/app.js';
import {classic} from '../../support/arbitrary.js';
import {eventsNamed, guessesIn, run, runJson} from '../../support/command.js';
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
  expect(draw(session)).toMatch(/step 1 of 4.*Row 2 needs 1A: keep its 6 in/s);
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

async function afterSweep(...keys) {
  const session = createTestStore({secret: '7305'});
  await session.send('1234', '5678');
  await session.press(...keys);
  return session;
}

test('with digits in the box, the first h says that they can go on, and gives the next pick', async () => {
  const session = await afterSweep(...'7__5h');
  expect(boxIn(draw(session))).toMatch(/^7(\d_|_\d)5$/);
  expect(draw(session, size(160, 50))).toMatch(
    /7__5 can become a number that fits.*Row 1 needs 1B: move its/s,
  );
  expect(session.last('deduced')).toBeUndefined();
});

test('a wrong pick is taken back first, with its reason', async () => {
  const session = await afterSweep(...'7_35h');
  expect(boxIn(draw(session))).toBe('7__5');
  expect(draw(session)).toMatch(/Row 1 has no A, but 7_35 keeps.*Take back the 3/s);
});

test.each([
  ['a digit goes over a pick of the hint', 'h h home right 9', /^79\d5$/],
  ['or into a gap', 'h 9', /^7(9\d|\d9)5$/],
  ['← gives the draft back', 'h left left', /^7_35$/],
  ['and then moves the caret', 'left left 9', /^7_39$/],
  ['→ goes back to the hint', 'left right', /^7__5$/],
  ['Backspace takes a stray digit back, and the hint goes on', '9 backspace left', /^7_35$/],
  ['a deduction leaves it in the box', 'm', /^7__5$/],
  ['and so does Enter', 'enter', /^7__5$/],
])('during a build, %s', async (_, keys, box) => {
  const session = await afterSweep(...'7_35h', ...keys.split(' '));
  expect(boxIn(draw(session))).toMatch(box);
});

test('a guess that is typed over a number built from nothing is played as typed', async () => {
  const session = await afterSweep(...'hhhh', ...typing('6790'));
  expect([session.last('advised').build.length, session.last('scored').guess]).toEqual([3, '6790']);
});

test('where only a test keeps the best chance, it says so, and ← gives the draft back', async () => {
  const session = createTestStore({secret: '1239', rules: {...classic, turns: 4}});
  await session.send('1234', '1235');
  await session.press(...'12h');
  expect(draw(session)).toMatch(/Your draft could become 123\d.*lower.*It is a test/s);
  expect(boxIn(draw(session))).toBe(session.last('advised').advice.guess);
  await session.press('left');
  expect(boxIn(draw(session))).toBe('12');
});

test.each([[[]], [['4']]])(
  'with one number left, there is a build after the question, and it is asked once: %j',
  async (keys) => {
    const session = createTestStore({secret: '042', rules: presets.short});
    await session.send('682', '614', '206');
    await session.press(...keys);
    while (!draw(session).includes('Only one number is left.')) await session.press('h');
    await session.press('y', ...'hhhh');
    expect([boxIn(draw(session)), draw(session).includes('Other picks')]).toEqual(['042', false]);
    await session.press('clear', '9', 'h');
    expect(draw(session)).toMatch(/Take back.*the 9/s);
  },
);

test('in line mode, a hint takes a draft, and says what it kept', async () => {
  const lines = ['1234', '5678', 'hint 7*35', 'h 7305', '提示 7————5', 'hint 7_7_', 'hint 7'];
  const events = await runJson(['--secret', '7305'], lines);
  const [wrong, whole, right] = eventsNamed('hint', events);
  expect([wrong.kept, wrong.build[0].draft, wrong.build.at(-1).draft, right.kept]).toEqual([
    '7__5',
    '7__5',
    wrong.guess,
    '7__5',
  ]);
  expect(whole).toMatchObject({guess: '7305', kept: '7305', build: [], probe: false});
  expect(eventsNamed('rejected', events).map(({reason}) => reason)).toEqual([
    'repeated-digit',
    'wrong-length',
  ]);
});

test('in assist, a row that is labelled as a hint is still a row', async () => {
  expect(guessesIn(await runJson(['assist'], ['Hint 1: 1234 0A1B', '提示2：5678 0A2B']))).toEqual([
    '1234',
    '5678',
  ]);
});

test('a test that gains little is given only to scripts', async () => {
  const session = createTestStore({secret: '9063'});
  await session.send('1234', '5678', 'hint', 'hint');
  const [json, codes] = [eventAsJson(session.last('advised'), session.state()), naiveCodes(classic)];
  const left = naiveFits(codes, cluesFor('9063', ['1234', '5678']));
  expect([json.probe, left.includes(json.guess), left.includes(json.build.at(-1).draft)]).toEqual([
    true,
    false,
    true,
  ]);
  expect(json.message).not.toContain('nothing right');

  await session.press(...Array(6).fill('h'));
  expect(draw(session, size(160, 50))).not.toContain(json.guess);
  expect(boxIn(draw(session))).toBe(json.build.at(-1).draft);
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

test('a draft is free, Enter keeps it, and the tally follows every key until c turns it off', async () => {
  const session = await after([...'9*63', 'enter']);
  expect([session.state().ui.box.text, isAssisted(session.game())]).toEqual(['9_63', false]);
  expect(draw(session)).toContain('no gaps');
  await session.press('c');
  expect([isAssisted(session.game()), talliesIn(draw(session))[0]]).toEqual([true, 'needs 1B']);
  expect(draw(session)).toContain('Row 1 needs 1B.');
  await session.press('0');
  expect(draw(session)).toContain('9063 fits every row');
  await session.press('clear', ...typing('1234'));
  expect(talliesIn(draw(session))).toHaveLength(5);
  await session.press('c');
  expect(talliesIn(draw(session))).toEqual([]);
});

test('a check that is turned on before the first guess is help only from the first row on, and ends with its game', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press('c');
  expect([draw(session).includes('no rows yet'), isAssisted(session.game())]).toEqual([true, false]);
  await session.press(...typing('1234'));
  expect([talliesIn(draw(session)), isAssisted(session.game())]).toEqual([['needs 1B'], true]);
  await session.press(...typing('7305'), 'y', ...typing('1234'));
  expect(talliesIn(draw(session))).toEqual([]);
});

test('the check does not object to a test that the hint has given', async () => {
  const session = createTestStore({secret: '1327'});
  await session.press(...typing('0123', '0234', '1025'), 'c');
  while (!session.last('advised')) await session.press('h');
  expect(draw(session)).toMatch(/^(?!.*Take back).*It is a test/s);
});

test("in a duel, the check stays on and leaves the computer's board alone", async () => {
  const session = createTestStore({mode: 'duel', secret: '7305'});
  await session.press(...typing('9876', '1234'), 'c', ...typing('5678'), '7');
  expect(talliesIn(draw(session, size(120, 30)))).toEqual(['needs 1B', 'needs 1B']);
  expect(isAssisted(session.game())).toBe(true);
});

test.each([
  ['9_3_', /Row 3 has no A, but 9_3_ keeps.*its 3 in place.*Take back a pick; h shows which/s],
  ['__6_', /◆\d .*Row \d needs \dB\..*Try its/s],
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

async function assistWithBuild() {
  const session = createTestStore({mode: 'assist'});
  await session.send('1234 00', '5678 30');
  await session.press(...'56h');
  return session;
}

test.each([
  ['read', '3a0b\r'],
  ['read', ' 3a0b\r'],
  ['paste', '3A0B\n'],
])('in assist, a score that comes by %s as %j is for the number that the box shows', async (how, text) => {
  const session = await assistWithBuild();
  await session.press('h');
  const built = boxIn(draw(session));
  await session[how](text);
  expect(session.last('scored')).toMatchObject({guess: built, score: '3A0B'});
});

test('in assist, a stray letter does not lose a draft with gaps', async () => {
  const session = await assistWithBuild();
  await session.press('z', 'backspace');
  expect(boxIn(draw(session))).toMatch(/^56(7_|_8)$/);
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
  const pageAt = async (downs) => draw(await after(['?', ...Array(downs).fill('down')]));
  const frame = (await pageAt(3)) + (await pageAt(4));
  const {stdout} = await run([], '?\n');
  for (const text of [frame, stdout])
    expect(text).toMatch(/1\. Leave out.*4\. Fill gaps.*__6_ +Row 2 needs 1A.*9063 +Row/s);
});
