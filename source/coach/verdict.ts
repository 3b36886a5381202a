// How a played guess compares with the hint.

import {type Code, type Packed, pack} from '../engine/code.js';
import {narrow} from '../engine/packed-score.js';
import type {Rules} from '../engine/rules.js';
import {winningScore} from '../engine/score.js';
import type {Advice} from '../solver/advice.js';
import {groupsOf} from '../solver/groups.js';
import {type Constraints, proofFor, sureWinFor} from '../solver/proof.js';

export type Verdict = 'best' | 'good' | 'loose' | 'mistake' | 'blunder';

export type TurnPosition = Readonly<{rules: Rules; secrets: Packed[]; turnsLeft: number; strict: boolean}>;

export type Shortfall = Readonly<{
  /** In guesses. Missing a secret that the hint finds in time makes it a mistake at least. */
  loss: number;
  /** If the played guess finds fewer secrets in time than the hint: how many each misses at the least. */
  missed?: Readonly<{played: number; hint: number}>;
}>;

/** The hint may give up some of the average to stay legal or in time, and a guess that does the same is not faulted. */
export function shortfallOf(position: TurnPosition, guess: Code, hint: Advice): Shortfall | undefined {
  const {rules, secrets} = position;
  const both = (constraints?: Constraints): ReturnType<typeof playOut>[] =>
    [guess, hint.guess].map((each) => playOut(position, each, constraints));

  const [played, hinted] = proofFor(rules, secrets) ? both() : [];
  const losses = played && hinted ? [Math.max(0, played.total - hinted.total) / secrets.length] : [];
  if (hint.isSafer && sureWinFor(rules, position)?.check(secrets, pack(guess), position.turnsLeft) === false)
    return {loss: Math.max(...losses, thresholds.loose), missed: {played: 1, hint: 0}};

  const [playedInTime, hintedInTime] = hint.found === undefined ? [] : both(position);
  if (playedInTime && hintedInTime) {
    const missed = {played: playedInTime.missed, hint: hintedInTime.missed};
    const least = missed.played === secrets.length ? thresholds.mistake : thresholds.loose;
    if (missed.played > missed.hint) return {loss: Math.max(...losses, least), missed};
    losses.push((playedInTime.total - hintedInTime.total) / secrets.length);
  }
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
