import {expect, test} from 'vitest';
import {run, scratchFolder} from '../support/command.js';
import {openGame} from '../support/terminal.js';

test('a click changes an option of the menu, starts a mode, and opens a past game', async () => {
  const args = ['--data-dir', scratchFolder()];
  await run(['play', 'EARD9XH57', ...args], '1234\n7305\n');
  const game = await openGame(args).shows('q quit');
  game.click('esc menu');
  await game.shows('Rules and settings');
  game.click('Rules and settings');
  await game.shows('‹8›');
  game.click('‹8›');
  await game.shows('‹7›');
  game.type('t');
  await game.shows('won in 2');
  game.click('won in 2');
  await game.shows(/Turn \d of 2/);
  for (const next of ['Wins by guesses', 'Preset', 'Evil']) {
    game.click('esc back');
    await game.shows(next);
  }
  game.click('Evil');
  await game.shows('I have no secret');
  expect(game.screen()).toContain('Turn 1 of 7');
});

const ready = (args = [], options = {}) => openGame(['--secret', '7305', ...args], options).shows('q quit');
const mouseOf = (game) => game.emulator.modes.mouseTrackingMode;

test.each([
  [80, 24],
  [200, 60],
])(
  'at %ix%i the key bar, the notes and the review take clicks, and the wheel moves',
  async (columns, rows) => {
    const game = await ready([], {columns, rows});
    game.type('1234');
    await game.shows('› 1234');
    game.click('enter guess');
    await game.shows('Turn 2');
    game.click('2nd', 7);
    await game.shows(/2nd +× +·/);
    game.type('5678\r7305\r');
    await game.shows('y play again');
    game.click('r review');
    await game.shows('Turn 3 of 3');
    game.click('fits');
    await game.shows('Turn 1 of 3');
    game.type('\x1b[<65;5;5M');
    await game.shows('Turn 2 of 3');
    expect(game.screen()).toMatch(/▸2 /);
  },
);

test('the mouse is let go where there is text to copy, and with --no-mouse', async () => {
  const [game, without] = await Promise.all([ready(), ready(['--no-mouse'])]);
  expect([mouseOf(game), mouseOf(without)]).toEqual(['vt200', 'none']);
  game.type('7305\rs');
  await game.shows('1a2b play');
  expect(mouseOf(game)).toBe('none');
  game.type('y');
  await game.shows('Turn 1');
  expect(mouseOf(game)).toBe('vt200');
});
