import type {ReactNode} from 'react';
import {messagesFor} from '../i18n/index.js';
import type {Setup} from '../match/match.js';
import type {Settings} from '../match/settings.js';
import {wantsMouse} from '../state/context.js';
import {createStore, type Services} from '../state/store.js';
import {SolverThread} from '../system/solver-thread.js';
import {glyphsFor} from '../text/glyphs.js';
import {playCommand, shareLines} from '../text/share.js';
import {App} from './app.js';
import {farewell} from './farewell.js';
import {createControls} from './hooks/use-controls.js';
import {mountInk} from './ink-bridge.js';
import {KeyQueue} from './input/key-queue.js';
import type {Key} from './input/routing.js';
import {stageOf} from './layout/index.js';
import type {Size} from './layout/rect.js';
import {Terminal} from './terminal.js';

/** Unless a request needs it sooner, the solver's thread lets the first frame and any typed-ahead keys go first. */
const threadDelay = 300;

/** Plays on the alternate screen until the player quits. With a `demo`, that does the typing, and any key stops it. */
export function playFullScreen(
  setup: Setup,
  settings: Settings,
  services: Services,
  demo?: AsyncIterable<string>,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const terminal = new Terminal();
    const thread = new SolverThread(() => store.dispatch({type: 'warning', warning: {kind: 'worker'}}));
    const session = {shared: '', isSaving: true};
    const store = createStore(setup, settings, {
      ...services,
      askSolver(request, signal) {
        setImmediate(() => thread.start());
        return thread.askSolver(request, signal);
      },
      announce(event, state) {
        if (event.type === 'warning' && ['unwritable', 'no-folder'].includes(event.warning.kind))
          session.isSaving = false;
        if (event.type === 'challenge') session.shared = playCommand(event.code);
        else if (event.type === 'share')
          session.shared = shareLines(state, messagesFor(state.settings), glyphsFor(state.settings)).join(
            '\n',
          );
        else return;
        terminal.copy(session.shared);
      },
      quit() {
        terminal.close();
        console.log(farewell(store.getState(), session));
        keys.stop();
        resolve();
      },
    });

    let {size} = terminal;
    const controls = createControls(store);
    const caption = demo && messagesFor(settings).demo;
    const app = (): ReactNode => (
      <App store={store} controls={controls} window={size} palette={terminal.palette} caption={caption} />
    );
    // The box's place is known only once React has finished with the frame.
    const ink = mountInk(app(), (frame) =>
      queueMicrotask(() => {
        const {x, y} = stageOf(size);
        const caret = controls.box.current?.caret() ?? {x: 0, y: 0};
        const rows = [
          ...new Array<string>(y).fill(''),
          ...frame.split('\n').map((row) => row && ' '.repeat(x) + row),
        ];
        terminal.setMouse(!demo && wantsMouse(store.getState()));
        terminal.paint({rows, cursor: {x: x + caret.x, y: y + caret.y}});
      }),
    );
    ink.waitUntilExit().catch(reject);
    const keys = new KeyQueue(store, {
      controls,
      suspend: () => terminal.suspend(),
      repaint: () => terminal.repaint(),
    });

    terminal.open({
      onKeys(pressed) {
        if (!demo) void keys.push(pressed.map((key) => onStage(key, size)));
        else if (pressed.length > 0) void keys.push([{name: 'interrupt'}]);
      },
      onResize() {
        ({size} = terminal);
        ink.rerender(app());
      },
    });
    setTimeout(() => thread.start(), threadDelay);
    if (demo) void typeFor(demo, keys);
  });
}

async function typeFor(demo: AsyncIterable<string>, keys: KeyQueue): Promise<void> {
  for await (const name of demo) await keys.push([{name}]);
}

function onStage(key: Key, window: Size): Key {
  const {x, y} = stageOf(window);
  return key.at ? {...key, at: {x: key.at.x - x, y: key.at.y - y}} : key;
}
