// Whether every secret can be found in time, by any strategy. No averages are needed, which makes it quick.

import type {Packed} from '../../engine/code.js';
import {scorerFor} from '../../engine/packed-score.js';
import {groupSizes, losingGroups} from '../groups.js';
import {OutOfBudget, unbeaten, withinBudget} from './goal.js';
import type {Search} from './search.js';
import {firstOfClass, symmetriesOf} from './symmetry.js';

/** In scores read: about a tenth of a second. */
const budget = 20_000_000;
/** Working a score out costs about as much as reading this many. */
const scoringCost = 8;
/** One of so many secrets is nearly always good enough, which spares a look at every guess. */
const sampled = 8;
const worthSymmetry = 24;

/**
 * Nothing is remembered, and each question has the whole budget. So a position costs the same wherever it
 * is met, and a later hint can afford whatever way an earlier one relied on.
 */
export class SureWin {
  private readonly search: Search;
  private readonly strict: boolean;
  private scored = 0;
  private workLimit = 0;

  constructor(search: Search, strict: boolean) {
    this.search = search;
    this.strict = strict;
  }

  /** Whether this guess keeps a sure win. Nothing if the budget runs out. */
  check(secrets: readonly Packed[], guess: Packed, turns: number): boolean | undefined {
    this.workLimit = this.work() + budget;
    return withinBudget(() => this.wins(secrets, guess, turns));
  }

  /** A guess that does. Nothing if there is none, or if the budget runs out. */
  find(secrets: readonly Packed[], turns: number, mustFit = this.strict): Packed | undefined {
    this.workLimit = this.work() + budget;
    return withinBudget(() => this.winner(secrets, turns, mustFit));
  }

  private winner(secrets: readonly Packed[], turns: number, mustFit = this.strict): Packed | undefined {
    if (secrets.length <= turns) return secrets[0];
    for (const guess of this.candidates(secrets, turns, mustFit))
      if (this.wins(secrets, guess, turns)) return guess;
    return undefined;
  }

  private wins(secrets: readonly Packed[], guess: Packed, turns: number): boolean {
    if (this.work() > this.workLimit) throw new OutOfBudget();
    this.scored += secrets.length;
    return losingGroups(secrets, scorerFor(guess, this.search.rules.length)).every((group) =>
      turns === 3 ? this.canTellApart(group) : this.winner(group, turns - 1) !== undefined,
    );
  }

  /** With two turns left, a guess must give every secret a score of its own. */
  private canTellApart(secrets: Packed[]): boolean {
    const {table, bounds} = this.search;
    const count = secrets.length;
    if (count <= 2 || count > table.scoreIds) return count <= 2;
    const slots = table.load(secrets);
    this.scored += count * count;
    if (slots.some((guess) => table.countScores(slots, guess) === count)) return true;
    return !this.strict && bounds.mostScores(slots, count - 1, count) === count;
  }

  /** The most even splits first, without those that leave a group too large for the turns. */
  private *candidates(secrets: readonly Packed[], turns: number, mustFit: boolean): Generator<Packed> {
    const {rules, table, bounds} = this.search;
    const largest = table.scoreIds ** (turns - 2);
    const ranked: {guess: Packed; unevenness: number}[] = [];
    const rank = (guess: Packed, sizes: Iterable<number>): void => {
      let unevenness = 0;
      for (const size of sizes) unevenness += size > largest ? Infinity : size * size;
      if (unevenness < Infinity) ranked.push({guess, unevenness});
    };
    const rankSecrets = (step: number): void => {
      for (let index = 0; index < secrets.length; index += step) {
        rank(secrets[index], groupSizes(secrets, secrets[index], rules.length));
        this.scored += secrets.length;
      }
    };
    const takeRanked = (): Packed[] =>
      ranked
        .splice(0)
        .sort((one, other) => one.unevenness - other.unevenness)
        .map(({guess}) => guess);

    rankSecrets(Math.ceil(secrets.length / sampled));
    yield* takeRanked().slice(0, 1);

    if (mustFit) rankSecrets(1);
    else
      bounds.scan(table.load(secrets), table.scoreIds, unbeaten, (guess) => {
        bounds.measure(secrets.length, guess, table.scoreIds);
        rank(table.codeAt(guess), bounds.sizes);
        return unbeaten;
      });
    yield* takeRanked().filter(
      firstOfClass(secrets.length < worthSymmetry ? [] : symmetriesOf(secrets, rules)),
    );
  }

  private work(): number {
    return this.search.bounds.work() + scoringCost * this.scored;
  }
}
