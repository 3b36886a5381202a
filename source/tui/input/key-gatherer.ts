import {longestEntry} from '../../engine/notation/normalize.js';
import type {KeyQueue} from './key-queue.js';
import type {Key} from './routing.js';
import {asPaste, isText} from './unmarked-paste.js';

/** In milliseconds: the pause that ends a paste, and the shorter one after which a lone key was typed. */
const pauses = {paste: 120, key: 15};

/** Passes typed keys on at once. An unmarked paste may come in several reads, and is gathered until they pause. */
export class KeyGatherer {
  private readonly queue: KeyQueue;
  private gathered: Key[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(queue: KeyQueue) {
    this.queue = queue;
  }

  /** The keys of one read from the terminal. */
  async read(keys: Key[]): Promise<void> {
    const isPasted = this.gathered.length > 0 ? keys.every(isText) : this.queue.startsPaste(keys);
    if (!isPasted) return this.flush(keys);
    this.gathered = this.gathered.concat(keys).slice(0, longestEntry + 1);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), this.gathered.length > 1 ? pauses.paste : pauses.key);
  }

  flush(later: Key[] = []): Promise<void> {
    clearTimeout(this.timer);
    return this.queue.push(asPaste(this.gathered.splice(0)).concat(later));
  }
}
