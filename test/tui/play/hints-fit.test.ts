import {expect, test} from 'vitest';
import {humanGame} from '../../../scripts/human-games.js';
import {seeded} from '../../../scripts/seeded.js';
import {setPuzzle} from '../../../source/coach/puzzle.js';
import {firstFit} from '../../../source/engine/clues.js';
import {drawSecret} from '../../../source/engine/code.js';
import {due} from '../../../source/engine/game.js';
import {presets} from '../../../source/engine/rules.js';
import {contextOf} from '../../../source/state/context.js';
import {mountApp} from '../../support/app.js';
import {classic} from '../../support/arbitrary.js';
import {createTestStore} from '../../support/store.js';

// No step of a hint is cut or paged at 80x24.

const isCut = / …/;

/** Presses a key until the screen stops changing, and gives the frames that are cut. */
async function cutFrames(session, key, most) {
  const app = mountApp(session);
  const cut = [];
  for (let presses = 0, before = ''; presses < most && before !== app.screen(); presses++) {
    before = app.screen();
    await app.press(key);
    await session.settled();
    await new Promise(setImmediate);
    if (contextOf(session.state()) === 'confirm') break;
    if (isCut.test(app.screen())) cut.push(app.screen());
  }
  app.unmount();
  return cut;
}

test.each(['en', 'zh-Hant'])('in %s, no step of a hard puzzle is cut', async (language) => {
  const random = seeded(3);
  const cut = [];
  for (const rules of [classic, presets.long, presets.mastermind]) {
    const setup = {mode: 'puzzle', difficulty: 'hard', rules, ...setPuzzle(rules, 'hard', random)};
    cut.push(...(await cutFrames(createTestStore(setup, {settings: {language}}), 'h', 60)));
  }
  expect(cut).toEqual([]);
});

test.each([
  ['solo', classic],
  ['solo', presets.mastermind],
  ['solo', {...presets.long, length: 6}],
  ['duel', classic],
  ['assist', classic],
])('nor is a hint in %s under %j', async (mode, rules) => {
  const random = seeded(4);
  const cut = [];
  for (let game = 0; game < 2; game++) {
    const clues = humanGame(rules, random).slice(0, -1);
    const settings = {language: game % 2 ? 'zh-Hant' : 'en'};
    const session = createTestStore({mode, rules, level: 'easy', secret: firstFit(rules, clues)}, {settings});
    if (mode === 'duel') await session.send('9876');
    for (const {guess, score} of clues.slice(0, 5)) {
      await session.send(mode === 'assist' ? `${guess} ${score}` : guess);
      if (!due(session.game())) break;
      cut.push(...(await cutFrames(session, mode === 'solo' && game === 1 ? 'm' : 'h', 10)));
      await session.press('clear');
    }
  }
  expect(cut).toEqual([]);
});

test.each([
  ['en', classic],
  ['zh-Hans', classic],
  ['en', presets.mastermind],
])('in %s under %j, nor is the check of a draft, or a hint that goes on from it', async (language, rules) => {
  const random = seeded(5);
  const cut = [];
  for (let game = 0; game < 3; game++) {
    const clues = humanGame(rules, random).slice(0, -1);
    const session = createTestStore({rules, secret: firstFit(rules, clues)}, {settings: {language}});
    for (const {guess} of clues.slice(0, 6)) {
      await session.send(guess);
      if (!due(session.game())) break;
      await session.press(
        ...[...drawSecret(rules, random)].map((digit) => (random(3) ? '_' : digit)),
        'home',
        '1',
      );
      cut.push(...(await cutFrames(session, 'c', 1)), ...(await cutFrames(session, 'h', 6)));
      await session.press('clear');
    }
  }
  expect(cut).toEqual([]);
});

test.each(['en', 'zh-Hant'])(
  'in %s, a lesson and each step of its build fit one screen',
  async (language) => {
    const random = seeded(6);
    const cut = [];
    for (let game = 0; game < 6; game++) {
      const clues = humanGame(classic, random);
      const session = createTestStore(
        {secret: firstFit(classic, clues)},
        {settings: {language}, ports: {reviewsUnasked: true}},
      );
      await session.send(...clues.map(({guess}) => guess));
      for (const key of ['x', 'r', 'right']) cut.push(...(await cutFrames(session, key, 5)));
    }
    expect(cut).toEqual([]);
  },
);
