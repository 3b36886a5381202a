import {expect, test} from 'vitest';
import {mainBoard} from '../../../source/engine/game.js';
import {eventAsJson} from '../../../source/line/json.js';
import {eventAsText} from '../../../source/line/plain.js';
import {draw, mountApp} from '../../support/app.js';
import {classic} from '../../support/arbitrary.js';
import {scratchFolder} from '../../support/command.js';
import {naiveCodes, naiveFits} from '../../support/naive.js';
import {lock} from '../../support/scenes.js';
import {createTestStore, typing, withDisk} from '../../support/store.js';

const played = ['1234', '5678', '1290', '3705', '7305'];
const said = (session) => eventAsText(session.events.at(-1), session.state()).join(' ');

async function after(lines, setup = {}) {
  const session = createTestStore({secret: '7305', ...setup});
  await session.send(...lines);
  return session;
}

test("a retry brings back the lesson's turn as practice, with the turns that were left", async () => {
  const session = await after([...played, 'retry']);
  const start = eventAsJson(session.last('start'), session.state());
  expect(start).toMatchObject({mode: 'solo', rules: {turns: 6}, given: [{score: '0A1B'}, {score: '0A2B'}]});
  expect(naiveFits(naiveCodes(classic), start.given)).toHaveLength(504);
  expect(naiveFits([mainBoard(session.game()).secret], start.given)).toHaveLength(1);
  expect(draw(session)).toMatch(/Turn 3 of 8 .*Practice/);

  const saves = session.saved.length;
  await session.send('hint', 'hint');
  await session.send(session.state().ui.suggestion);
  expect(eventAsJson(session.last('verdict'), session.state())).toEqual({
    event: 'notice',
    verdict: 'best',
    message: expect.stringMatching(/^\d{4} (fits every row|was a test)/),
  });
  await session.send(mainBoard(session.game()).secret, 'y');
  expect(session.events.filter(({type}) => type === 'verdict')).toHaveLength(1);
  expect(session.saved).toHaveLength(saves);
  expect(session.state().match).toMatchObject({practice: undefined, game: {rules: {turns: 8}, given: []}});
});

test('a retry judges the new guess by the rows, builds a better one, and can be taken again at once', async () => {
  const session = await after([...played, 'retry']);
  expect(said(session)).toContain('Find a number that fits every row.');
  const {given} = session.game();
  await session.send([...given[0].guess].reverse().join(''));
  const {better, message} = eventAsJson(session.last('verdict'), session.state());
  expect(message).toMatch(new RegExp(`breaks row 1.*fits every row is ${better}.*\n${better}  `, 's'));
  expect(naiveFits([better], given)).toEqual([better]);

  await session.press('a');
  expect(mainBoard(session.game()).clues).toMatchObject(given.map(({score}) => ({score})));
  expect(session.game().given).not.toEqual(given);
  expect(session.events.filter(({type}) => type === 'end')).toHaveLength(1);
});

test('with no lesson, a retry takes the last turn that had a number to build', async () => {
  expect((await after(['1234', '5678', 'give up', 'retry'])).game().given).toHaveLength(1);
});

test('after a puzzle, the same rows are played again as practice', async () => {
  const session = await after(['042', 'retry'], lock);
  expect(session.state().match).toMatchObject({
    origin: 'rows',
    game: {given: lock.given, moves: []},
  });
});

test('after a game that broke a row, the next keeps the method in view, which is no hint', async () => {
  const session = await after([...played, 'y'], {practice: {kind: 'given'}});
  for (const text of [said(session), draw(session)]) expect(text).toContain('Check picks against all rows.');
  await session.send(mainBoard(session.game()).secret);
  expect(eventAsJson(session.last('end'), session.state()).assisted).toBe(false);
});

test('the game after a retry keeps it in view too, and one after a game that fitted does not', async () => {
  const session = await after([...played, 'retry']);
  await session.send(mainBoard(session.game()).secret, 'y');
  expect([session.game().given, session.state().match.showsMethod]).toEqual([[], true]);
  expect((await after(['1246', '7305', 'y'])).state().match.showsMethod).toBeUndefined();
});

test('playing again asks the solver for nothing, and does not wait for a review', async () => {
  const asked = [];
  const askSolver = ({type}) => new Promise(() => asked.push(type));
  const lines = createTestStore({secret: '7305'}, {ports: {askSolver}});
  await lines.send(...played, 'y');
  expect([asked, lines.game().moves]).toEqual([[], []]);

  const screen = createTestStore({secret: '7305'}, {ports: {askSolver, reviewsUnasked: true}});
  await mountApp(screen).press(...typing(...played), 'y');
  expect([asked, screen.game().moves]).toEqual([[...Array(played.length - 1).fill('prepare'), 'review'], []]);
});

test('a first guess that wins gets its verdict before the end, and on the ending', async () => {
  const session = await after([...played, 'retry 5']);
  await session.send(mainBoard(session.game()).secret);
  expect(session.events.slice(-3).map(({type}) => type)).toEqual(['scored', 'verdict', 'end']);
  expect(draw(session)).toMatch(/\d{4} found it\./);
});

test.each([
  [['7305', 'retry'], {}, /nothing to retry/],
  [[...played, 'retry 6'], {}, /Choose a row from 1 to 5/],
  [[...played, 'retry 1.5'], {}, /Choose a row from 1 to 5/],
  [['1234', 'retry'], {}, /does not apply/],
  [['retry'], lock, /does not apply/],
  [['40', 'retry'], {mode: 'reverse'}, /does not apply/],
])('%j starts nothing', async (lines, setup, sentence) => {
  const session = await after(lines, setup);
  expect(said(session)).toMatch(sentence);
  expect(session.state().match.practice).toBeUndefined();
});

test("in a review, a plays the chosen turn of that player's board, and keeps another game", async () => {
  const versus = await after(['9876', '7305', '1234', '9801', '5678', '4567', '7305', '0123'], {
    mode: 'versus',
  });
  await versus.press('r', 'tab');
  while (versus.state().ui.screens[0].row !== 2) await versus.press('down');
  await versus.press('a');
  expect(versus.game().given).toMatchObject([{score: '2A0B'}]);

  const solo = await after([...played, 'y', '1234']);
  await solo.press('escape', 't', 'enter', 'a');
  expect(solo.saved.at(-1).game).toMatchObject({moves: [{guess: '1234'}], givenUpBy: undefined});
  expect(solo.game().given).toHaveLength(2);
});

test('keys that are typed ahead wait for the new position and for its verdict', async () => {
  const session = createTestStore({secret: '7305'});
  const app = mountApp(session);
  await app.press(...typing(...played), 'a', ...typing('0987', '0986'));
  await session.settled();
  expect(mainBoard(session.game()).clues.slice(2)).toMatchObject([{guess: '0987'}, {guess: '0986'}]);
  expect(session.last('verdict').turn.figures.guess).toBe('0987');
  app.unmount();
});

const guessesOf = (session) => session.game().boards[0].clues.map(({guess}) => guess);

test.each([[['g', 'y', 'y']], [['n']]])(
  '%j in the daily goes back to the solo game, and buries nothing',
  async (keys) => {
    const session = withDisk({secret: '7305'});
    await session.press(...typing('1234', '5678'), 'escape', 'down', 'enter', ...keys);
    expect(guessesOf(session)).toEqual(['1234', '5678']);
    expect(draw(session)).toContain('Resumed your unfinished game.');
  },
);

test('games that were buried come back in turn', async () => {
  const root = scratchFolder();
  const copies = ['1234', '5678'].map((guess) => [withDisk({secret: '7305'}, root), guess]);
  for (const [copy, guess] of copies) await copy.send(guess);
  const session = withDisk({}, root);
  const found = guessesOf(session);
  await session.send('give up', 'y');
  expect([...found, ...guessesOf(session)].sort()).toEqual(['1234', '5678']);
  await session.send('give up', 'y');
  expect(guessesOf(session)).toEqual([]);
});

test('retrying a puzzle from the statistics goes back to the attempt that is under way', async () => {
  const session = withDisk(lock);
  await session.press(...'gya', 'tab', 'x', 'tab', 'escape', 't', 'enter', 'a');
  expect(session.state()).toMatchObject({match: {notes: {0: 'no'}, game: {moves: []}}, ui: {screens: []}});
});
