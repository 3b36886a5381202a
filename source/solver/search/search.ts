import type {Packed} from '../../engine/code.js';
import {win} from '../../engine/packed-score.js';
import type {Rules} from '../../engine/rules.js';
import {type Bounds, makeBounds} from './bounds.js';
import {mostSecrets} from './floors.js';
import {OutOfBudget, type Proof, unbeaten, withinBudget} from './goal.js';
import {ScoreTable, type Slot} from './score-table.js';
import {firstOfClass, symmetriesOf} from './symmetry.js';

export type SearchOptions = Readonly<{
  /** The search gives up after reading this many scores. */
  budget?: number;
  /** The first guess has to be one that can be the secret. */
  fitsFirst?: boolean;
  onProgress?: (positions: number) => void;
}>;

/** What is known of a position's total: it is at least `floor`, and if `exact`, no more. */
type Knowledge = {floor: number; exact: boolean};

type Contender = Readonly<{guess: Slot; floor: number; promise: number}>;

/** With fewer secrets than these, the saving is smaller than the cost of looking for it. */
const worthSymmetry = 24;
const worthWidth = 40;
/** With fewer secrets than these, a floor is best raised one step at a time. */
const worthLeaps = 16;
/** Keeps the memory of a long proof in bounds. */
const mostRemembered = 300_000;

/** Branch and bound for the least total of guesses, summed over the possible secrets. */
export class Search {
  readonly table: ScoreTable;
  readonly bounds: Bounds;
  readonly rules: Rules;
  /** Keyed by the secrets themselves, not by a hash, so that a proof is a proof. */
  private readonly known = new Map<string, Knowledge>();
  private options: SearchOptions = {};
  private workLimit = Infinity;
  private positions = 0;

  constructor(rules: Rules) {
    this.table = new ScoreTable(rules);
    this.bounds = makeBounds(this.table);
    this.rules = rules;
  }

  /** A best guess, by preference one that can be the secret. Nothing if the budget runs out. */
  prove(codes: readonly Packed[], options: SearchOptions = {}): Proof | undefined {
    this.workLimit = this.bounds.work() + (options.budget ?? Infinity);
    this.positions = 0;
    this.options = options;
    const proof = withinBudget(() => this.chooseGuess(this.table.load(codes)));
    // Nothing carries over, so that a budget runs out at the same point whatever was asked before.
    this.known.clear();
    return proof;
  }

  private chooseGuess(secrets: Slot[]): Proof {
    const width = this.bounds.widthOf(secrets, this.table.scoreIds);
    const possible = new Set(secrets);
    let best = {guess: -1, total: unbeaten};
    for (const {guess, floor} of this.contenders(secrets, width, unbeaten)) {
      if (this.options.fitsFirst && !possible.has(guess)) continue;
      const winsTies = possible.has(guess) && !possible.has(best.guess);
      const limit = best.total + (winsTies ? 1 : 0);
      if (floor >= limit) continue;
      const total = this.totalAfter(secrets, guess, width, limit);
      if (total < limit) best = {guess, total};
    }
    return {guess: this.table.codeAt(best.guess), total: best.total};
  }

  /** One guess of each class that might come in under the limit, the most promising first. */
  private contenders(secrets: Slot[], width: number, limit: number): Contender[] {
    const {bounds, table} = this;
    const count = secrets.length;
    const codes = count < worthSymmetry ? undefined : secrets.map((slot) => table.codeAt(slot));
    const isNew = codes && firstOfClass(symmetriesOf(codes, this.rules));
    const contenders: Contender[] = [];
    bounds.scan(secrets, width, limit, (guess) => {
      if (isNew && !isNew(table.codeAt(guess))) return limit;
      const floor = bounds.measure(count, guess, width);
      // A guess that leaves all the secrets in one group tells nothing.
      if (floor < limit && bounds.sizes.lastIndexOf(count) <= win) {
        contenders.push({guess, floor, promise: likelyTotal(bounds.sizes)});
      }
      return limit;
    });
    return contenders.sort((one, other) => one.promise - other.promise);
  }

  /** The total of playing this guess, if that is under the limit; otherwise some floor that is not. */
  private totalAfter(secrets: Slot[], guess: Slot, width: number, limit: number): number {
    const groups = this.table.split(secrets, guess);
    let total = secrets.length;
    for (const group of groups) total += this.bounds.ofGroup(group.length, width);

    // Most guesses fail on cheap floors alone, so every group gets one before any is searched.
    let open: [Slot[], Knowledge][] = [];
    for (const group of groups) {
      if (total >= limit || group.length <= 2) break;
      const counted = this.bounds.ofGroup(group.length, width);
      const knowledge = this.recall(group, width, limit - total + counted);
      knowledge.floor = Math.max(knowledge.floor, counted);
      total += knowledge.floor - counted;
      if (!knowledge.exact) open.unshift([group, knowledge]);
    }
    // Raising many floors a little is cheaper than raising one a lot, so each group takes a share of the gap.
    while (open.length > 0 && total < limit) {
      for (const [index, [group, knowledge]] of open.entries()) {
        if (total >= limit) break;
        const share = group.length < worthLeaps ? 1 : Math.ceil((limit - total) / (open.length - index));
        total -= knowledge.floor;
        this.settle(group, knowledge, width, knowledge.floor + share);
        total += knowledge.floor;
      }
      open = open.filter(([, knowledge]) => !knowledge.exact);
    }
    return total;
  }

  /** Finds a position's total if that is under the limit; otherwise raises its floor to the limit. */
  private settle(secrets: Slot[], knowledge: Knowledge, outerWidth: number, limit: number): void {
    const width = secrets.length < worthWidth ? outerWidth : this.bounds.widthOf(secrets, outerWidth);
    let best = limit;
    for (const {guess, floor} of this.contenders(secrets, width, limit)) {
      if (floor < best) best = Math.min(best, this.totalAfter(secrets, guess, width, best));
      if (best === knowledge.floor) break;
    }
    knowledge.floor = best;
    knowledge.exact = best < limit;
  }

  private recall(secrets: Slot[], width: number, limit: number): Knowledge {
    if (this.bounds.work() > this.workLimit) throw new OutOfBudget();
    const key = String.fromCharCode(...secrets);
    const remembered = this.known.get(key);
    if (remembered) return remembered;

    const floor = this.bounds.ofPosition(secrets, width, limit);
    // A floor this low belongs to a guess that leaves one pair at most, and such a guess achieves it.
    const knowledge = {floor, exact: floor < limit && floor <= 2 * secrets.length};
    if (this.known.size >= mostRemembered) this.known.clear();
    this.known.set(key, knowledge);
    if (++this.positions % 4096 === 0) this.options.onProgress?.(this.positions);
    return knowledge;
  }
}

/** Roughly what solved groups of each size cost. It orders the guesses, and never rules one out. */
const likelyTotals = Float64Array.from(
  {length: mostSecrets + 1},
  (_, size) => size && size * (1 + Math.log(size) / 2),
);

function likelyTotal(sizes: Int32Array): number {
  let total = 0;
  for (let id = win + 1; id < sizes.length; id++) total += likelyTotals[sizes[id]];
  return total;
}
