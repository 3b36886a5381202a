import {type Clue, packedFits, suspectRows} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import {adviseAmong} from './advice.js';
import {type Constraints, searchFor} from './proof.js';

export type Solution = Readonly<{
  possible: number;
  /** Missing when the clues contradict each other. */
  guess?: Code;
  exact?: boolean;
  /** When exact, unless the turns may run out: the further guesses that best play needs, summed over the possible secrets. */
  total?: number;
  /** The guess cannot be the secret. */
  probe?: boolean;
  /** When the clues contradict each other: the rows, from 1, that could be the one mistake. */
  suspects?: number[];
}>;

/** With `onProgress`, it uses no book and no budget, which takes rules that `canProve`. */
export function solve(
  rules: Rules,
  clues: readonly Clue[],
  {onProgress, ...constraints}: Constraints & {onProgress?: (positions: number) => void} = {},
): Solution {
  const secrets = packedFits(rules, clues);
  const possible = secrets.length;
  if (possible === 0) return {possible, suspects: suspectRows(rules, clues)};
  const proof = onProgress && searchFor(rules).prove(secrets, {onProgress});
  const {guess, exact, total, isTest} = adviseAmong(rules, secrets, constraints, proof);
  return {possible, guess, exact, total, probe: isTest};
}
