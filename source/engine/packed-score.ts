import {type Code, type Packed, pack} from './code.js';
import {pegsOf, type Score, toScore} from './score.js';

/** A score as a small number, for use as an index: 0 wins, and up to four places need 15 of them. */
export type ScoreId = number;

export const win: ScoreId = 0;

export function countScoreIds(length: number): number {
  return ((length + 1) * (length + 2)) / 2;
}

export function scoreOfId(id: ScoreId, length: number): Score {
  let misses = 0;
  while (countScoreIds(misses) <= id) misses++;
  return toScore(length - misses, id - countScoreIds(misses - 1));
}

/** The engine's scoring for packed codes, without strings or branches: it runs millions of times. */
export function scorerFor(guess: Packed, length: number): (secret: Packed) => ScoreId {
  // Three bits count the copies of each digit.
  let copies = 0;
  for (let offset = 0; offset < length; offset++) copies += 1 << (3 * ((guess >> (4 * offset)) & 15));

  return (secret) => {
    let unclaimed = copies;
    let shared = 0;
    let misses = 0;
    for (let shift = 0; shift < 4 * length; shift += 4) {
      const field = 3 * ((secret >> shift) & 15);
      const claimed = (((unclaimed >> field) & 7) + 7) >> 3;
      unclaimed -= claimed << field;
      shared += claimed;
      misses += ((((secret ^ guess) >> shift) & 15) + 15) >> 4;
    }
    return ((misses * (misses + 1)) >> 1) + shared - (length - misses);
  };
}

/** Whether a code fits this clue. */
export function testFor({guess, score}: {guess: Code; score: Score}): (code: Packed) => boolean {
  const {a, b} = pegsOf(score);
  const id = countScoreIds(guess.length - a - 1) + b;
  const scoreOf = scorerFor(pack(guess), guess.length);
  return (code) => scoreOf(code) === id;
}

export function narrow(codes: readonly Packed[], clue: {guess: Code; score: Score}): Packed[] {
  return codes.filter(testFor(clue));
}
