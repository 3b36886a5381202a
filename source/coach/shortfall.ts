import {type Code, type Packed, pack} from '../engine/code.js';
import type {Position} from '../engine/game.js';
import {narrow} from '../engine/packed-score.js';
import {winningScore} from '../engine/score.js';
import type {Advice} from '../solver/advice.js';
import {groupsOf} from '../solver/groups.js';
import {type Constraints, proofFor, sureWinFor} from '../solver/proof.js';
import {thresholds} from './verdict.js';

// How far a played guess falls short of the hint.

/** A position with the numbers that fit in place of its rows. */
export type TurnPosition = Omit<Position, 'clues'> & Readonly<{secrets: Packed[]}>;

export type Shortfall = Readonly<{
  /** In guesses. Missing a secret that the hint finds in time makes it a mistake at least. */
  loss: number;
  /** If the played guess finds fewer secrets in time than the hint: how many each misses at the least. */
  missed?: Readonly<{played: number; hint: number}>;
}>;

/** The hint may give up some of the average to stay legal or in time, and a guess that does the same is not faulted. */
export function shortfallOf(position: TurnPosition, guess: Code, advice: Advice): Shortfall | undefined {
  const onAverage = lossOnAverage(position, guess, advice.guess);
  const inTime = shortfallInTime(position, guess, advice);
  if (onAverage === undefined) return inTime;
  if (!inTime) return {loss: onAverage};
  // A lost chance to win is never excused by the average, and a guess that is quicker in time is not blamed for it.
  return {...inTime, loss: (inTime.missed ? Math.max : Math.min)(onAverage, inTime.loss)};
}

/** With no limit on turns. */
function lossOnAverage(position: TurnPosition, guess: Code, hint: Code): number | undefined {
  const {rules, secrets} = position;
  const [played, hinted] = proofFor(rules, secrets)
    ? [guess, hint].map((each) => playOut(position, each))
    : [];
  return played && hinted && Math.max(0, played.total - hinted.total) / secrets.length;
}

/** Nothing where the turns decide nothing. */
function shortfallInTime(position: TurnPosition, guess: Code, advice: Advice): Shortfall | undefined {
  const {rules, secrets, turnsLeft} = position;
  if (advice.isSafer && sureWinFor(rules, position)?.check(secrets, pack(guess), turnsLeft) === false)
    return {loss: thresholds.loose, missed: {played: 1, hint: 0}};
  if (advice.found === undefined) return undefined;

  const [played, hinted] = [guess, advice.guess].map((each) => playOut(position, each, position));
  if (!played || !hinted) return undefined;
  if (played.missed <= hinted.missed) return {loss: (played.total - hinted.total) / secrets.length};
  const loss = played.missed === secrets.length ? thresholds.mistake : thresholds.loose;
  return {loss, missed: {played: played.missed, hint: hinted.missed}};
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
