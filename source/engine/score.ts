import type {Code} from './code.js';
import type {Rules} from './rules.js';

/** `1A2B`: one digit in its place, and two more that belong elsewhere. */
export type Score = `${number}A${number}B`;

export function toScore(a: number, b: number): Score {
  return `${a}A${b}B`;
}

export function pegsOf(score: Score): {a: number; b: number} {
  return {a: Number(score[0]), b: Number(score[2])};
}

/** The right digits of a guess: its A's and B's together. */
export function rightIn(score: Score): number {
  return pegsOf(score).a + pegsOf(score).b;
}

export function winningScore(rules: Rules): Score {
  return toScore(rules.length, 0);
}

/** Scores a guess against a secret of the same length. */
export function score(secret: Code, guess: Code): Score {
  const marks = marksOf(secret, guess);
  return toScore(marks.filter((mark) => mark === 'a').length, marks.filter((mark) => mark === 'b').length);
}

/** Which digits of a guess earned the A's and the B's. Of a repeated digit, the earliest copies take the B's. */
export function marksOf(secret: Code, guess: Code): ('a' | 'b' | 'miss')[] {
  const unclaimed = [...secret].filter((digit, offset) => digit !== guess[offset]);
  return [...guess].map((digit, offset) => {
    if (digit === secret[offset]) return 'a';
    if (!unclaimed.includes(digit)) return 'miss';
    unclaimed.splice(unclaimed.indexOf(digit), 1);
    return 'b';
  });
}
