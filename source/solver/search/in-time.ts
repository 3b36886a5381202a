// The last two or three turns, for rules of up to four places: as many secrets as can be found in time.

import type {Packed} from '../../engine/code.js';
import {win} from '../../engine/packed-score.js';
import {missPenalty, OutOfBudget, type Proof, proofOfCost, unbeaten, withinBudget} from './goal.js';
import type {Slot} from './score-table.js';
import type {Search} from './search.js';
import {firstOfClass, symmetriesOf} from './symmetry.js';

type Goal = Readonly<{turns: 2 | 3; budget: number; fitsFirst?: boolean}>;

export function searchInTime(
  {rules, table, bounds}: Search,
  codes: readonly Packed[],
  {turns, budget, fitsFirst}: Goal,
): Proof | undefined {
  const workLimit = bounds.work() + budget;
  const secrets = table.load(codes);
  const possible = new Set(secrets);
  const penalty = missPenalty(secrets.length, turns);
  const width = bounds.widthOf(secrets, table.scoreIds);
  const known = new Map<string, number>();

  /** Of a group, if its guess gets this many scores. One secret for each is found, and one of them at once. */
  function costOf(size: number, scores: number, canWin = true): number {
    return turns === 2 ? size + (size - 1) * penalty : 2 * size - Number(canWin) + (size - scores) * penalty;
  }

  const floorOf = (size: number): number => (size === 0 ? 0 : costOf(size, Math.min(size, width + 1)));

  function solveGroup(group: Slot[]): number {
    if (turns === 2 || group.length <= 2) return floorOf(group.length);
    if (bounds.work() > workLimit) throw new OutOfBudget();
    const key = String.fromCharCode(...group);
    const cost = known.get(key) ?? solveInTwo(group);
    known.set(key, cost);
    return cost;
  }

  function solveInTwo(group: Slot[]): number {
    const most = Math.min(group.length, width + 1);
    let bySecret = 0;
    for (const guess of group) {
      if (bySecret < most) bySecret = Math.max(bySecret, table.countScores(group, guess));
    }
    const scores = bounds.mostScores(group, bySecret, Math.min(most, width));
    return costOf(group.length, scores, scores === bySecret);
  }

  function contenders(): {guess: Slot; floor: number}[] {
    const isNew = firstOfClass(symmetriesOf(codes, rules));
    const found: {guess: Slot; floor: number}[] = [];
    bounds.scan(secrets, width, unbeaten, (guess) => {
      if ((fitsFirst && !possible.has(guess)) || !isNew(table.codeAt(guess))) return unbeaten;
      bounds.measure(secrets.length, guess, width);
      found.push({
        guess,
        floor: bounds.sizes.reduce((sum, size, id) => sum + (id === win ? 0 : floorOf(size)), secrets.length),
      });
      return unbeaten;
    });
    return found.sort((one, other) => one.floor - other.floor);
  }

  return withinBudget(() => {
    let best = {guess: -1, cost: unbeaten};
    for (const {guess, floor} of contenders()) {
      const limit = best.cost + (possible.has(guess) && !possible.has(best.guess) ? 1 : 0);
      let cost = floor;
      for (const group of floor < limit ? table.split(secrets, guess) : []) {
        if (cost < limit) cost += solveGroup(group) - floorOf(group.length);
      }
      if (cost < limit) best = {guess, cost};
    }
    return proofOfCost(table.codeAt(best.guess), best.cost, penalty);
  });
}
