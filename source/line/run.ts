import {command} from '../state/keys.js';
import {actionForLine} from '../state/lines.js';
import type {Setup} from '../state/match.js';
import type {Settings} from '../state/settings.js';
import {phaseOf} from '../state/state.js';
import {createStore, until, type World} from '../state/store.js';
import type {LineSource} from '../system/line-reader.js';
import {thinkHere} from '../system/thinker.js';
import {asJson} from './json.js';
import {inWords} from './words.js';

type LineOptions = Readonly<{json: boolean; input: LineSource}>;

/** Plays a line at a time, until the player quits or the input ends. */
export async function playInLines(
  setup: Setup,
  settings: Settings,
  world: World,
  {json, input}: LineOptions,
): Promise<void> {
  let hasQuit = false;
  const store = createStore(setup, settings, {
    ...world,
    think: thinkHere,
    announce(event, state) {
      const text = json ? JSON.stringify(asJson(event, state)) : inWords(event, state).join('\n');
      if (text) process.stdout.write(`${text}\n`);
    },
    quit() {
      hasQuit = true;
    },
  });

  while (!hasQuit) {
    // Lines that arrive early wait their turn.
    await until(store, ({asked}) => !asked.waiting);
    const line = await input.next({prompt: json ? '' : '> ', masked: phaseOf(store.getState()) === 'hiding'});
    if (line === undefined) store.dispatch(command('quit'));
    else if (line.tooLong) store.dispatch({type: 'reject', rejection: {reason: 'too-long'}});
    else {
      const action = actionForLine(store.getState(), line.text);
      if (action) store.dispatch(action);
    }
  }
}
