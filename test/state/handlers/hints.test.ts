import {expect, test} from 'vitest';
import {humanGame} from '../../../scripts/human-games.js';
import {seeded} from '../../../scripts/seeded.js';
import {deduce} from '../../../source/coach/deduction/deduce.js';
import {isAssisted, turnsTaken} from '../../../source/engine/game.js';
import {eventAsJson} from '../../../source/line/json.js';
import {shownNotes} from '../../../source/match/match.js';
import {decodeMatch, encodeMatch} from '../../../source/match/save-format.js';
import {respond} from '../../../source/requests/respond.js';
import {command} from '../../../source/state/state.js';
import {route} from '../../../source/tui/input/routing.js';
import {draw} from '../../support/app.js';
import {classic} from '../../support/arbitrary.js';
import {runJson} from '../../support/command.js';
import {naiveCodes, naiveFits} from '../../support/naive.js';
import {createTestStore, gameAfter, matchOf, typing} from '../../support/store.js';

test('the first hint is a deduction, the second a guess that Enter plays, and either assists', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...typing('1246'), 'h');
  expect(session.last('deduced').deduction).toMatchObject({
    facts: [...'1246'].map((digit) => ({digit, is: 'absent', rows: [1]})),
  });
  expect(session.state().ui.cited).toEqual([1]);
  expect(isAssisted(session.saved.at(-1).game)).toBe(true);
  await session.press(...'hhhhh', 'enter');
  expect(session.last('scored').guess).toBe(session.last('advised').advice.guess);
});

test('a deduction is written into the notes, and passes over what is there', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...typing('1246'), 'tab', '1', 'x', '2', 'x', '4', 'space', 'space', 'tab', 'h');
  expect(session.last('deduced').deduction.facts.map(({digit}) => digit)).toEqual(['4', '6']);
  expect(shownNotes(session.state().match)).toEqual({1: 'no', 2: 'no', 4: 'no', 6: 'no'});
});

test('a more that tells nothing does not assist', async () => {
  const session = createTestStore({secret: '7305'});
  await session.send('more');
  expect([session.events.at(-1).type, isAssisted(session.game())]).toEqual(['no-deduction', false]);
});

test('more gives the crosses and the count that follow, once each, and writes the crosses down', async () => {
  const session = createTestStore({secret: '1458'});
  await session.send('0123', '4567', 'm', 'm', 'm', 'h');
  const [crosses, count, nothing, guess] = session.events
    .slice(3)
    .map((event) => eventAsJson(event, session.state()));
  expect(crosses).toMatchObject({
    event: 'notice',
    steps: [
      {rows: [1], level: 'easy'},
      {rows: [2], level: 'easy'},
    ],
  });
  expect(count).toMatchObject({event: 'notice', steps: [{rows: [1, 2], level: 'normal'}]});
  expect(count.message).toContain('exactly one of the rest (8, 9) is in');
  expect([nothing.message, nothing.steps]).toEqual([expect.stringContaining('Nothing more'), undefined]);
  expect(guess.message).toMatch(/ \d{4} fits every row/);
  expect(Object.keys(shownNotes(session.state().match)).join(' ')).toBe('0@1 1@2 2@3 3@4 4@1 5@2 6@3 7@4');
  expect(isAssisted(session.game())).toBe(true);
});

test('while several numbers are left, h passes over a supposition, and m gives it', async () => {
  const random = seeded(8);
  const isLong = ({steps}) => steps.some(({kind}) => kind === 'suppose' || kind === 'cite');
  let passedOver = 0;
  for (let game = 0; game < 40; game++) {
    const clues = humanGame(classic, random).slice(0, 3);
    if (naiveFits(naiveCodes(classic), clues).length < 2) continue;
    const [hint, more] = ['fact', 'more'].map((wish) => deduce(classic, clues, {told: [], noted: []}, wish));
    expect(hint !== undefined && isLong(hint)).toBe(false);
    if (more && isLong(more)) passedOver++;
  }
  expect(passedOver).toBeGreaterThan(0);
});

test('c checks the number in the box, takes no turn, and leaves the first hint a deduction', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...typing('1246'), ...'4891');
  expect(draw(session)).toContain('c check');
  await session.press('c');
  expect(draw(session)).toContain('4891 breaks row 1.');
  await session.send('check 4891');
  expect(eventAsJson(session.last('checked'), session.state())).toEqual({
    event: 'checked',
    guess: '4891',
    fits: false,
    row: 1,
    score: '0A2B',
    scores: ['0A2B'],
    offer: null,
    message: '4891 breaks row 1. Row 1 has nothing right, but 4891 uses its 1 and 4. Take back a pick.',
  });
  expect([session.state().ui.box.text, turnsTaken(session.game()), isAssisted(session.game())]).toEqual([
    '4891',
    1,
    true,
  ]);
  await session.send('check 3 5 7 8', 'hint');
  expect(eventAsJson(session.last('checked'), session.state())).toMatchObject({
    fits: true,
    message: expect.stringContaining('fits every row'),
  });
  expect([session.events.at(-1).type, draw(createTestStore()).includes('c check ')]).toEqual([
    'deduced',
    false,
  ]);
});

test('in assist, c is a letter of a score unless the box holds just a guess', async () => {
  const session = createTestStore({mode: 'assist'});
  await session.press(...'1234', 'c', 'space', ...typing('1b2c'));
  expect([session.state().visit.isChecking, session.last('scored').score]).toEqual([true, '1A2B']);
});

test('saved steps that cannot be read lose only themselves', () => {
  const file = JSON.parse(
    JSON.stringify(
      encodeMatch({match: {...matchOf(), game: gameAfter({}, ['1246']).value}, savedAt: matchOf().startedAt}),
    ),
  );
  const fact = {digit: '1', is: 'absent'};
  const step = {premises: [], conclusions: [fact]};
  for (const steps of [
    undefined,
    [{...step, kind: 'later', rows: []}],
    [{...step, kind: 'compare', rows: [1]}],
    [{...step, kind: 'a', rows: [7]}],
  ]) {
    const {match} = decodeMatch({...file, moves: [...file.moves, {type: 'hint', fact, steps}]});
    expect(match.game.boards[0].hints).toEqual([{after: 1, steps: [{...step, kind: 'cite', rows: []}]}]);
  }
});

test('while the solver deduces, digits are typed and h waits; a stale answer is dropped', () => {
  const replies = [];
  const askSolver = (question) =>
    new Promise(() => replies.push({to: question.type, reply: respond(question, () => 0)}));
  const {store, state, game} = createTestStore({secret: '7305'}, {ports: {askSolver}});
  store.dispatch(command('submit', {text: '1246'}));
  store.dispatch(command('more'));
  const {requestId} = state().pendingRequest;
  expect([route(state(), {name: '5'}), route(state(), {name: 'h'})]).toEqual([{insert: '5'}, 'wait']);
  store.dispatch(command('submit', {text: '1234'}));
  store.dispatch({type: 'answered', requestId, ...replies[0]});
  expect([replies[0].reply.facts.length, isAssisted(game())]).toEqual([4, false]);
});

test('keys that are typed ahead of a hint act on the draft that it gives', async () => {
  const session = createTestStore({secret: '7305'});
  await session.send('1234', '5678');
  await session.read('7__5hh\x1b[H\x1b[C9');
  expect(session.state().ui.box.text).toMatch(/^79\d5$/);
});

test("the first turn's hint does not count the numbers left", async () => {
  const [, {message}] = await runJson([], ['hint']);
  expect(message).toBe('Try 0123, the best guess. A win is certain if you follow the hints.');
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
