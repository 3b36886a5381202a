import {type Clue, packedFits} from '../engine/clues.js';
import type {Packed} from '../engine/code.js';
import {narrow} from '../engine/packed-score.js';
import {countCodes, type Rules} from '../engine/rules.js';

type Progress = {clues: readonly Clue[]; counts: number[]; fits: Packed[]};

/** By a board's first clue. It changes no answer, and goes when the game does. */
const progressByBoard = new WeakMap<Clue, Progress>();

/** How many numbers were possible after each row. A new row only sifts what the rows before it left. */
export function possibleCounts(rules: Rules, clues: readonly Clue[]): number[] {
  if (clues.length === 0) return [];
  let progress = progressByBoard.get(clues[0]);
  if (!progress?.clues.every((clue, index) => clue === clues[index])) {
    const fits = packedFits(rules, [clues[0]]);
    progress = {clues: [clues[0]], counts: [fits.length], fits};
    progressByBoard.set(clues[0], progress);
  }
  for (const clue of clues.slice(progress.clues.length)) {
    progress.fits = narrow(progress.fits, clue);
    progress.counts = [...progress.counts, progress.fits.length];
  }
  progress.clues = clues;
  return progress.counts;
}

export function possibleNow(rules: Rules, clues: readonly Clue[]): number {
  return possibleCounts(rules, clues).at(-1) ?? countCodes(rules);
}
