import {type Clue, packedFits} from '../engine/clues.js';
import type {Packed} from '../engine/code.js';
import {narrow} from '../engine/packed-score.js';
import {countCodes, type Rules} from '../engine/rules.js';

type Sifted = {clues: readonly Clue[]; counts: number[]; fits: Packed[]};

/** A cache. Its key is a board's first clue, so that it is collected with the game. */
const siftedByBoard = new WeakMap<Clue, Sifted>();

/** How many numbers were possible after each row. A new row only sifts what the rows before it left. */
export function possibleCounts(rules: Rules, clues: readonly Clue[]): number[] {
  if (clues.length === 0) return [];
  let sifted = siftedByBoard.get(clues[0]);
  if (!sifted?.clues.every((clue, index) => clue === clues[index])) {
    const fits = packedFits(rules, [clues[0]]);
    sifted = {clues: [clues[0]], counts: [fits.length], fits};
    siftedByBoard.set(clues[0], sifted);
  }
  for (const clue of clues.slice(sifted.clues.length)) {
    sifted.fits = narrow(sifted.fits, clue);
    sifted.counts = [...sifted.counts, sifted.fits.length];
  }
  sifted.clues = clues;
  return sifted.counts;
}

export function possibleNow(rules: Rules, clues: readonly Clue[]): number {
  return possibleCounts(rules, clues).at(-1) ?? countCodes(rules);
}
