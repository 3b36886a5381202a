import type {ReactNode} from 'react';
import {messagesFor} from '../i18n/index.js';
import type {Setup} from '../match/match.js';
import type {Settings} from '../match/settings.js';
import {wantsMouse} from '../state/context.js';
import {createStore, type Services} from '../state/store.js';
import type {Demo} from '../system/pace.js';
import {SolverThread} from '../system/solver/thread.js';
import {glyphsFor} from '../text/glyphs.js';
import {playCommand, shareLines} from '../text/share.js';
import {App} from './app.js';
import {type Pressed, perform} from './demo.js';
import {farewell} from './farewell.js';
import {createControls} from './hooks/use-controls.js';
import {KeyQueue} from './input/key-queue.js';
import type {Key} from './input/routing.js';
import {stageOf} from './layout/index.js';
import type {Size} from './layout/rect.js';
import {mountInk} from './terminal/ink-bridge.js';
import {Terminal} from './terminal/terminal.js';

/** Unless a request needs it sooner, the solver's thread lets the first frame and any typed-ahead keys go first. */
const threadDelay = 300;

/** Plays on the alternate screen until the player quits. With a `demo`, that does the typing, Space pauses it, and any other key stops it. */
export function playFullScreen(
  setup: Setup,
  settings: Settings,
  services: Services,
  demo?: Demo,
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
    let pressed: Pressed | undefined;
    let latestFrame = '';
    const app = (): ReactNode => (
      <App
        store={store}
        controls={controls}
        window={size}
        palette={terminal.palette}
        demo={demo && {pressed, isPaused: demo.pace.isPaused}}
      />
    );
    // The box's place is known only once React has finished with the frame.
    const ink = mountInk(app(), (frame) =>
      queueMicrotask(() => {
        latestFrame = frame;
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
      onKeys(typed) {
        if (!demo) return void keys.push(typed.map((key) => onStage(key, size)));
        if (typed.some(({name}) => name !== 'space')) return void keys.push([{name: 'interrupt'}]);
        for (const _ of typed) demo.pace.togglePause();
        ink.rerender(app());
      },
      onResize() {
        ({size} = terminal);
        ink.rerender(app());
      },
    });
    setTimeout(() => thread.start(), threadDelay);

    async function press(next?: Pressed): Promise<void> {
      pressed = next;
      ink.rerender(app());
      if (next) await keys.push([{name: next.key}]);
    }
    if (demo) perform(demo, {store, press, frame: () => latestFrame}).catch(reject);
  });
}

function onStage(key: Key, window: Size): Key {
  const {x, y} = stageOf(window);
  return key.at ? {...key, at: {x: key.at.x - x, y: key.at.y - y}} : key;
}
