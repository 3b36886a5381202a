import {expect, test} from 'vitest';
import {openGame} from '../support/terminal.js';

test.each([
  [{TERM: 'xterm-256color', CI: 'true'}, true],
  [{TERM: 'xterm', XTERM_VERSION: 'XTerm(379)'}, true],
  [{TERM: 'linux'}, false],
])('under %o, whether 256 colours are used is %s', async (env, isUsed) => {
  const game = await openGame([], {env}).shows('Turn 1');
  expect(game.output.includes('38;5;')).toBe(isUsed);
});
