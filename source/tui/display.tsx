import type {ReactNode} from 'react';
import {wantsMouse} from '../state/context.js';
import type {Store} from '../state/store.js';
import type {Pace} from '../system/pace.js';
import {App} from './app.js';
import type {Pressed} from './demo.js';
import type {Controls} from './hooks/use-controls.js';
import {stageOf} from './layout/index.js';
import {mountInk} from './terminal/ink-bridge.js';
import type {Terminal} from './terminal/terminal.js';

/** The app, painted on the terminal. */
type Display = Readonly<{redraw(): void; showKey(pressed: Pressed): void; frame(): string}>;

/** Only a demo has a `pace`. */
type Options = Readonly<{store: Store; controls: Controls; pace?: Pace; onError(error: unknown): void}>;

export function mountDisplay(terminal: Terminal, {store, controls, pace, onError}: Options): Display {
  let pressed: Pressed | undefined;
  let latestFrame = '';
  const app = (): ReactNode => (
    <App
      store={store}
      controls={controls}
      window={terminal.size}
      palette={terminal.palette}
      demo={pace && {pressed, isPaused: pace.isPaused}}
    />
  );

  function paint(frame: string): void {
    latestFrame = frame;
    const {x, y} = stageOf(terminal.size);
    const caret = controls.box.current?.caret() ?? {x: 0, y: 0};
    const rows = [
      ...new Array<string>(y).fill(''),
      ...frame.split('\n').map((row) => row && ' '.repeat(x) + row),
    ];
    terminal.setMouse(!pace && wantsMouse(store.getState()));
    terminal.paint({rows, cursor: {x: x + caret.x, y: y + caret.y}});
  }

  // The box's place is known only once React has finished with the frame.
  const ink = mountInk(app(), (frame) => queueMicrotask(() => paint(frame)));
  ink.waitUntilExit().catch(onError);
  return {
    redraw: () => ink.rerender(app()),
    showKey(key) {
      pressed = key;
      ink.rerender(app());
    },
    frame: () => latestFrame,
  };
}
