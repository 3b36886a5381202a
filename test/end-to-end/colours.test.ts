import {expect, test} from 'vitest';
import {openGame} from '../support/terminal.js';

test.each([
  [{TERM: 'xterm-256color', CI: 'true'}, true],
  [{TERM: 'xterm', XTERM_VERSION: 'XTerm(379)'}, true],
  ...['tmux-256color', 'screen-256color', 'rxvt-unicode-256color', 'putty-256color', 'alacritty'].map(
    (TERM) => [{TERM}, true],
  ),
  [{TERM: 'screen'}, false],
  [{TERM: 'linux'}, false],
])('under %o, whether 256 colours are used is %s', async (env, isUsed) => {
  const game = await openGame([], {env}).shows('Turn 1');
  expect(game.output.includes('38;5;')).toBe(isUsed);
});
