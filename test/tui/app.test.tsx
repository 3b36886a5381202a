import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import stringWidth from 'string-width';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {languages} from '../../source/match/settings.js';
import {App} from '../../source/tui/app.js';
import {rulesOf} from '../support/arbitrary.js';
import {scenes, stage} from '../support/scenes.js';
import {createTestStore, typing} from '../support/store.js';

const wide = {columns: 80, rows: 24};
const small = {columns: 40, rows: 12};

function draw(session, size = wide) {
  const view = render(<App store={session.store} size={size} />);
  const frame = stripVTControlCharacters(view.lastFrame());
  view.unmount();
  return frame;
}

describe.each(languages)('in %s', (language) => {
  test.each(Object.keys(scenes))(
    '%s fits every size, with straight borders and nothing cut off',
    async (name) => {
      for (const ascii of [false, true]) {
        const session = await stage(name, {language, ascii});
        for (const size of [wide, {columns: 80, rows: 22}, {columns: 79, rows: 21}, small]) {
          const frame = draw(session, size);
          const rows = frame.split('\n');
          expect(rows.length, frame).toBeLessThanOrEqual(size.rows);
          expect(frame, frame).not.toContain('…');
          expect(rows.at(-1), frame).toMatch(/^ +\S.* q \S+$/);
          expect(stringWidth(rows.at(-1))).toBeLessThan(size.columns);
          for (const row of rows.slice(0, -1)) {
            if (size.columns === 80)
              expect([stringWidth(row), /[│╮╯|+]$/.test(row)], frame).toEqual([80, true]);
            else expect(stringWidth(row), frame).toBeLessThanOrEqual(size.columns);
          }
          if (ascii) expect(frame).toMatch(/^[\n -~\u3000-\u9fff\uff00-\uffef]*$/);
        }
      }
    },
  );

  test('the main screens are as they were last approved', async () => {
    const frames = [];
    for (const name of ['playing', 'notes', 'won', 'review', 'duel', 'menu']) {
      const session = await stage(name, {language});
      frames.push(draw(session), draw(session, small));
    }
    await expect(`${frames.join('\n\n')}\n`).toMatchFileSnapshot(`../fixtures/screens/${language}.txt`);
  });
});

test.each([
  ['en', 'Turn 4 of 8', '1290 scored 0A1B'],
  ['zh-Hans', '第 4/8 次', '数字对但位置不对'],
  ['zh-Hant', '第 4/8 次', '數字對但位置不對'],
])(
  'in %s the turn, the history, the box and the message are always in view',
  async (language, turn, message) => {
    const session = await stage('playing', {language});
    for (const size of [wide, small]) {
      const frame = draw(session, size);
      for (const part of [turn, message, '› 37', '182']) expect(frame).toContain(part);
      expect(frame).toMatch(/5 6 7 8 +0A2B ○○/);
    }
  },
);

test('ink-text-input edits the box and submits it', async () => {
  const view = render(<App store={createTestStore({secret: '7305'}).store} size={wide} />);
  onTestFinished(view.unmount);
  for (const [key, shown] of [
    ['123', /› 123/],
    ['\x7f', /› 12 /],
    ['34', /› 1234/],
    ['\r', /1 2 3 4 +0A1B ○ +1,440/],
  ]) {
    view.stdin.write(key);
    await vi.waitFor(() => expect(stripVTControlCharacters(view.lastFrame())).toMatch(shown));
  }
});

test('notes mark the digits of past guesses, without colour too', async () => {
  expect(draw(await stage('notes', {color: false}))).toContain('1ˣ2 3°4');
});

test('p hides the Possible column', async () => {
  const session = await stage('playing');
  await session.press('p');
  expect(draw(session)).not.toMatch(/Possible|1,440/);
});

test('a long history shows its latest rows, and scrolls to the first', async () => {
  const session = createTestStore({secret: '7305', rules: rulesOf(4, '0-9', false, 30)});
  await session.press(...typing(...[...'456789'].flatMap((digit) => [`123${digit}`, `321${digit}`])));
  expect(draw(session)).toMatch(/▸13/);
  expect(draw(session)).not.toContain('1 2 3 4  ');
  await session.press(...Array(12).fill('up'));
  expect(draw(session)).toMatch(/▸ 1 +1 2 3 4/);
});

test("a duel's own number is masked", async () => {
  const session = createTestStore({mode: 'duel'});
  await session.press(...'9876');
  expect(draw(session)).toContain('› ****');
  expect(draw(session)).not.toMatch(/9 ?8 ?7 ?6/);
});

test('a slow answer shows that the solver is thinking', async () => {
  const session = createTestStore({mode: 'reverse'}, {ports: {askSolver: () => new Promise(() => {})}});
  const view = render(<App store={session.store} size={wide} />);
  onTestFinished(view.unmount);
  await vi.waitFor(() => expect(view.lastFrame()).toContain('Thinking'), {timeout: 20_000});
});

test('a window that is too small is told how large to be', async () => {
  expect(draw(await stage('playing'), {columns: 39, rows: 12})).toBe('Make the window at least 40x12.');
});
