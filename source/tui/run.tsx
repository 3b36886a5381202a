import {isUnset} from '../engine/game.js';
import type {Setup} from '../match/match.js';
import type {Settings} from '../match/settings.js';
import {isKeyOf} from '../state/commands.js';
import {createStore, type Services} from '../state/store.js';
import {onEveryNewDay} from '../system/clock.js';
import type {Demo} from '../system/pace.js';
import {threadedSolver} from '../system/solver/threads.js';
import {describeEvent} from '../text/events.js';
import {sharedText} from '../text/share.js';
import {type Pressed, perform} from './demo.js';
import {mountDisplay} from './display.js';
import {farewellText} from './farewell.js';
import {createControls} from './hooks/use-controls.js';
import {KeyGatherer} from './input/key-gatherer.js';
import {KeyQueue} from './input/key-queue.js';
import type {Key} from './input/routing.js';
import {fits, stageOf} from './layout/index.js';
import type {Size} from './layout/rect.js';
import {Terminal} from './terminal/terminal.js';

/** Plays on the alternate screen until the player quits, or gives the reason why there is no game to play. With a `demo`, that does the typing, Space pauses it, and any other key stops it. */
export function playFullScreen(
  setup: Setup,
  settings: Settings,
  services: Services,
  demo?: Demo,
): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const terminal = new Terminal();
    let shared = '';
    const store = createStore(setup, settings, {
      ...services,
      reviewsUnasked: true,
      askSolver: threadedSolver(() => store.dispatch({type: 'warning', warning: {kind: 'worker'}})),
      announce(event, state) {
        if (event.type === 'no-puzzle' && isUnset(state.match.game))
          return resolve(describeEvent(event, state));
        const text = sharedText(event, state);
        if (text) terminal.copy(text);
        shared = text ?? shared;
      },
      quit() {
        terminal.close();
        if (!demo) process.stdout.write(`${farewellText(store.getState(), shared, services.close())}\n`);
        keys.stop();
        resolve(undefined);
      },
    });
    onEveryNewDay(() => store.dispatch({type: 'wake'}));
    const controls = createControls(store);
    const display = mountDisplay(terminal, {store, controls, pace: demo?.pace, onError: reject});
    const keys = new KeyQueue(store, {
      controls,
      suspend: () => terminal.suspend(),
      repaint: () => terminal.repaint(),
    });

    const gatherer = new KeyGatherer(keys);
    terminal.open({
      onKeys(typed) {
        if (!demo && !fits(terminal.size)) return void keys.push(typed.flatMap(behindNotice));
        if (!demo) return void gatherer.read(typed.map((key) => onStage(key, terminal.size)));
        if (typed.some(({name}) => name !== 'space')) return void keys.push([{name: 'interrupt'}]);
        for (const _ of typed) demo.pace.togglePause();
        display.redraw();
      },
      onResize: () => display.redraw(),
    });

    async function press(pressed: Pressed): Promise<void> {
      display.showKey(pressed);
      await keys.push([{name: pressed.key}]);
    }
    if (demo) perform(demo, {store, press, frame: display.frame}).catch(reject);
  });
}

function onStage(key: Key, window: Size): Key {
  const {x, y} = stageOf(window);
  return key.at ? {...key, at: {x: key.at.x - x, y: key.at.y - y}} : key;
}

/** While the window is too small to show the game, no key may act on it. */
function behindNotice(key: Key): Key[] {
  if (isKeyOf(key.name, 'quit')) return [{name: 'interrupt'}];
  return ['interrupt', 'end-of-input', 'suspend', 'repaint'].includes(key.name) ? [key] : [];
}
