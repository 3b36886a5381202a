// By its name, this would be the stand-in.

import {describe, expect, onTestFinished, test, vi} from 'vitest';
import stringWidth from '../../node_modules/string-width/index.js';
import {modes} from '../../source/engine/modes.js';
import {languages} from '../../source/match/settings.js';
import {draw, mountApp, size} from '../support/app.js';
import {rulesOf} from '../support/arbitrary.js';
import {scenes, scenesOfMode, stage} from '../support/scenes.js';
import {createTestStore, typing} from '../support/store.js';

const mainSizes = [size(80, 24), size(120, 30), size(160, 50), size(140, 14), size(40, 12)];
const oddSizes = [
  size(60, 20),
  size(72, 20),
  size(76, 20),
  size(100, 30),
  size(110, 12),
  size(116, 12),
  size(56, 13),
  size(80, 40),
];

describe.each(languages)('in %s', (language) => {
  test.each(Object.keys(scenes))(
    '%s fits, with straight borders and nothing cut off by Ink',
    async (name) => {
      // In ASCII the game never writes "…", so one that shows is Ink's, on a row that was too long.
      const session = await stage(name, {language, ascii: true});
      const turn = Object.keys(scenes).indexOf(name) + languages.indexOf(language);
      for (const window of [
        size(80, 24),
        size(40, 12),
        ...[...mainSizes, ...oddSizes].filter((_, index) => (index + turn) % 3 === 0),
      ]) {
        const frame = draw(session, window);
        const rows = frame.trimEnd().split('\n');
        expect(frame, frame).toMatch(/^[\n -~“”\u3000-\u9fff\uff00-\uffef]*$/);
        expect(rows.length, frame).toBeLessThanOrEqual(window.height);
        expect(rows.at(-1), frame).toMatch(/^ +\S.* \? \S+/);
        expect(stringWidth(rows.at(-1))).toBeLessThan(window.width);
        const framed = rows.slice(0, -1).filter((row) => /^ *[+|]/.test(row));
        if (/^ *\+/.test(rows.find(Boolean)))
          expect(new Set(framed.map((row) => `${stringWidth(row)} ${/[+|]$/.test(row)}`)).size, frame).toBe(
            1,
          );
        for (const row of rows) expect(stringWidth(row), frame).toBeLessThanOrEqual(window.width);
      }
    },
  );

  test('the main screens are as they were last approved', async () => {
    const frames = [];
    for (const name of ['hint', 'won', 'review', 'duel', 'menu', 'stats']) {
      const session = await stage(name, {language});
      const windows = ['hint', 'won'].includes(name)
        ? mainSizes
        : [size(80, 24), size(120, 30), size(40, 12)];
      frames.push(
        ...(language === 'en' ? windows : windows.slice(0, 2)).map((window) => draw(session, window)),
      );
    }
    await expect(`${frames.join('\n\n')}\n`).toMatchFileSnapshot(`../fixtures/screens/${language}.txt`);
  });
});

test.each(modes)('the screens of %s are as they were last approved', async (mode) => {
  const frames = [];
  for (const name of scenesOfMode[mode]) {
    const session = await stage(name);
    frames.push(...[size(80, 24), size(120, 30), size(60, 18)].map((window) => draw(session, window)));
  }
  await expect(`${frames.join('\n\n')}\n`).toMatchFileSnapshot(`../fixtures/screens/${mode}.txt`);
});

test.each([
  ['en', 'Turn 4 of 8'],
  ['zh-Hans', '第 4/8 次'],
  ['zh-Hant', '第 4/8 次'],
])('in %s the turn, the history and the box are always in view', async (language, turn) => {
  for (const name of ['playing', 'notes', 'duel', 'duelNotes']) {
    const session = await stage(name, {language});
    for (const window of language === 'en' ? [...mainSizes, ...oddSizes] : [size(40, 12)]) {
      const frame = draw(session, window);
      for (const part of [turn, '›']) expect(frame).toContain(part);
      expect(frame).toMatch(/(5 *6 *7 *8|▀▀█ {2}█▀█ {4}█ {2}█▀█) +0A2B/);
    }
  }
});

test('what is typed fills the next tiles', async () => {
  const app = mountApp(createTestStore({secret: '7305'}));
  onTestFinished(app.unmount);
  await app.press(...'123', 'backspace');
  expect(app.screen()).toMatch(/▸1 +1 +2 +\[_\] +_/);
  await app.press(...'34', 'enter');
  expect(app.screen()).toMatch(/1 +2 +3 +4 +0A1B +○ +1,440/);
});

test('during play the tiles do not depend on the secret', async () => {
  const frames = [];
  for (const secret of ['1567', '5267']) {
    const session = createTestStore({secret});
    await session.press(...typing('1234'));
    const app = mountApp(session, size(160, 50));
    frames.push(app.lastFrame());
    app.unmount();
  }
  expect(frames[0]).toContain('\x1b[');
  expect(frames[0]).toBe(frames[1]);
});

test('the end reveals each B in brackets, and puts the marks beside the rows', async () => {
  const frame = draw(await stage('won', {color: false}));
  expect(frame).toMatch(/\(3\) \(7\) +0 +5 +2A2B.*fits/);
  expect(frame).toMatch(/1 +2 +9 +\(0\).*breaks row 1/);
});

test('the pegs come one by one, after the score in letters, and leave no timer behind', async () => {
  const session = createTestStore({secret: '7305'}, {settings: {motion: true}});
  const app = mountApp(session);
  onTestFinished(app.unmount);
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval', 'performance']});
  onTestFinished(() => void vi.useRealTimers());
  await app.press(...typing('3750'));
  expect(app.screen()).toMatch(/0A4B +9/);
  await vi.waitFor(() => expect(vi.getTimerCount()).toBeGreaterThan(0), {interval: 1});
  vi.advanceTimersByTime(480);
  await vi.waitFor(() =>
    expect([app.screen(), vi.getTimerCount()]).toEqual([expect.stringContaining('○○○○'), 0]),
  );
});

test('p hides the counts and the bars', async () => {
  const frame = draw(await stage('noPossible'), size(120, 30));
  expect(frame).not.toMatch(/1,440|182|━/);
  expect(frame).toContain('0A2B');
});

test('a long history shows its latest rows, and scrolls to the first', async () => {
  const session = createTestStore({secret: '7305', rules: rulesOf(4, '0-9', false, 60)});
  await session.press(
    ...typing(...[...'456789'].flatMap((digit) => [`123${digit}`, `321${digit}`, `213${digit}`])),
  );
  expect(draw(session)).toMatch(/▸19/);
  expect(draw(session)).not.toMatch(/1 +2 +3 +4 +0A/);
  await session.press(...Array(18).fill('up'));
  expect(draw(session)).toMatch(/▸ 1 +1 +2 +3 +4/);
});

test("a duel's own number is masked while it is typed, and in view from then on", async () => {
  const session = createTestStore({mode: 'duel'});
  await session.press(...'9876');
  expect(draw(session)).toContain('› ****');
  expect(draw(session)).not.toMatch(/9 *8 *7 *6/);
  await session.press('enter');
  for (const window of mainSizes) expect(draw(session, window)).toContain('9876');
});

test('the end of a duel says how both sides did', async () => {
  expect(draw(await stage('duelEnd'), size(160, 50))).toMatch(
    /You found 7305 in 5[\s\S]*(found 9876|not find your secret).*in 5/s,
  );
});

test('a message that is too long ends in a mark, and the space bar reads on', async () => {
  const session = createTestStore();
  session.store.dispatch({
    type: 'warning',
    warning: {kind: 'unwritable', folder: '/a/folder/with/a/long/name', cause: 'ENOTDIR'},
  });
  const pages = [];
  for (let page = 0; page < 3; page++) {
    pages.push(draw(session, size(40, 12)));
    await session.press('space');
  }
  expect(pages[0]).toContain('… [space]');
  expect(pages.join()).toMatch(/ENOTDIR[\s\S]*name[\s\S]*8 guesses/);
});

test('a slow answer shows that the solver is thinking', async () => {
  const app = mountApp(createTestStore({mode: 'reverse'}, {ports: {askSolver: () => new Promise(() => {})}}));
  onTestFinished(app.unmount);
  await vi.waitFor(() => expect(app.screen()).toContain('Thinking'), {timeout: 20_000});
});

test('a window that is too small is told how large to be', async () => {
  expect(draw(await stage('playing'), size(39, 12))).toMatch(/^Make the window at least 40x12.*--plain.$/s);
});

test('no frame of versus depends on a secret before the end', async () => {
  // These guesses score the same against both pairs of secrets, but not with the same digits.
  const guesses = [...typing('1234', '5678'), 'tab', 'tab', '?', '?', 'g', 'n', ...typing('1256'), '1', 'p'];
  const films = [];
  for (const secrets of [
    ['5012', '1890'],
    ['0641', '9207'],
  ]) {
    const session = createTestStore({mode: 'versus'});
    const keys = [...typing(secrets[0][0].repeat(4)), 'clear', ...typing(...secrets), ...guesses];
    const apps = [size(80, 24), size(150, 14), size(150, 40), size(40, 12)].map((window) =>
      mountApp(session, window),
    );
    const film = [];
    for (const key of keys) {
      await apps[0].press(key);
      film.push(...apps.map((app) => app.lastFrame()));
    }
    for (const app of apps) app.unmount();
    films.push(film);
  }
  expect(films[0].at(-1)).toMatch(/1A.*0B/);
  expect(films[0]).toEqual(films[1]);
});

test('a small window shows a long history in two columns before it scrolls', async () => {
  const session = createTestStore({secret: '7305'});
  await session.press(...typing('1234', '1235', '1236', '1237', '1238', '1239', '1240'));
  expect(draw(session, size(40, 12))).toMatch(/1 +1 ?2 ?3 ?4 +0A1B.* 5 +1 ?2 ?3 ?8 +0A1B/);
});

test.each(Object.keys(scenes))('in %s, a board has one size of digit', async (name) => {
  const session = await stage(name);
  for (const window of [size(120, 30), size(160, 50)]) {
    const lines = draw(session, window).split('\n');
    // Between a row's number and its score, a large digit shows only blocks.
    const rows = lines.flatMap((line) => [...line.matchAll(/│ ?[ ▸◆] ?\d+ +([^│]+?) +\dA\dB/g)]);
    const mixed = rows.filter(([, tiles]) => /\d/.test(tiles) && /[█▀]/.test(tiles));
    expect(mixed.map(([row]) => row)).toEqual([]);
  }
});

test.each(Object.keys(scenes))('in %s, nothing touches what is beside, above or below it', async (name) => {
  const session = await stage(name);
  for (const window of [...mainSizes, ...oddSizes]) {
    const frame = draw(session, window);
    expect(frame, frame).not.toMatch(/\dA\dB[^\s.,:│]|[^\s\d"(+-]\dA\dB /);
    const lines = frame.split('\n');
    for (const [y, line] of lines.entries()) {
      const [above, title] = [lines[y - 1] ?? '', /╭─ Your guess ─*╮/.exec(line)];
      // A race in a low window has a line for each row, and none to spare.
      if (title && window.height >= 24 && !/Computer|Player/.test(frame))
        expect(above.slice(title.index, title.index + title[0].length).trim(), frame).toBe('');
      // A large digit begins with a full block, so the line above its top must be free of words and frames.
      for (const {index} of line.matchAll(/[█▀]/g)) expect(above[index] ?? ' ', frame).toMatch(/[ █▀]/);
    }
  }
});
