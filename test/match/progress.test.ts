import {cpSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {encodeChallenge} from '../../source/engine/challenge.js';
import {mainBoard} from '../../source/engine/game.js';
import {presets} from '../../source/engine/rules.js';
import {english} from '../../source/i18n/en/index.js';
import {eventAsText} from '../../source/line/plain.js';
import {progressGames, progressOf} from '../../source/match/progress.js';
import {createServices} from '../../source/system/services.js';
import {progressParagraphs} from '../../source/text/progress.js';
import {draw, mountApp, size} from '../support/app.js';
import {run, runJson, scratchFolder} from '../support/command.js';
import {createTestStore, gameAfter, matchOf, typing} from '../support/store.js';

/** Games, the latest first, each `[total, ruledOut, entries, setup]`. */
function progressAfter(games) {
  const history = games.map(([, , entries = ['7305'], setup = {}], id) => ({
    ...matchOf(setup),
    id,
    game: gameAfter(setup, entries).value,
  }));
  return progressOf(
    progressGames(history),
    games.map(([total, ruledOut = 0]) => ({total, ruledOut, slips: Array(Math.round(ruledOut)).fill('fit')})),
  );
}
const times = (count, game) => new Array(count).fill(game);

test('progress is about the latest kind that has three unassisted games with a cost', () => {
  const others = [
    [9, 0, ['hint', '7305']],
    [9, 0, ['give-up']],
    [9, 0, ['01234'], {rules: presets.long, secret: '01234'}],
  ];
  const strict = [9, 0, ['7305'], {strict: true}];
  expect(progressAfter([...others, [1], strict, [2], [6]])).toMatchObject({
    games: [6, 2, 1],
    cost: 3,
    earlierCost: null,
    habit: 'weak-guess',
  });
  expect(progressAfter([strict, [1], [2], [6]])).toMatchObject({games: [6, 2, 1]});
  expect(progressAfter([strict, [1], [2]])).toBeNull();
});

test('each tip is counted by the games in which it slipped, now and before', () => {
  const progress = progressAfter([...times(3, [1, 1]), ...times(7, [0]), ...times(4, [1, 1]), [0]]);
  expect(progress.tips[0]).toEqual({tip: 'fit', games: 3, earlierGames: 4});
  expect(progressAfter(times(12, [1, 1])).tips.map(({earlierGames}) => earlierGames)).toEqual([null, null]);
});

test('slips are the mean of the broken rows, now and before', () => {
  expect(progressAfter([...times(2, [3, 3]), ...times(8, [0]), ...times(4, [2, 2])])).toMatchObject({
    slips: 0.6,
    earlierSlips: 2,
  });
  expect(progressAfter(times(12, [1, 1]))).toMatchObject({slips: 1, earlierSlips: null});
});

test.each([
  [
    times(12, [1, 0.6]),
    /^Your last 10 games had 10 broken rows\. +Work on this: build .* 1\.0 guesses from perfect play\.$/,
  ],
  [times(9, [0.5]), /^Your last 9 games had no broken row\. +Your guesses fit, and tell the numbers apart\./],
  [
    [...times(10, [3, 1]), ...times(3, [2, 2])],
    /^Your last 10 games had 10 broken rows, and the 3 before had 6\./,
  ],
  [[...times(10, [1, 0.4]), ...times(3, [1.25])], /perfect play \(1\.3 before\)\./],
  [[...times(10, [1]), ...times(10, [1.19]), [50]], /perfect play \(1\.2 before\)\./],
  [[...times(10, [0.24]), ...times(3, [0])], /0\.2 guesses from perfect play \(0\.0 before\)\./],
])('it says only what the games support (%#)', (games, sentence) => {
  const paragraphs = progressParagraphs(progressAfter(games), english.messages);
  expect(paragraphs.map(({text}) => text).join(' ')).toMatch(sentence);
});

test("a game's cost is that of its review, whatever becomes of the cache or of the folders", async () => {
  const [folder, other] = [scratchFolder(), scratchFolder()];
  for (const [secret, where] of [
    ['730', folder],
    ['518', folder],
    ['964', other],
  ]) {
    const code = encodeChallenge({rules: presets.short, strict: false, secret});
    await runJson(['play', code, '--data-dir', where], ['123', '124', secret]);
  }
  await runJson(['evil', '--turns', '1', '--data-dir', folder], ['1234']);
  const stats = async () => await run(['stats', '--json', '--data-dir', folder]);
  expect(JSON.parse((await stats()).stdout).progress).toBeNull();
  cpSync(join(other, 'finished'), join(folder, 'finished'), {recursive: true});

  const merged = await stats();
  const {recent, progress} = JSON.parse(merged.stdout);
  const [{turns}] = await runJson(['review', '--game', '2', '--data-dir', folder]);
  expect(recent[0].cost).toBeNull();
  expect(recent[1].cost).toBeCloseTo(turns.reduce((sum, {cost}) => sum + cost, 0));
  expect(progress).toMatchObject({
    games: recent
      .slice(1)
      .map(({cost}) => cost)
      .reverse(),
    habit: 'ruled-out',
  });

  const cache = join(folder, 'cache.json');
  const whole = readFileSync(cache, 'utf8');
  for (const damaged of [whole.replaceAll('"total":', '"total":1'), whole.slice(0, 99), 'null']) {
    writeFileSync(cache, damaged);
    expect(await stats()).toEqual(merged);
  }
  expect(JSON.parse(readFileSync(cache, 'utf8')).entries.length).toBeGreaterThan(3);
  rmSync(cache);
  expect((await run(['stats', '--data-dir', folder])).stdout).toMatch(
    /Your last 3 games had \d broken row.*won in 3 +1 broken row/s,
  );
});

test('the statistics show before any cost is known, and then show progress, as a large ending does', async () => {
  let resolve = () => {};
  const promise = new Promise((done) => {
    resolve = done;
  });
  const costsOf = (matches) =>
    Object.fromEntries(matches.map(({id}) => [id, {total: 1.5, ruledOut: 1, slips: ['fit']}]));
  const session = createTestStore({}, {ports: {grade: (matches) => promise.then(() => costsOf(matches))}});
  for (const next of ['y', 'y', '']) await session.send(session.game().boards[0].secret, next);
  session.store.dispatch({type: 'command', name: 'stats'});
  await expect.poll(() => draw(session)).toContain('3 won');
  expect(draw(session)).not.toContain('broken row');
  resolve();
  await session.settled();
  expect(draw(session)).toMatch(/3 games had 3 broken.*won in 1 +1 broken row/s);
  await session.press('escape');
  expect(draw(session, size(120, 30))).toMatch(/Your progress.*Work on this: build/s);
});

test('with too few games, it says why the others do not count', async () => {
  const session = createTestStore({secret: '7305'});
  for (const lines of [['hint'], ['hint'], ['check 1234'], [], ['give up']]) {
    await session.send(...lines);
    await session.send(mainBoard(session.game()).secret, 'y');
  }
  await session.send('stats');
  expect(eventAsText(session.last('statistics'), session.state()).join(' ')).toContain(
    'Progress needs 3 games of one kind without hints, and you have 1. Not counted: checked games, games given up',
  );
});

test('progress follows the second skill too', () => {
  const history = times(4, 0).map((_, id) => ({...matchOf(), id, game: gameAfter({}, ['7305']).value}));
  const costs = history.map(({id}) => ({total: 0.4, ruledOut: 0, slips: id < 2 ? ['tell-apart'] : []}));
  const said = progressParagraphs(progressOf(history, costs), english.messages).map(({text}) => text);
  expect(said.join(' ')).toContain(
    'In 2 of them, a guess told few numbers apart. Next, choose guesses that tell',
  );
});

/** The real store, in which each of these games has been won with its second guess. */
async function afterWins(setups, ports = {}) {
  const session = createTestStore({}, {ports: {reviewsUnasked: true, ...ports}});
  for (const setup of setups) {
    const match = matchOf(setup, {id: `game-${session.saved.length}`});
    session.store.dispatch({type: 'opened', match, resumed: false});
    await session.send('1234', '7305');
  }
  await expect.poll(() => session.state().fetched.statistics?.played).toBe(setups.length);
  return session;
}

test.each([size(80, 24), size(120, 30)])(
  'at %j, an ending gives a regular their average and streak',
  async (window) => {
    const screen = draw(await afterWins(times(3, {})), window).replace(/[\s│▀█]+/g, ' ');
    expect(screen).toMatch(/Your average is 2\.0 guesses, and your streak .*is 3\./);
    expect(screen).not.toContain('daily');
  },
);

test('so does line mode', async () => {
  const folder = scratchFolder();
  const play = (secret, lines) =>
    run(
      ['play', encodeChallenge({rules: presets.classic, strict: false, secret}), '--data-dir', folder],
      lines,
    );
  await play('7305', '7305');
  expect((await play('9876', '1234\n9876')).stdout).toContain(
    'Your average is 1.5 guesses, and your streak is 2. Play again? (y/n)',
  );
});

test('on the statistics screen, progress is of the chosen game if its kind has enough, and one odd game wipes nothing', async () => {
  const strict = {strict: true};
  const session = await afterWins([
    ...times(3, strict),
    ...times(3, {}),
    {rules: {...presets.classic, turns: 9}},
  ]);
  const app = mountApp(session, size(120, 30));
  await app.press('t');
  await expect.poll(app.screen).toContain('Solo, without hints');
  await app.press(...times(4, 'down'));
  await expect.poll(app.screen).toContain('Solo · strict, without hints');
  app.unmount();
});

test('each game is graded once, however often its cost is wanted', async () => {
  const grade = vi.fn(createServices().grade);
  const app = mountApp(await afterWins(times(3, {}), {grade}), size(120, 30));
  await app.press('t', 'down', 'escape', 't');
  await expect.poll(app.screen).toContain('Your last 3 games');
  expect(grade.mock.calls.flatMap(([matches]) => matches.map(({id}) => id))).toHaveLength(3);
  app.unmount();
});

test('the ending of practice does not count the saved games', async () => {
  const count = vi.fn(() => new Promise(() => {}));
  const session = createTestStore(
    {secret: '7305', practice: {kind: 'given'}},
    {ports: {count, reviewsUnasked: true}},
  );
  await session.press(...typing('1234', '7305'));
  expect([draw(session).includes('You win'), count.mock.calls]).toEqual([true, []]);
});
