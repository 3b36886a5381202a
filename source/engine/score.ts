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
