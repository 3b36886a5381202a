import {setImmediate as nextTurn} from 'node:timers/promises';
import {command} from '../../state/state.js';
import {type Store, until} from '../../state/store.js';
import type {Controls} from '../hooks/use-controls.js';
import {type Key, route} from './routing.js';

export type KeyTargets = Readonly<{controls: Controls; suspend(): void; repaint(): void}>;

/** Delivers keys in order, one for each turn of the event loop, so that React has caught up before the next. */
export class KeyQueue {
  private readonly store: Store;
  private readonly targets: KeyTargets;
  private readonly keys: Key[] = [];
  private activity: 'idle' | 'delivering' | 'waiting' = 'idle';
  private isStopped = false;

  constructor(store: Store, targets: KeyTargets) {
    this.store = store;
    this.targets = targets;
  }

  async push(keys: Key[]): Promise<void> {
    // Ctrl+C never queues, and Ctrl+D not behind keys that wait for the solver.
    const isUrgent = ({name}: Key): boolean =>
      name === 'interrupt' || (name === 'end-of-input' && this.activity === 'waiting');
    if (!this.isStopped && keys.some(isUrgent)) return this.store.dispatch(command('quit'));
    for (const key of keys) this.keys.push(key);
    if (this.activity !== 'idle') return;

    this.activity = 'delivering';
    for (let key = this.keys.shift(); key; key = this.keys.shift()) await this.deliver(key);
    this.activity = 'idle';
  }

  /** Keys that come after the one that quit are not for us. */
  stop(): void {
    this.isStopped = true;
    this.keys.length = 0;
  }

  private async deliver(key: Key): Promise<void> {
    if (this.isStopped) return;
    const {store, targets} = this;
    if (key.name === 'end-of-input') return store.dispatch(command('quit'));
    if (key.name === 'suspend' || key.name === 'repaint') return targets[key.name]();

    const next = route(store.getState(), key);
    if (next === 'wait') {
      this.activity = 'waiting';
      await until(store, (state) => route(state, key) !== 'wait');
      await nextTurn();
      this.activity = 'delivering';
      return this.deliver(key);
    }
    if (next.action) store.dispatch(next.action);
    if (key.at) [...targets.controls.clickTargets].some((offer) => key.at && offer(key.at));
    if (next.edit) await targets.controls.box.current?.press(next.edit);
    else if (next.insert) await targets.controls.box.current?.insert(this.withQueuedText(next.insert));
    await nextTurn();
  }

  /** Text that has already arrived goes into the box together, in one frame. */
  private withQueuedText(first: string): string {
    const state = this.store.getState();
    let [text, taken] = [first, 0];
    for (const key of this.keys) {
      const next =
        /^\d$/.test(key.name) || key.pasted ? route({...state, input: text.slice(-1)}, key) : 'wait';
      if (next === 'wait' || !next.insert) break;
      text += next.insert;
      taken++;
    }
    this.keys.splice(0, taken);
    return text;
  }
}
