import {type Clue, packedFits, suspectRows} from '../engine/clues.js';
import {type Code, unpack} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import {adviseAmong} from './advice.js';
import {type Constraints, proveAfresh} from './proof.js';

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

export function solve(rules: Rules, clues: readonly Clue[], constraints?: Constraints): Solution {
  const secrets = packedFits(rules, clues);
  const possible = secrets.length;
  if (possible === 0) return {possible, suspects: suspectRows(rules, clues)};
  const {guess, exact, total, probe} = adviseAmong(rules, secrets, constraints);
  return {possible, guess, exact, total, probe};
}

/** As `solve`, with no book and no budget, for rules that `canProve`. */
export function solveAfresh(
  rules: Rules,
  clues: readonly Clue[],
  onProgress: (positions: number) => void,
): Solution {
  const secrets = packedFits(rules, clues);
  const proof = secrets.length > 0 ? proveAfresh(rules, secrets, onProgress) : undefined;
  if (!proof) return solve(rules, clues);
  return {
    possible: secrets.length,
    guess: unpack(proof.guess, rules.length),
    exact: true,
    total: proof.total,
    probe: !secrets.includes(proof.guess),
  };
}

/** Up to this many possible numbers are worth listing. */
export const fewNumbers = 30;
