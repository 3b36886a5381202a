import {range} from '../../engine/arrays.js';
import type {Packed} from '../../engine/code.js';
import {countScoreIds, scorerFor, win} from '../../engine/packed-score.js';
import {countCodes, type Rules} from '../../engine/rules.js';
import {losingGroups} from '../groups.js';
import {treeFloors} from './floors.js';
import {missPenalty, OutOfBudget, type Proof, proofOfCost, unbeaten, withinBudget} from './goal.js';
import {distinctGuesses, firstOfClass, symmetriesOf} from './symmetry.js';

export type SmallGoal = Readonly<{strict: boolean; fitsFirst?: boolean; turns: number; budget: number}>;

/** A guess by its index: the secrets come first, and then the tests. */
type Index = number;
type Knowledge = {floor: number; exact: boolean; guess: Index};
type Contender = Readonly<{guess: Index; floor: number; unevenness: number}>;

/** Working a score out costs about as much as reading this many. */
const scoringCost = 8;
/** Symmetries are looked for in the first position, and in later ones of this many secrets. */
const worthSymmetry = 60;

/**
 * The same branch and bound as `Search`, on a plain table of scores. It is far slower, but takes any length,
 * strict play and a limit on turns, and so serves wherever the secrets or the allowed guesses are few.
 */
export class SmallSearch {
  private readonly rules: Rules;
  private readonly goal: SmallGoal;
  private readonly count: number;
  private readonly penalty: number;
  private readonly sizes: Int32Array;
  private readonly known = new Map<string, Knowledge>();
  private readonly floors = new Map<string, Int32Array>();
  private guesses: readonly Packed[];
  /** By `guess * count + secret`. */
  private scores = new Uint8Array(0);
  private probes: Index[] | undefined;
  private work = 0;

  constructor(rules: Rules, secrets: readonly Packed[], goal: SmallGoal) {
    this.rules = rules;
    this.goal = goal;
    this.guesses = secrets;
    this.count = secrets.length;
    this.penalty = missPenalty(this.count, goal.turns);
    this.sizes = new Int32Array(countScoreIds(rules.length));
  }

  /** A best guess, by preference one that can be the secret. Nothing if the budget runs out. */
  prove(): Proof | undefined {
    const {turns} = this.goal;
    return withinBudget(() => {
      this.fillScores();
      const {floor, guess} = this.solve(range(0, this.count - 1), turns, this.sizes.length - 2, unbeaten);
      return turns === Infinity
        ? {guess: this.guesses[guess], total: floor}
        : proofOfCost(this.guesses[guess], floor, this.penalty);
    });
  }

  /** A position's cost if that is under the limit; otherwise a floor that is not. No guess leaves over `width` groups. */
  private solve(secrets: Index[], turns: number, width: number, limit: number): Knowledge {
    const floor = this.floorsFor(width, turns)[secrets.length];
    if (secrets.length <= 2 || turns === 1) return {floor, exact: true, guess: secrets[0]};
    const key = `${turns}${String.fromCharCode(...secrets)}`;
    const knowledge = this.known.get(key) ?? {floor, exact: false, guess: -1};
    this.known.set(key, knowledge);
    if (knowledge.exact || knowledge.floor >= limit) return knowledge;

    let best = limit;
    const tryEach = (guesses: Index[], boundsWidth: boolean): void => {
      const {contenders, widest} = this.contenders(secrets, guesses, turns, width, best);
      const isNew = this.classesFor(secrets);
      for (const {guess, floor} of contenders) {
        if (floor >= best || best === knowledge.floor) break;
        const cost = isNew(this.guesses[guess])
          ? this.costAfter(secrets, guess, turns, boundsWidth ? widest : width, best)
          : best;
        if (cost < best) [best, knowledge.guess] = [cost, guess];
      }
    };
    tryEach(secrets, this.goal.strict);
    // A test finds nothing at once, so it needs two guesses for each secret at the least.
    const mustFit = this.goal.strict || (this.goal.fitsFirst && secrets.length === this.count);
    if (!mustFit && best > Math.max(2 * secrets.length, knowledge.floor)) tryEach(this.allProbes(), true);
    return Object.assign(knowledge, {floor: best, exact: best < limit});
  }

  /** The guesses whose floor is under the limit, the lowest first, and the most groups that any leaves. */
  private contenders(
    secrets: Index[],
    guesses: Index[],
    turns: number,
    width: number,
    limit: number,
  ): {contenders: Contender[]; widest: number} {
    const {scores, sizes, count} = this;
    const floors = this.floorsFor(width, turns - 1);
    const contenders: Contender[] = [];
    let widest = 1;
    // Beyond two guesses for each secret, a test costs one more for each score that it gets again.
    const mostRepeats = limit - 1 - 2 * secrets.length;
    for (const guess of guesses) {
      if (guess >= count && mostRepeats < secrets.length && this.repeatsMore(secrets, guess, mostRepeats)) {
        widest = Math.max(widest, Math.min(width, secrets.length - mostRepeats - 1));
        continue;
      }
      let [floor, unevenness, groups] = [secrets.length, 0, 0];
      for (let index = 0; index < secrets.length; index++) {
        const id = scores[guess * count + secrets[index]];
        if (id === win) continue;
        const size = ++sizes[id];
        floor += floors[size] - floors[size - 1];
        unevenness += 2 * size - 1;
        if (size === 1) groups++;
      }
      for (let index = 0; index < secrets.length; index++) sizes[scores[guess * count + secrets[index]]] = 0;
      this.work += 2 * secrets.length;
      widest = Math.max(widest, groups);
      // A guess that leaves all the secrets in one group tells nothing.
      if (floor < limit && unevenness < secrets.length ** 2) contenders.push({guess, floor, unevenness});
      // No test beats one that tells them all apart.
      if (groups === secrets.length) break;
    }
    this.spend(0);
    return {
      contenders: contenders.sort(
        (one, other) => one.floor - other.floor || one.unevenness - other.unevenness,
      ),
      widest,
    };
  }

  private repeatsMore(secrets: Index[], guess: Index, most: number): boolean {
    let [seen, repeats, index] = [0, 0, 0];
    while (index < secrets.length && repeats <= most) {
      const bit = 1 << this.scores[guess * this.count + secrets[index++]];
      if (seen & bit) repeats++;
      seen |= bit;
    }
    this.work += index;
    return repeats > most;
  }

  private costAfter(secrets: Index[], guess: Index, turns: number, width: number, limit: number): number {
    this.spend(20 * secrets.length);
    const groups = losingGroups(secrets, (secret) => this.scores[guess * this.count + secret]);
    const floors = this.floorsFor(width, turns - 1);
    let cost = groups.reduce((sum, group) => sum + floors[group.length], secrets.length);
    for (const group of groups) {
      if (cost >= limit || group.length <= 2) break;
      cost -= floors[group.length];
      cost += Math.max(floors[group.length], this.solve(group, turns - 1, width, limit - cost).floor);
    }
    return cost;
  }

  private floorsFor(width: number, turns: number): Int32Array {
    const key = `${width} ${turns}`;
    let floors = this.floors.get(key);
    if (!floors) {
      floors = treeFloors(width, this.count, (depth) => (depth > turns ? turns + this.penalty : depth));
      this.floors.set(key, floors);
    }
    return floors;
  }

  private classesFor(secrets: Index[]): (guess: Packed) => boolean {
    if (secrets.length < Math.min(worthSymmetry, this.count)) return () => true;
    const codes = secrets.map((index) => this.guesses[index]);
    return firstOfClass(symmetriesOf(codes, this.rules));
  }

  /** They are listed only once they are needed, which in many endgames is never. */
  private allProbes(): Index[] {
    if (!this.probes) {
      const secrets = new Set(this.guesses);
      this.spend(scoringCost * countCodes(this.rules) * (this.count + 1));
      const others = distinctGuesses(this.rules, this.guesses).filter((code) => !secrets.has(code));
      this.guesses = this.guesses.concat(others);
      this.fillScores();
      this.probes = range(0, this.guesses.length - 1);
    }
    return this.probes;
  }

  private fillScores(): void {
    const {guesses, count} = this;
    this.spend(scoringCost * count * count);
    const scores = new Uint8Array(guesses.length * count);
    for (let secret = 0; secret < count; secret++) {
      const scoreOf = scorerFor(guesses[secret], this.rules.length);
      for (let guess = 0; guess < guesses.length; guess++)
        scores[guess * count + secret] = scoreOf(guesses[guess]);
    }
    this.scores = scores;
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work > this.goal.budget) throw new OutOfBudget();
  }
}
