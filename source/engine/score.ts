import type {Code} from './code.js';
import {accept, type Result, refuse} from './result.js';
import {digitsOf, type Rules} from './rules.js';
import {withoutSeparators} from './text.js';

/** `1A2B`: one digit in its place, and two more that belong elsewhere. */
export type Score = `${number}A${number}B`;

export type ScoreProblem =
  | {reason: 'not-a-score'}
  | {reason: 'impossible-score'; score: Score; why: 'too-many' | 'too-few' | 'nowhere-else'};

export function toScore(a: number, b: number): Score {
  return `${a}A${b}B`;
}

export function pegsOf(score: Score): {a: number; b: number} {
  return {a: Number(score[0]), b: Number(score[2])};
}

export function winningScore(rules: Rules): Score {
  return toScore(rules.length, 0);
}

/** Scores a guess against a secret of the same length. */
export function score(secret: Code, guess: Code): Score {
  const secretBits = digitBits(secret);
  if (secretBits === undefined || digitBits(guess) === undefined) return scoreWithRepeats(secret, guess);

  let a = 0;
  let b = 0;
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secret[place]) a++;
    else if (secretBits & (1 << Number(guess[place]))) b++;
  }
  return toScore(a, b);
}

/** One bit for each digit of the code; nothing if a digit repeats, since a bit cannot count. */
function digitBits(code: Code): number | undefined {
  let bits = 0;
  for (const digit of code) {
    const bit = 1 << Number(digit);
    if (bits & bit) return undefined;
    bits |= bit;
  }
  return bits;
}

function scoreWithRepeats(secret: Code, guess: Code): Score {
  const unclaimed = new Array<number>(10).fill(0);
  for (const digit of secret) unclaimed[Number(digit)]++;

  let a = 0;
  let shared = 0;
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secret[place]) a++;
    if (unclaimed[Number(guess[place])]-- > 0) shared++;
  }
  return toScore(a, shared - a);
}

/** Reads a score as people type it: `1A2B`, `2b1a`, `1 2`, or `2B` for `0A2B`. */
export function parseScore(rules: Rules, text: string): Result<Score, ScoreProblem> {
  const bare = withoutSeparators(text).toUpperCase();
  const written = bare.replace(/^(\d)(\d)$/, '$1A$2B').replace(/^(\dB)(\dA)$/, '$2$1');
  const counts = /^(?:(\d)A)?(?:(\d)B)?$/.exec(written);
  if (!counts || written === '') return refuse({reason: 'not-a-score'});

  const [a, b] = [Number(counts[1] ?? 0), Number(counts[2] ?? 0)];
  const why = whyImpossible(rules, a, b);
  return why ? refuse({reason: 'impossible-score', score: toScore(a, b), why}) : accept(toScore(a, b));
}

function whyImpossible(
  rules: Rules,
  a: number,
  b: number,
): 'too-many' | 'too-few' | 'nowhere-else' | undefined {
  if (a + b > rules.length) return 'too-many';
  if (a === rules.length - 1 && b === 1) return 'nowhere-else';
  // With few digits to choose from, any two codes overlap.
  return !rules.repeats && a + b < 2 * rules.length - digitsOf(rules).length ? 'too-few' : undefined;
}

/** Which digits of a guess earned the A's and the B's. Of a repeated digit, the earliest copies take the B's. */
export function marksOf(secret: Code, guess: Code): ('a' | 'b' | 'miss')[] {
  const unclaimed = [...secret].filter((digit, place) => digit !== guess[place]);
  return [...guess].map((digit, place) => {
    if (digit === secret[place]) return 'a';
    if (!unclaimed.includes(digit)) return 'miss';
    unclaimed.splice(unclaimed.indexOf(digit), 1);
    return 'b';
  });
}
