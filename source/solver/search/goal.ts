// What every search is after, and how it gives up.
import type {Packed} from '../../engine/code.js';

/**
 * A best guess, and the guesses that best play needs, summed over the secrets. Under a limit on turns,
 * best play first misses as few secrets as it can, and those count as taking every turn.
 */
export type Proof = Readonly<{guess: Packed; total: number; missed?: number}>;

/** Higher than any total. */
export const unbeaten = 1 << 30;

/** A miss is charged more than all the guesses together, so that one number ranks by misses first. */
export function missPenalty(secrets: number, turns: number): number {
  return secrets * turns + 1;
}

export function proofOfCost(guess: Packed, cost: number, penalty: number): Proof {
  return {guess, total: cost % penalty, missed: Math.floor(cost / penalty)};
}

export class OutOfBudget extends Error {}

export function withinBudget<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}
