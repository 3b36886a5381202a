import {cpSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {encodeChallenge} from '../../source/engine/challenge.js';
import {mainBoard} from '../../source/engine/game.js';
import {presets} from '../../source/engine/rules.js';
import {english} from '../../source/i18n/en/index.js';
import {eventAsText} from '../../source/line/plain.js';
import {progressOf} from '../../source/match/progress.js';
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
    history,
    games.map(([total, ruledOut = 0]) => ({total, ruledOut, slips: Array(Math.round(ruledOut)).fill('fit')})),
  );
}
const times = (count, game) => new Array(count).fill(game);

test('progress is about the kind of the latest unassisted game that has a cost', () => {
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
  expect(progressAfter([strict, [1], [2], [6]])).toBeNull();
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
    /^Broken rows a game: 1\.0 in your last 10\. Work on this: build .* 1\.0 guesses more than perfect play\.$/,
  ],
  [times(9, [0.5]), /^Broken rows a game: 0\.0 in your last 9\. You have learned the method\./],
  [times(9, [0.4, 0.3]), /You have learned the method\./],
  [
    [...times(10, [3, 1]), ...times(3, [2, 2])],
    /^Broken rows a game: 1\.0 in your last 10, and 2\.0 before\.(?!.*(Work|learned))/,
  ],
  [[...times(10, [1, 0.4]), ...times(3, [1.25])], /perfect play, down from 1\.3\./],
  [[...times(10, [1]), ...times(10, [1.19]), [50]], /perfect play, about the same as before\./],
  [[...times(10, [0.24]), ...times(3, [0])], /0\.2 guesses more than perfect play, up from 0\.0\./],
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
    /Broken rows a game: \d\.\d in your last 3.*won in 3 +1 broken row/s,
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
  await expect.poll(() => draw(session)).toContain('3 games, 3 won');
  expect(draw(session)).not.toContain('Broken rows');
  resolve();
  await session.settled();
  expect(draw(session)).toMatch(/Broken rows a game: 1\.0.*won in 1 +1 broken row/s);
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
  expect(eventAsText(session.last('statistics'), session.state())).toContain(
    'Progress needs 3 games of one kind without hints, and you have 1. Not counted: 1 given up and 3 with a hint or a check.',
  );
});

test.each([
  [size(80, 24), {}, 0],
  [size(120, 30), {}, 1],
  [size(120, 30), {practice: {kind: 'given'}}, 0],
])('at %j, the ending of %j counts the saved games %i times', async (window, setup, times) => {
  const count = vi.fn(() => new Promise(() => {}));
  const app = mountApp(createTestStore({secret: '7305', ...setup}, {ports: {count}}), window);
  await app.press(...typing('1234', '7305'), 'p');
  expect([count.mock.calls.length, app.screen().includes('Wins by guesses')]).toEqual([times, times > 0]);
  app.unmount();
});
