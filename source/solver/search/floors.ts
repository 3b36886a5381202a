import {range} from '../../engine/arrays.js';

/** The largest position that is searched has this many secrets. */
export const mostSecrets = 10_000;

/** A family's secrets are counted in bytes. */
export const mostForFamilies = 255;

/** Totals that no strategy can beat, where no guess leaves more than `width` groups to search. */
export type Floors = Readonly<{
  /** By the size of a group. */
  ofGroup: Int32Array;
  /** By `shared * 256 + size`: of that many secrets, which all share as many digits with the guess. */
  ofOverlap: Int32Array;
}>;

export function makeFloors(length: number, width: number): Floors {
  const ofGroup = treeFloors(width);
  const ofOverlap = new Int32Array(5 * 256);
  for (const shared of range(0, length)) {
    // They differ only in how many are in place. If all are shared, one may win, and none has just one astray.
    const [scores, winners] = shared === length ? [length - 1, 1] : [shared + 1, 0];
    for (const size of range(1, mostForFamilies)) {
      ofOverlap[shared * 256 + size] = evenlySplit(size - winners, scores, ofGroup);
    }
  }
  return {ofGroup, ofOverlap};
}

/**
 * By size: the first guess finds one secret at most, the second `width`, the third `width` squared, and so on.
 * `costAt` is what a secret costs that is found by that guess.
 */
export function treeFloors(
  width: number,
  largest = mostSecrets,
  costAt = (depth: number): number => depth,
): Int32Array {
  const floors = new Int32Array(largest + 1);
  let size = 0;
  for (let depth = 1; size < largest; depth++) {
    const last = Math.min(size + width ** (depth - 1), largest);
    for (; size < last; size++) floors[size + 1] = floors[size] + costAt(depth);
  }
  return floors;
}

/** Each further secret costs a group at least as much as the one before, so even groups are the cheapest. */
function evenlySplit(secrets: number, groups: number, ofGroup: Int32Array): number {
  const size = Math.floor(secrets / groups);
  const larger = secrets % groups;
  return (groups - larger) * ofGroup[size] + larger * ofGroup[size + 1];
}
