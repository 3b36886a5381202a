import {setImmediate as nextTurn} from 'node:timers/promises';
import {type CommandName, commandNamed} from '../state/commands.js';
import {contextOf, isWaiting} from '../state/context.js';
import {draftInBox, placeInHint} from '../state/hint-in-hand.js';
import {command} from '../state/state.js';
import {type Store, until} from '../state/store.js';
import type {Demo} from '../system/pace.js';

/** A key of the demo's. A digit has no command. */
export type Pressed = Readonly<{key: string; command?: CommandName}>;

type Stage = Readonly<{store: Store; frame(): string; press(pressed: Pressed): Promise<void>}>;

/** Presses the keys of each step, and leaves time to read what it brings to the screen. */
export async function perform({steps, pace}: Demo, {store, frame, press}: Stage): Promise<void> {
  async function letRead(): Promise<void> {
    // A screen may have a question of its own for the solver.
    await pace.waitFor('key');
    await until(store, (state) => !isWaiting(state));
    await nextTurn();
    await pace.read(frame(), placeInHint(store.getState()) !== undefined);
  }

  /** One step of a script is a whole hint, however many keys that takes. */
  async function readOn(asked: CommandName): Promise<void> {
    if (contextOf(store.getState()) === 'confirm') {
      await press({key: 'y', command: 'yes'});
      await letRead();
    }
    const [, steps = 1] = ((asked === 'hint' || asked === 'more') && placeInHint(store.getState())) || [];
    for (let step = 1; step < steps; step++) {
      await press({key: 'h', command: 'hint'});
      await letRead();
    }
  }

  await letRead();
  for (const step of steps) {
    // A hinted guess is in the box already.
    const isThere = step.guess === draftInBox(store.getState());
    if (step.guess && !isThere && store.getState().turn.box.text) await press({key: 'clear'});
    for (const key of isThere ? '' : (step.guess ?? '')) {
      await press({key});
      await pace.waitFor('key');
    }
    await press({key: commandNamed(step.command).keys[0], command: step.command});
    await letRead();
    await readOn(step.command);
  }
  await pace.waitFor('hold');
  store.dispatch(command('quit'));
}
