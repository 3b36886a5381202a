import {range} from './arrays.js';
import {withoutSeparators} from './notation/normalize.js';
import {accept, type Result, refuse} from './result.js';
import {barsLeadingZero, digitsOf, type Rules} from './rules.js';

/** A secret or a guess. It is a string, so that `0123` keeps its zero. */
export type Code = string;

/** Gives a whole number from 0 up to, but not including, `bound`, each equally likely. */
export type Random = (bound: number) => number;

export type CodeProblem =
  | {reason: 'not-a-digit'; character: string}
  | {reason: 'wrong-length'; length: number}
  | {reason: 'out-of-range'; digit: string}
  | {reason: 'repeated-digit'; digit: string}
  | {reason: 'leading-zero'};

/** Reads a code as people type it: `1234`, `1 2 3 4`, `１，２，３，４`. */
export function parseCode(rules: Rules, text: string): Result<Code, CodeProblem> {
  return parsePlaces(rules, [...withoutSeparators(text)]);
}

/** One character for each place. The `blank` one stands for no digit. */
export function parsePlaces(rules: Rules, characters: string[], blank?: string): Result<string, CodeProblem> {
  const digits = characters.filter((each) => each !== blank);
  const character = digits.find((each) => !/\d/.test(each));
  if (character) return refuse({reason: 'not-a-digit', character});
  if (characters.length !== rules.length) return refuse({reason: 'wrong-length', length: characters.length});

  const allowed = digitsOf(rules);
  const outsider = digits.find((digit) => !allowed.includes(Number(digit)));
  if (outsider) return refuse({reason: 'out-of-range', digit: outsider});

  const repeated = digits.find((digit, offset) => digits.indexOf(digit) < offset);
  if (repeated && !rules.repeats) return refuse({reason: 'repeated-digit', digit: repeated});
  if (characters[0] === '0' && barsLeadingZero(rules)) return refuse({reason: 'leading-zero'});
  return accept(characters.join(''));
}

/** Draws a secret, every code of the rules being equally likely. */
export function drawSecret(rules: Rules, random: Random): Code {
  const pool = digitsOf(rules);
  let left = pool.length;
  let secret = '';
  while (secret.length < rules.length) {
    const pick = secret === '' && barsLeadingZero(rules) ? 1 + random(left - 1) : random(left);
    secret += pool[pick];
    // The last digit fills the gap, so the pool stays dense and no draw is ever retried.
    if (!rules.repeats) pool[pick] = pool[--left];
  }
  return secret;
}

/** The code that a number stands for, its remainders being the draws. Numbers below the count all differ. */
export function codeAtIndex(rules: Rules, number: bigint): Code {
  let rest = number;
  return drawSecret(rules, (bound) => {
    const pick = Number(rest % BigInt(bound));
    rest /= BigInt(bound);
    return pick;
  });
}

/** A code with four bits for each digit: `0x7305`. A million of these fit where strings would not. */
export type Packed = number;

export function pack(code: Code): Packed {
  return Number.parseInt(code, 16);
}

export function unpack(packed: Packed, length: number): Code {
  return packed.toString(16).padStart(length, '0');
}

/** The digits that one code has and the other lacks, and the places in which they differ. */
export function differencesOf(
  earlier: Code,
  later: Code,
): {dropped: string[]; added: string[]; places: number[]} {
  return {
    dropped: [...earlier].filter((digit) => !later.includes(digit)),
    added: [...later].filter((digit) => !earlier.includes(digit)),
    places: range(1, later.length).filter((offset) => earlier[offset - 1] !== later[offset - 1]),
  };
}
