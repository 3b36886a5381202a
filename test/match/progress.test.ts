import {cpSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {encodeChallenge} from '../../source/engine/challenge.js';
import {presets} from '../../source/engine/rules.js';
import {english} from '../../source/i18n/en/index.js';
import {progressOf} from '../../source/match/progress.js';
import {glyphsFor} from '../../source/text/glyphs.js';
import {costChart, progressParagraphs} from '../../source/text/progress.js';
import {draw, size} from '../support/app.js';
import {run, runJson, scratchFolder} from '../support/command.js';
import {createTestStore, gameAfter, matchOf} from '../support/store.js';

/** Games, the latest first, each `[total, ruledOut, entries, setup]`. */
function progressAfter(games) {
  const history = games.map(([, , entries = ['7305'], setup = {}], id) => ({
    ...matchOf(setup),
    id,
    game: gameAfter(setup, entries).value,
  }));
  return progressOf(
    history,
    games.map(([total, ruledOut = 0]) => ({total, ruledOut})),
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
  expect(progressAfter([...others, [1], strict, [2], [6]])).toEqual({
    games: [6, 2, 1],
    cost: 3,
    earlierCost: null,
    habit: 'weak-guess',
  });
  expect(progressAfter([strict, [1], [2], [6]])).toBeNull();
});

test.each([
  [times(2, [1]), /^Your progress shows after three games/],
  [
    times(12, [1, 0.6]),
    /^Your last 10 games wasted 1\.0 guesses each\. Most of it went on numbers that a row had ruled out/,
  ],
  [
    [...times(10, [1, 0.4]), ...times(3, [1.25])],
    /guesses each, down from 1\.3\. Most of it went on guesses that fitted/,
  ],
  [[...times(10, [1]), ...times(10, [1.19]), [50]], /guesses each, much as before\./],
  [
    [...times(10, [0.24]), ...times(3, [0])],
    /wasted 0\.2 guesses each, up from 0\.0\. That is close to perfect/,
  ],
])('it says only what the games support (%#)', (games, sentence) => {
  const paragraphs = progressParagraphs(progressAfter(games), english.messages);
  expect(paragraphs.map(({text}) => text).join(' ')).toMatch(sentence);
});

test('the chart has a column for each game', () => {
  expect(costChart([2, 1.5, 0.25, 0], 2, glyphsFor({}))).toEqual(['2 █ ▄    ', '0 █ █ ▂ ▁']);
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
    /^Guesses wasted.*Your last 3 games .*won in 3 +cost \d\.\d\d/s,
  );
});

test('the statistics show before any cost is known, and then lead with progress, as a large ending does', async () => {
  let resolve = () => {};
  const promise = new Promise((done) => {
    resolve = done;
  });
  const costsOf = (matches) => Object.fromEntries(matches.map(({id}) => [id, {total: 1.5, ruledOut: 1}]));
  const session = createTestStore({}, {ports: {grade: (matches) => promise.then(() => costsOf(matches))}});
  for (const next of ['y', 'y', '']) await session.send(session.game().boards[0].secret, next);
  session.store.dispatch({type: 'command', name: 'stats'});
  await expect.poll(() => draw(session)).toContain('3 games, 3 won');
  expect(draw(session)).not.toContain('wasted');
  resolve();
  await session.settled();
  expect(draw(session)).toMatch(/3 games wasted 1\.5 guesses.*3 games, 3 won.*won in 1 +cost 1\.50/s);
  expect(draw(session)).toMatch(/Guesses wasted, with luck taken out +Your last 3 games/);
  await session.press('escape');
  expect(draw(session, size(120, 30))).toMatch(/Your progress.*3 games wasted 1\.5 guesses/s);
});
