// How a played guess compares with the hint.

import type {Clue} from '../engine/clues.js';
import {type Code, type Packed, pack} from '../engine/code.js';
import {narrow} from '../engine/packed-score.js';
import type {Rules} from '../engine/rules.js';
import {winningScore} from '../engine/score.js';
import type {Advice} from './advice.js';
import {type Constraints, proofFor} from './proof.js';
import {groupsOf} from './split.js';

export type Verdict = 'best' | 'good' | 'loose' | 'mistake' | 'blunder';

export type TurnPosition = Readonly<{
  rules: Rules;
  secrets: Packed[];
  earlier: readonly Clue[];
  strict: boolean;
}>;

export type Shortfall = Readonly<{
  /** In guesses. Missing a secret that the hint finds in time makes it a mistake at least. */
  loss: number;
  /** If the played guess finds fewer secrets in time than the hint: how many each misses. */
  missed?: Readonly<{played: number; hint: number}>;
}>;

/** Verdicts are measured against the hint, which may give up some of the average to stay legal or in time. */
export function shortfallOf(
  position: TurnPosition,
  guess: Code,
  hint: Advice,
  total?: number,
): Shortfall | undefined {
  const {rules, secrets, earlier, strict} = position;
  const isPlainBest = !strict && hint.found === undefined;
  const hintTotal = total === undefined || isPlainBest ? hint.total : playOut(position, hint.guess)?.total;
  const losses =
    total === undefined || hintTotal === undefined ? [] : [Math.max(0, total - hintTotal) / secrets.length];

  const constraints = {turnsLeft: rules.turns - earlier.length, strict};
  const [played, hinted] = [guess, hint.guess].map((each) =>
    hint.found === undefined ? undefined : playOut(position, each, constraints),
  );
  if (played && hinted && played.missed > hinted.missed) {
    const missed = {played: played.missed, hint: hinted.missed};
    return {
      loss: Math.max(...losses, played.missed === secrets.length ? thresholds.mistake : thresholds.loose),
      missed,
    };
  }
  if (played && hinted) losses.push((played.total - hinted.total) / secrets.length);
  return losses.length > 0 ? {loss: Math.min(...losses)} : undefined;
}

/** What best play achieves if it must begin with this guess. */
export function playOut(
  {rules, secrets}: TurnPosition,
  guess: Code,
  {turnsLeft = Infinity, strict}: Constraints = {},
): {total: number; missed: number} | undefined {
  let [total, missed] = [secrets.length, 0];
  for (const {score, size} of groupsOf(secrets, pack(guess), rules.length)) {
    if (score === winningScore(rules)) continue;
    const proof =
      turnsLeft === 1
        ? {total: 0, missed: size}
        : proofFor(rules, narrow(secrets, {guess, score}), {turnsLeft: turnsLeft - 1, strict});
    if (!proof) return undefined;
    total += proof.total;
    missed += proof.missed ?? 0;
  }
  return {total, missed};
}

/** A verdict holds for any loss below its figure. */
const thresholds = {good: 0.12, loose: 0.3, mistake: 0.75};

export function verdictOf(loss: number): Verdict {
  if (loss <= 0) return 'best';
  if (loss < thresholds.good) return 'good';
  if (loss < thresholds.loose) return 'loose';
  return loss < thresholds.mistake ? 'mistake' : 'blunder';
}
