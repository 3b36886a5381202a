import {stripVTControlCharacters} from 'node:util';
import chalk from 'chalk';
import {render} from 'ink-testing-library';
import {App} from '../../source/tui/app.js';
import {createControls} from '../../source/tui/hooks/use-controls.js';
import {KeyQueue} from '../../source/tui/input/key-queue.js';
import {KeyDecoder} from '../../source/tui/terminal/key-decoder.js';

// Without this, nothing that only a colour gives away could be seen.
chalk.level = 2;

export const size = (width, height) => ({width, height});

/** The real components, box and key queue on a test store. */
export function mountApp(session, window = size(80, 24), palette = 'full') {
  const controls = createControls(session.store);
  const view = render(null);
  Object.defineProperty(view.stdout, 'columns', {value: window.width});
  view.rerender(<App store={session.store} controls={controls} window={window} palette={palette} />);
  const queue = new KeyQueue(session.store, {controls});
  return {
    ...view,
    // Ink trims a row only if no style closes it.
    screen: () => stripVTControlCharacters(view.lastFrame()).replace(/ +$/gm, ''),
    /** Clicks the first cell of some text, or one beside it. */
    click(text, right = 0, down = 0) {
      const rows = stripVTControlCharacters(view.lastFrame()).split('\n');
      const y = rows.findIndex((row) => row.includes(text));
      return queue.push([{name: 'click', at: {x: rows[y].indexOf(text) + right, y: y + down}}]);
    },
    paste: (text) => queue.push(new KeyDecoder().feed(`\x1b[200~${text}\x1b[201~`)),
    press: (...names) => queue.push(names.map((name) => ({name}))),
  };
}

export function draw(session, window) {
  const app = mountApp(session, window);
  const frame = app.screen();
  app.unmount();
  return frame;
}
