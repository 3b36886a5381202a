import {type Clue, packedFits} from '../engine/clues.js';
import {type Code, type Packed, unpack} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import {estimate} from './estimate.js';
import {proofFor, searchAmong, searchBudget} from './proof.js';
import {longestSearchable} from './search/score-table.js';
import type {Proof} from './search/search.js';
import {groupSizes} from './split.js';

export type Advice = Readonly<{
  guess: Code;
  /** Proven best, as opposed to estimated. */
  exact: boolean;
  /** The guess cannot be the secret. */
  probe: boolean;
  /** When exact: the further guesses that are needed, summed over the possible secrets. */
  total?: number;
}>;

export type Constraints = Readonly<{turnsLeft?: number; strict?: boolean}>;

/** The guess to play after clues that some number fits. Winning in time comes before the average. */
export function advise(
  rules: Rules,
  clues: readonly Clue[],
  {turnsLeft, strict}: Constraints = {},
  secrets = packedFits(rules, clues),
): Advice {
  const onlyPossible = strict === true || turnsLeft === 1;
  // With two turns left, a guess finds in time as many secrets as it has different scores.
  const widest = turnsLeft === 2;

  let proof = proofFor(rules, clues, secrets);
  if (proof && (onlyPossible || widest) && rules.length <= longestSearchable) {
    const allowed = allowedGuesses(rules, secrets, onlyPossible, widest);
    const budget = strict ? searchBudget : undefined;
    if (!allowed.has(proof.guess))
      proof = searchAmong(rules, secrets, {allows: (code) => allowed.has(code), budget});
  }
  const guess = proof?.guess ?? estimate(rules, secrets, {onlyPossible, widest});
  const exact = proof !== undefined && (!strict || holdsWhenStrict(rules, secrets, proof));
  return {
    guess: unpack(guess, rules.length),
    exact,
    probe: !secrets.includes(guess),
    total: exact ? proof?.total : undefined,
  };
}

function allowedGuesses(
  rules: Rules,
  secrets: Packed[],
  onlyPossible: boolean,
  widest: boolean,
): Set<Packed> {
  const guesses = onlyPossible ? secrets : packedFits(rules, []);
  if (!widest) return new Set(guesses);
  const widths = guesses.map((guess) => groupSizes(secrets, guess, rules.length).filter(Boolean).length);
  const most = Math.max(...widths);
  return new Set(guesses.filter((_, index) => widths[index] === most));
}

/** The search assumes that later guesses may be probes. Groups of one or two never need one. */
function holdsWhenStrict(rules: Rules, secrets: Packed[], proof: Proof): boolean {
  return groupSizes(secrets, proof.guess, rules.length).every((size) => size <= 2);
}
