import type {Packed} from '../engine/code.js';
import {countScoreIds, type ScoreId, scoreOfId, scorerFor, win} from '../engine/packed-score.js';
import type {Score} from '../engine/score.js';

/** How many of the secrets give each score to the guess, by score id. */
export function groupSizes(secrets: readonly Packed[], guess: Packed, length: number): number[] {
  const sizes = new Array<number>(countScoreIds(length)).fill(0);
  const scoreOf = scorerFor(guess, length);
  for (const secret of secrets) sizes[scoreOf(secret)]++;
  return sizes;
}

export type Group = Readonly<{score: Score; size: number}>;

/** The scores that a guess can get, the likeliest first; of equally likely ones, the poorest. */
export function groupsOf(secrets: readonly Packed[], guess: Packed, length: number): Group[] {
  return groupSizes(secrets, guess, length)
    .map((size, id) => ({score: scoreOfId(id, length), size}))
    .filter((group) => group.size > 0)
    .sort((one, other) => other.size - one.size || (one.score < other.score ? -1 : 1));
}

/** The secrets that are left after each score that does not win, the largest group first. */
export function losingGroups(secrets: readonly number[], scoreOf: (secret: number) => ScoreId): number[][] {
  const byScore: number[][] = [];
  for (const secret of secrets) {
    const id = scoreOf(secret);
    if (id !== win && !byScore[id]?.push(secret)) byScore[id] = [secret];
  }
  return byScore.filter(Boolean).sort((one, other) => other.length - one.length);
}
