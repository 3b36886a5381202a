import {type Clue, packedFits} from '../engine/clues.js';
import {type Code, type Packed, unpack} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import {estimate} from './estimate.js';
import {type Group, groupsOf} from './groups.js';
import {type Constraints, proofFor, sureWinFor, turnLimit} from './proof.js';

export type Advice = Readonly<{
  guess: Code;
  /** Proven best, as opposed to estimated. */
  exact: boolean;
  /** Following the hints is known to win in time. */
  certain: boolean;
  /** It replaces the guess that is best on average, which could lose. `exact` and `total` are still about that one. */
  isSafer: boolean;
  /** The guess cannot be the secret. */
  isTest: boolean;
  /** When exact, and no secret is missed: the further guesses that are needed, summed over the possible secrets. */
  total?: number;
  /** When exact, with few turns left: how many of the secrets are found in time. */
  found?: number;
  /** How many numbers are left, and the groups that the guess's score splits them into. */
  possible: number;
  groups: Group[];
}>;

/** The guess to play after clues that some number fits. Winning in time comes before the average. */
export function advise(rules: Rules, clues: readonly Clue[], constraints: Constraints = {}): Advice {
  return adviseAmong(rules, packedFits(rules, clues), constraints);
}

export function adviseAmong(
  rules: Rules,
  secrets: readonly Packed[],
  {turnsLeft = Infinity, strict = false, fitsFirst = false}: Constraints = {},
  proof = proofFor(rules, secrets, {turnsLeft, strict, fitsFirst}),
): Advice {
  const mustFit = strict || fitsFirst;
  // With two turns left, a guess finds in time as many secrets as it has different scores.
  const best =
    proof?.guess ?? estimate(rules, secrets, {among: mustFit ? secrets : undefined, widest: turnsLeft === 2});
  const sureWin = sureWinFor(rules, {turnsLeft, strict});
  const sure = sureWin?.check(secrets, best, turnsLeft) ? best : sureWin?.find(secrets, turnsLeft, mustFit);
  const guess = sure ?? best;
  const found = proof && turnLimit(turnsLeft) < Infinity ? secrets.length - (proof.missed ?? 0) : undefined;
  return {
    guess: unpack(guess, rules.length),
    isTest: !secrets.includes(guess),
    possible: secrets.length,
    groups: groupsOf(secrets, guess, rules.length),
    exact: proof !== undefined,
    certain: sure !== undefined || found === secrets.length || secrets.length === 1,
    isSafer: guess !== best,
    total: proof?.missed ? undefined : proof?.total,
    found,
  };
}

/** The best of the guesses that fit, which is `best` itself unless that is a test. */
export function adviseFit(
  rules: Rules,
  secrets: readonly Packed[],
  constraints: Constraints,
  best: Advice,
): Advice {
  return best.isTest ? adviseAmong(rules, secrets, {...constraints, fitsFirst: true}) : best;
}
