import {setImmediate as nextTurn} from 'node:timers/promises';
import type {Context} from '../../state/commands.js';
import {contextOf, findScreen, holdsPlainText, inputIsOpen, takesDraft} from '../../state/context.js';
import {isRefusal} from '../../state/events.js';
import {command} from '../../state/state.js';
import {type Store, until} from '../../state/store.js';
import type {Controls} from '../hooks/use-controls.js';
import type {Point} from '../layout/rect.js';
import {entriesOf, takesInvitation} from './paste.js';
import {isWayOut, type Key, route} from './routing.js';
import type {EditorKey} from './text-box.js';
import {startsPaste, textOf} from './unmarked-paste.js';

export type KeyTargets = Readonly<{controls: Controls; suspend(): void; repaint(): void}>;

/** In milliseconds: how long a key must have waited for a way out to overtake it, if that is typed later or was typed with it. */
const patience = {later: 250, together: 2000};

/** A key that waits for the solver. `behind` keys wait with it, while those after them are for a screen that has overtaken it. */
type Held = {since: number; context: Context; behind: number};

/** Delivers keys in order, one for each turn of the event loop, so that React has caught up before the next. */
export class KeyQueue {
  private readonly store: Store;
  private readonly targets: KeyTargets;
  private readonly keys: Key[] = [];
  private isBusy = false;
  private held: Held | undefined;
  private isStopped = false;

  constructor(store: Store, targets: KeyTargets) {
    this.store = store;
    this.targets = targets;
  }

  startsPaste(keys: Key[]): boolean {
    return startsPaste(this.store.getState(), this.keys, keys);
  }

  async push(keys: Key[]): Promise<void> {
    // Ctrl+C never queues, and Ctrl+D not behind keys that wait for the solver.
    const isUrgent = ({name}: Key): boolean =>
      name === 'interrupt' || (name === 'end-of-input' && this.held !== undefined);
    if (!this.isStopped && keys.some(isUrgent)) return this.store.dispatch(command('quit'));
    for (const key of keys) this.keys.push(key);
    if (this.held && performance.now() - this.held.since > patience.later) this.overtake(this.held);
    if (this.isBusy) return;

    this.isBusy = true;
    for (let key = this.keys.shift(); key; key = this.keys.shift()) await this.deliver(key);
    this.isBusy = false;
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
      await this.hold(key);
      return this.deliver(key);
    }
    if (next.action) store.dispatch(next.action);
    if (next.followedBy) this.keys.unshift(next.followedBy);
    if (key.at) this.click(key.at);
    if (key.name === 'paste' && !next.action) {
      // A paste is a go of its own.
      store.dispatch({type: 'end-go'});
      await this.paste(key.text ?? '');
      store.dispatch({type: 'end-go'});
    }
    if (next.press) await this.press(next.press);
    if (next.insert) await this.insert(next.insert + this.digitsAfter(key));
    await nextTurn();
  }

  /** A draft is the reducer's to edit, and plain text is the editor's. */
  private insert(text: string): Promise<void> | void {
    if (takesDraft(this.store.getState())) return this.store.dispatch({type: 'type', text});
    return this.targets.controls.box.current?.insert(text);
  }

  private press(key: EditorKey): Promise<void> | void {
    const {box, run} = this.targets.controls;
    return holdsPlainText(this.store.getState()) ? box.current?.press(key) : run('submit');
  }

  /** A list stops at an entry that is refused, which stays in the box to be corrected. */
  private async paste(text: string): Promise<void> {
    const {store} = this;
    if (takesInvitation(store.getState(), text)) return store.dispatch({type: 'invite', text});
    const entries = entriesOf(store.getState(), text);
    if (!entries.ok) return store.dispatch({type: 'reject', problem: entries.problem});
    for (const [index, entry] of entries.value.entries()) {
      await this.deliver({name: 'entry', text: entry});
      if (index === entries.value.length - 1 || !inputIsOpen(store.getState())) return;
      await this.deliver({name: 'enter'});
      if (!store.getState().ui.events.some(isRefusal)) continue;
      const rest = entries.value.slice(index + 1).filter(Boolean);
      return rest.length > 0 ? store.dispatch({type: 'left-out', entries: rest}) : undefined;
    }
  }

  /** A click that does not answer a question cancels it. */
  private click(at: Point): void {
    const {store, targets} = this;
    const question = findScreen(store.getState(), 'confirm');
    store.dispatch({type: 'end-go'});
    [...targets.controls.clickTargets].some((offer) => offer(at));
    if (question && store.getState().ui.screens.at(-1) === question) store.dispatch(command('no'));
  }

  private async hold(key: Key): Promise<void> {
    const held = {since: performance.now(), context: contextOf(this.store.getState()), behind: 0};
    this.held = held;
    const timer = setTimeout(() => this.overtake(held), patience.together);
    await until(this.store, (state) => route(state, key) !== 'wait' && !this.isOvertaken(held));
    clearTimeout(timer);
    this.held = undefined;
    await nextTurn();
  }

  private isOvertaken({context}: Held): boolean {
    const now = contextOf(this.store.getState());
    return now !== context && (now === 'help' || now === 'menu');
  }

  /** Lets a way out pass the keys that wait, and after it those for the screen that it opens. No key is lost. */
  private overtake(held: Held): void {
    const {store, keys} = this;
    for (;;) {
      if (!this.isOvertaken(held))
        held.behind = keys.findIndex((key) => isWayOut(route(store.getState(), key)));
      const key = keys[held.behind];
      const next = key && route(store.getState(), key);
      if (!next || next === 'wait') return;
      keys.splice(held.behind, 1);
      if (next.action) store.dispatch(next.action);
    }
  }

  /** Digits that have already arrived go into the box together, in one frame. */
  private digitsAfter(key: Key): string {
    const end = this.keys.findIndex(({name}) => !/^\d$/.test(name));
    return /^\d$/.test(key.name) ? textOf(this.keys.splice(0, end < 0 ? this.keys.length : end)) : '';
  }
}
