import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {createRef} from 'react';
import {App} from '../../source/tui/app.js';
import {KeyQueue} from '../../source/tui/input/key-queue.js';

/** The real components, box and key queue on a test store. */
export function mountApp(session, size = {columns: 80, rows: 24}) {
  const box = createRef();
  const view = render(<App store={session.store} size={size} box={box} />);
  const queue = new KeyQueue(session.store, {box});
  return {
    ...view,
    screen: () => stripVTControlCharacters(view.lastFrame()),
    press: (...names) => queue.push(names.map((name) => ({name}))),
  };
}
