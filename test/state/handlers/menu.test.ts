import {expect, test} from 'vitest';
import {outcome} from '../../../source/engine/game.js';
import {addDays} from '../../../source/match/calendar.js';
import {challengeCodeOf} from '../../../source/match/match.js';
import {contextOf} from '../../../source/state/context.js';
import {localDay} from '../../../source/system/clock.js';
import {draw} from '../../support/app.js';
import {classic, rulesOf} from '../../support/arbitrary.js';
import {scratchFolder} from '../../support/command.js';
import {hard, lock} from '../../support/scenes.js';
import {createTestStore, typing, withDisk} from '../../support/store.js';

test('the menu starts every mode, and remembers the language', async () => {
  const started = [];
  for (const steps of [0, 1, 2, 3, 4, 5, 6, 9]) {
    const session = createTestStore();
    await session.press('escape', 'tab', 'tab', 'right', 'tab', ...Array(steps).fill('down'), 'enter');
    started.push(session.state().match.date ? 'daily' : session.game().mode);
    expect(session.remembered).toEqual([{language: 'zh-Hans'}]);
  }
  expect(started).toEqual(['solo', 'daily', 'puzzle', 'duel', 'reverse', 'evil', 'versus', 'assist']);
});

test('another mode keeps the game, which the menu shows as in progress and resumes', async () => {
  const session = withDisk({mode: 'duel', level: 'perfect'});
  await session.press(...typing('9876', '1234'), 'tab', 'x', 'tab');
  const {game, notes} = session.state().match;
  await session.press('escape', 'up', 'up', 'enter');
  expect(draw(session)).toContain('The game that you left is kept.');
  await session.press('escape');
  expect(draw(session)).toMatch(/Duel +‹perfect› +in progress/);
  expect(draw(session).match(/in progress/g)).toHaveLength(1);
  await session.press('down', 'down', 'enter');
  expect(session.state().match).toMatchObject({game, notes});
});

test('a game under other rules is named, and a challenge is resumed without its code', async () => {
  const session = withDisk({origin: 'challenge', secret: '7305'});
  await session.press(...typing('1234'), 'n', ...typing('0000'), 'clear', 'tab', 'x', 'tab');
  await session.press('escape', 'tab', 'right', 'escape');
  expect(draw(session)).toContain('Also in progress: Solo');
  await session.press('tab', 'left', 'escape');
  expect(draw(session)).not.toContain('Also in progress');
  await session.press('tab', 'right', 'escape', 'down', 'down', 'down');
  expect(draw(session)).not.toContain('Also in progress');
  await session.press('up', 'up', 'up');
  await session.press(...Array(4).fill('up'), 'enter', 'enter');
  expect(session.game()).toMatchObject({boards: [{secret: '7305'}], moves: [{guess: '1234'}]});
});

test('a puzzle with only notes is kept too', async () => {
  const session = withDisk({...lock, origin: 'random'});
  await session.press('tab', 'x', 'tab', 'escape', 'up', 'up', 'enter', 'escape', 'down', 'down', 'enter');
  expect(session.state().match).toMatchObject({game: {given: lock.given}, notes: {0: 'no'}});
});

test('what was typed is still there after a visit to the prompt for a code', async () => {
  const session = createTestStore();
  await session.press('1', '2', 'escape', ...Array(4).fill('up'), 'enter', 'x', 'escape', 'escape');
  expect(session.state().ui.box.text).toBe('12');
});

test('the menu asks before it throws practice away, and starts no game under impossible rules', async () => {
  const session = createTestStore({practice: {kind: 'given'}});
  await session.press(...typing('1234'), 'escape', 'tab', 'right', 'enter', 'n');
  expect(session.game().rules.length).toBe(4);
  await session.press('down', 'down', 'left', 'enter');
  expect(session.state().ui.screens.map(({name}) => name)).toEqual(['menu']);
  await session.press('left', 'enter', 'y');
  expect(session.game().rules).toMatchObject({length: 3, digits: '7-9'});
});

test('choosing Daily during the daily puzzle returns to it', async () => {
  const session = createTestStore({origin: 'daily'});
  await session.press(...typing('1234'), 'escape', 'enter');
  expect(contextOf(session.state())).toBe('guessing');
  expect(session.game().moves).toEqual([{type: 'guess', guess: '1234'}]);
});

test('entering the code of the challenge that is being played returns to it', async () => {
  const session = createTestStore({origin: 'challenge', secret: '7305'});
  await session.press(...typing('1234'), 'escape', 'enter', ...typing(challengeCodeOf(session.game())));
  expect(contextOf(session.state())).toBe('guessing');
  expect(session.game().moves).toEqual([{type: 'guess', guess: '1234'}]);
});

test('a game that is started from assist has the usual eight turns', async () => {
  const session = createTestStore({mode: 'assist', rules: {...classic, turns: 99}});
  await session.press('escape', ...Array(9).fill('up'), 'enter');
  expect(session.game()).toMatchObject({mode: 'solo', rules: {turns: 8}});
});

test('a finished daily puzzle shows its result when it is chosen again', async () => {
  const session = withDisk({origin: 'daily'});
  await session.press('g', 'y', 'escape', 'enter');
  expect(session.last('start').resumed).toBe(true);
  expect(contextOf(session.state())).toBe('over');
});

test('a challenge that is made in the menu can be played from it, under its own rules', async () => {
  const [maker, friend] = [createTestStore(), createTestStore()];
  await maker.press(
    'escape',
    'tab',
    'right',
    'escape',
    ...Array(5).fill('up'),
    'enter',
    ...typing('113'),
    'clear',
    ...typing('123'),
  );
  await friend.press('escape', ...Array(4).fill('up'), 'enter', ...typing('222222223'));
  expect(friend.last('rejected').problem.reason).toBe('bad-code');
  await friend.press('clear', ...typing(`1a2bplay${maker.last('challenge').challengeCode}`, '123'));
  expect(outcome(friend.game())).toBe('won');
});

test('assist has no limit on turns, unless one is chosen, and that may be eight', async () => {
  const toAssist = ['escape', ...Array(9).fill('down')];
  const [usual, eight] = [createTestStore(), createTestStore()];
  await usual.press(...toAssist, 'enter');
  await eight.press(...toAssist, 'tab', ...Array(6).fill('down'), ...Array(8).fill('right'), 'enter');
  expect([usual, eight].map((session) => session.game())).toMatchObject([
    {mode: 'assist', rules: {turns: 99}},
    {mode: 'assist', rules: {turns: 8}},
  ]);
});

test('the menu sets a puzzle of the chosen level, or says that the rules allow none and keeps the game', async () => {
  const hard = ['escape', 'down', 'down', 'left', 'enter'];
  const [usual, tiny] = [createTestStore(), createTestStore({rules: rulesOf(2, '0-1'), secret: '01'})];
  await usual.press(...hard);
  expect(draw(usual)).toMatch(/Answer 1 .* Puzzle · hard/);
  await tiny.press(...hard);
  expect(draw(tiny)).toContain('These rules have no hard puzzle');
  expect(tiny.game().mode).toBe('solo');
  await tiny.press('right');
  expect(draw(tiny)).toContain('It can be solved a row at a time');
});

test("each of the player's own puzzles is reached beside the levels", async () => {
  const root = scratchFolder();
  for (const [puzzle, digit] of [
    [lock, '1'],
    [hard, '2'],
  ])
    await withDisk({...puzzle, origin: 'rows'}, root).press('tab', digit, 'x');
  const session = withDisk({}, root);
  const found = [];
  for (const keys of [['down', 'down'], ['right']]) {
    await session.press('escape', ...keys);
    expect(draw(session)).toMatch(/Puzzle +‹yours \d› +in progress/);
    await session.press('enter');
    found.push([session.game().given, session.state().match.notes]);
  }
  expect(found).toEqual(
    expect.arrayContaining([
      [lock.given, {1: 'no'}],
      [hard.given, {2: 'no'}],
    ]),
  );
});

test.each([
  [{secret: '7305'}, ['2468'], /▸ Solo +in progress/],
  [{origin: 'daily'}, ['2468'], /▸ Daily +‹today› +in progress/],
  [{origin: 'daily', date: '2000-02-29'}, ['2468'], /▸ Daily +‹02-29› +in progress/],
  [{origin: 'challenge', secret: '7305'}, ['2468'], /▸ Play a challenge +in progress/],
  [{mode: 'versus'}, ['7305', '9876', '2468'], /▸ Versus +in progress/],
])(
  'Esc opens the menu on the game that is being played, and shows its rows: %j',
  async (setup, lines, entry) => {
    const session = withDisk(setup);
    await session.send(...lines);
    await session.press('escape');
    expect(draw(session)).toMatch(entry);
    expect(draw(session).match(/( +\d){4} +\dA\dB/g)).toEqual([expect.stringMatching(/2 +4 +6 +8/)]);
  },
);

test('a daily that is begun is not said to be still to play', async () => {
  const session = withDisk({origin: 'daily'});
  await session.press('escape');
  expect(draw(session)).toMatch(/new today.*No guesses yet.*still to play/s);
  await session.press('escape', ...typing('2468'), 'escape');
  expect(draw(session)).toMatch(/^(?!.*still to play).*daily is in progress/s);
});

test('the week follows the chosen day, so an old daily shows that it was played', async () => {
  const session = withDisk({origin: 'daily', date: addDays(localDay(), -9)});
  await session.send('give up', 'y');
  await session.press('escape', 'down', ...Array(6).fill('left'));
  expect(draw(session)).not.toContain('×');
  await session.press('left', 'left', 'left');
  expect(draw(session)).toMatch(/▸ Daily +‹.*› +played.*(· +){4}× +· +·/s);
});

test('the menu names no daily among the other solo games, and no solo game beside the daily', async () => {
  const session = withDisk({origin: 'daily'});
  await session.send('2468', 'new', '1357');
  for (const key of ['escape', 'down']) {
    await session.press(key);
    expect(draw(session).match(/(Also )?in progress/g)).toEqual(Array(3).fill('in progress'));
  }
});

test("beside a level, the menu says in full how to reach the player's own puzzle", async () => {
  const session = withDisk({...lock, origin: 'rows'});
  await session.press('escape', 'left');
  expect(draw(session)).toMatch(/‹hard›.*also choose a puzzle of.*your own\./s);
});

test('a daily that was played previews that game', async () => {
  const session = withDisk({origin: 'daily'});
  const {secret} = session.game().boards[0];
  await session.press(...typing('2468', secret), 'escape');
  expect(draw(session)).toMatch(new RegExp(`2 +4 +6 +8 +\\dA\\dB.*${[...secret].join(' +')} +4A0B`, 's'));
});
