import {type Clue, type Correction, correctionsFor, packedFits} from '../engine/clues.js';
import {type Code, type Packed, pack, unpack} from '../engine/code.js';
import {narrow} from '../engine/packed-score.js';
import type {Rules} from '../engine/rules.js';
import {type Score, winningScore} from '../engine/score.js';
import {advise} from './advice.js';
import {parOf, proofFor} from './proof.js';
import {type Group, groupsOf} from './split.js';

export type Verdict = 'best' | 'good' | 'loose' | 'mistake' | 'blunder';

/** Figures are in guesses, and `null` where the game is too large to know them. */
export type ReviewedTurn = Readonly<{
  guess: Code;
  score: Score;
  /** How many numbers were possible before the guess, and after its score. */
  before: number;
  after: number;
  best: Code;
  cost: number | null;
  luck: number | null;
  exact: boolean;
  verdict: Verdict | null;
  /** The earliest row that had already ruled the guess out. */
  ruledOutBy?: Correction;
  /** The best guess is one that strict play would have refused. */
  bestRefused: boolean;
  /** The guess could not be the secret. */
  probe: boolean;
  groups: Readonly<{played: Group[]; best: Group[]}>;
  /** For the words of a review, and not part of its JSON or of the library. */
  detail: Readonly<{
    /** The guess that the verdict is measured against, and how many guesses more the played one needs. */
    hint: Code;
    loss: number;
    /** The numbers that the score left, if they are few. */
    remaining?: Code[];
  }>;
}>;

/** In a won game, par + all costs − all luck is the number of guesses taken. */
export type Review = Readonly<{par: number | null; turns: ReviewedTurn[]}>;

const mostListed = 8;

export function review(rules: Rules, clues: readonly Clue[], strict = false): Review {
  return {
    par: parOf(rules) ?? null,
    turns: clues.map((clue, index) => reviewTurn(rules, clues.slice(0, index), clue, strict)),
  };
}

function reviewTurn(
  rules: Rules,
  earlier: readonly Clue[],
  {guess, score}: Clue,
  strict: boolean,
): ReviewedTurn {
  const secrets = packedFits(rules, earlier);
  const groups = groupsOf(secrets, pack(guess), rules.length);
  const after = groups.find((group) => group.score === score)?.size ?? 0;
  const advice = advise(rules, earlier, {}, secrets);
  const played = advice.total === undefined ? undefined : totalsAfter(rules, earlier, secrets, guess);
  const advised = groupsOf(secrets, pack(advice.guess), rules.length);
  // An estimate that splits the numbers just as the played guess does is that guess under other names.
  const isBest = played ? played.total === advice.total : JSON.stringify(groups) === JSON.stringify(advised);
  const left = after <= mostListed ? narrow(secrets, {guess, score}) : undefined;
  const remaining = left?.map((code) => unpack(code, rules.length));
  const best = isBest ? guess : advice.guess;

  const known = {
    guess,
    score,
    before: secrets.length,
    after,
    best,
    ruledOutBy: correctionsFor(guess, earlier).at(0),
    bestRefused: strict && !secrets.includes(pack(best)),
    probe: !secrets.includes(pack(guess)),
    groups: {played: groups, best: isBest ? groups : advised},
  };
  if (!played || advice.total === undefined)
    return {
      ...known,
      cost: null,
      luck: null,
      exact: false,
      verdict: null,
      detail: {hint: best, loss: 0, remaining},
    };

  const turnsLeft = rules.turns - earlier.length;
  const hint = strict || turnsLeft <= 2 ? advise(rules, earlier, {turnsLeft, strict}, secrets) : advice;
  const hintTotal = hint.total ?? totalsAfter(rules, earlier, secrets, hint.guess)?.total ?? Infinity;
  const loss = turnsLeft === 1 ? Number(known.probe) : Math.max(0, played.total - hintTotal) / secrets.length;
  return {
    ...known,
    cost: (played.total - advice.total) / secrets.length,
    luck: played.total / secrets.length - 1 - (played.byScore.get(score) ?? 0) / after,
    exact: true,
    verdict: verdictOf(loss),
    detail: {hint: hint.guess, loss, remaining},
  };
}

type Totals = Readonly<{total: number; byScore: Map<Score, number>}>;

/** What best play needs in all if it must begin with this guess, and what it needs after each score. */
function totalsAfter(
  rules: Rules,
  earlier: readonly Clue[],
  secrets: Packed[],
  guess: Code,
): Totals | undefined {
  const byScore = new Map<Score, number>();
  let total = secrets.length;
  for (const {score} of groupsOf(secrets, pack(guess), rules.length)) {
    if (score === winningScore(rules)) continue;
    const proof = proofFor(rules, [...earlier, {guess, score}]);
    if (!proof) return undefined;
    byScore.set(score, proof.total);
    total += proof.total;
  }
  return {total, byScore};
}

export function verdictOf(cost: number): Verdict {
  if (cost <= 0) return 'best';
  if (cost < 0.12) return 'good';
  if (cost < 0.3) return 'loose';
  return cost < 0.75 ? 'mistake' : 'blunder';
}
