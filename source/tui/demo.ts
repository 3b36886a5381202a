import {setImmediate as nextTurn} from 'node:timers/promises';
import {type Draft, gap, gapsIn} from '../engine/draft.js';
import {type CommandName, commandNamed} from '../state/commands.js';
import {contextOf, isWaiting, phaseOf} from '../state/context.js';
import {afterTyping} from '../state/handlers/typing.js';
import {draftInBox, hintInHand, stepInHint} from '../state/hint-in-hand.js';
import {command, type State} from '../state/state.js';
import {type Store, until} from '../state/store.js';
import {talliedDraft} from '../state/tally.js';
import type {Demo} from '../system/pace.js';

/** A key of the demo's. A digit has no command. */
export type Pressed = Readonly<{key: string; command?: CommandName}>;

type Stage = Readonly<{store: Store; frame(): string; press(pressed: Pressed): Promise<void>}>;

/** Presses the keys of each step, and leaves time to read what it brings to the screen. */
export async function perform({steps, pace}: Demo, {store, frame, press}: Stage): Promise<void> {
  const run = (name: CommandName): Promise<void> => press({key: commandNamed(name).keys[0], command: name});

  async function letRead(after?: CommandName): Promise<void> {
    // A screen may have a question of its own for the solver.
    await pace.waitFor('key');
    await until(store, (state) => !isWaiting(state));
    await nextTurn();
    const state = store.getState();
    const isRow = after === 'submit' && phaseOf(state) !== 'over';
    await pace.read(frame(), isRow ? 'row' : stepInHint(state) && 'step');
  }

  /** One step of a script is a whole hint, however many keys that takes. */
  async function readOn(asked: CommandName): Promise<void> {
    if (contextOf(store.getState()) === 'confirm') {
      await run('yes');
      await letRead();
    }
    const [, steps = 1] = ((asked === 'hint' || asked === 'more') && stepInHint(store.getState())) || [];
    for (let step = 1; step < steps; step++) {
      await run(asked);
      await letRead();
    }
  }

  await letRead();
  for (const step of steps) {
    for (const key of step.draft ? keysToType(step.draft, store.getState()) : []) {
      await press({key});
      await pace.waitFor('key');
    }
    if (step.command !== 'check') await run(step.command);
    else if (!talliedDraft(store.getState())) await run('toggleCheck');
    await letRead(step.command);
    await readOn(step.command);
  }
  await pace.waitFor('hold');
  store.dispatch(command('quit'));
}

/** As a player would: only the new digits, if they fill the gaps of the draft in the box from the first on. */
function keysToType(draft: Draft, state: State): string[] {
  const {text} = state.ui.box;
  if (draft === draftInBox(state)) return [];
  if (text === '') return [...draft];
  const added = gapsIn(text)
    .map((offset) => draft[offset])
    .join('')
    .replace(/_+$/, '');
  const goesOn =
    !hintInHand(state) && !added.includes(gap) && afterTyping(state, added).ui.box.text === draft;
  return goesOn ? [...added] : ['clear', ...draft];
}
