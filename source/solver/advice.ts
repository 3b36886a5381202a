import {isTrueOf} from '../engine/claims.js';
import {type Clue, packedFits} from '../engine/clues.js';
import {type Code, type Packed, unpack} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import {estimate} from './estimate.js';
import {proofFor, searchAmong, searchBudget} from './proof.js';
import {longestSearchable} from './search/score-table.js';
import type {Proof} from './search/search.js';
import {groupSizes, groupsOf} from './split.js';

export type Advice = Readonly<{
  guess: Code;
  /** Proven best, as opposed to estimated. */
  exact: boolean;
  /** The guess cannot be the secret. */
  probe: boolean;
  /** When exact: the further guesses that are needed, summed over the possible secrets. */
  total?: number;
  /** How many numbers are possible, into how many groups the guess's score splits them, and the largest. */
  split: Readonly<{possible: number; groups: number; largest: number}>;
  /** The digits of the guess that may or may not be in the number. */
  tests: string[];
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
    ...describeGuess(rules, secrets, guess),
    exact,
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

function describeGuess({length}: Rules, secrets: readonly Packed[], guess: Packed): Omit<Advice, 'exact'> {
  const groups = groupsOf(secrets, guess, length);
  const isOpen = (digit: string): boolean =>
    (['present', 'absent'] as const).every((is) =>
      secrets.some((secret) => isTrueOf(secret, {digit, is}, length)),
    );
  return {
    guess: unpack(guess, length),
    probe: !secrets.includes(guess),
    split: {possible: secrets.length, groups: groups.length, largest: groups[0].size},
    tests: [...new Set(unpack(guess, length))].filter(isOpen),
  };
}
