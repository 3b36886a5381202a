import {type Code, type Packed, pack, unpack} from './code.js';
import {barsLeadingZero, digitsOf, type Rules} from './rules.js';
import {pegsOf, type Score, score} from './score.js';
import {Sieve} from './sieve.js';

/** A guess and the score that it got. */
export type Clue = Readonly<{guess: Code; score: Score}>;

/** What a hint, a tally or a lesson is about. */
export type Rows = Readonly<{rules: Rules; clues: readonly Clue[]}>;

/** A clue and its number on the board, from 1. */
export type NumberedClue = Clue & Readonly<{row: number}>;

/** A row, counted from 1, and the score that it would need to have. */
export type Correction = Readonly<{row: number; score: Score}>;

/**
 * Offers `test` every code that fits the clues, in rising order, until one passes. Codes are built
 * place by place, and a beginning that some clue can no longer fit is dropped with all its endings.
 */
export function someFit(rules: Rules, clues: readonly Clue[], test: (code: Packed) => boolean): boolean {
  const digits = digitsOf(rules);
  const firstDigits = barsLeadingZero(rules) ? digits.slice(1) : digits;
  const checks = clues.map(checkerFor);
  const copies = new Uint8Array(10);

  function extend(beginning: Packed, offset: number): boolean {
    if (offset === rules.length) return test(beginning);
    for (const digit of offset === 0 ? firstDigits : digits) {
      if (copies[digit] > 0 && !rules.repeats) continue;
      if (!checks.every((canStillFit) => canStillFit(offset, digit, copies[digit]))) continue;
      copies[digit]++;
      if (extend(beginning * 16 + digit, offset + 1)) return true;
      copies[digit]--;
    }
    return false;
  }
  return extend(0, 0);
}

function checkerFor(clue: Clue): (offset: number, digit: number, earlierCopies: number) => boolean {
  const guess = [...clue.guess].map(Number);
  const copies = new Uint8Array(10);
  for (const digit of guess) copies[digit]++;

  // What the places from each one onward must still supply.
  const {a, b} = pegsOf(clue.score);
  const inPlace = [a];
  const shared = [a + b];
  return (offset, digit, earlierCopies) => {
    const next = offset + 1;
    inPlace[next] = inPlace[offset] - (guess[offset] === digit ? 1 : 0);
    shared[next] = shared[offset] - (earlierCopies < copies[digit] ? 1 : 0);
    const placesLeft = guess.length - next;
    return (
      inPlace[next] >= 0 && inPlace[next] <= placesLeft && shared[next] >= 0 && shared[next] <= placesLeft
    );
  };
}

export function packedFits(rules: Rules, clues: readonly Clue[]): Packed[] {
  const fits: Packed[] = [];
  // The first few clues cut most of the tree, and sifting is quicker for any others.
  someFit(rules, clues.slice(0, 3), (code) => {
    fits.push(code);
    return false;
  });
  const sieve = new Sieve(fits);
  for (const clue of clues.slice(3)) sieve.add(clue);
  return sieve.codes;
}

/** Up to so many numbers left are worth listing. */
export const fewNumbers = 30;

export function allFits(rules: Rules, clues: readonly Clue[]): Code[] {
  return packedFits(rules, clues).map((code) => unpack(code, rules.length));
}

/** The lowest code that fits every clue. */
export function firstFit(rules: Rules, clues: readonly Clue[]): Code | undefined {
  let first: Code | undefined;
  someFit(rules, clues, (code) => {
    first = unpack(code, rules.length);
    return true;
  });
  return first;
}

/** Whether this code fits the clues, and no other does. */
export function isOnlyFit(rules: Rules, clues: readonly Clue[], code: Code): boolean {
  const packed = pack(code);
  return correctionsFor(code, clues).length === 0 && !someFit(rules, clues, (other) => other !== packed);
}

/** What fits all the clues, and the rows that tell something new. Those rows alone leave the same numbers. */
export function sift(rules: Rules, clues: readonly Clue[]): {fits: Packed[]; telling: NumberedClue[]} {
  const sieve = new Sieve(packedFits(rules, clues.slice(0, 1)));
  const rows = clues.map((clue, index) => ({...clue, row: index + 1}));
  const telling = rows.filter((row) => row.row === 1 || sieve.add(row).length > 0);
  return {fits: sieve.codes, telling};
}

/** Of clues that contradict each other, the rows that could be the one mistake. */
export function suspectRows(rules: Rules, clues: readonly Clue[]): number[] {
  const fits = new Sieve(packedFits(rules, []));
  // For each row, the codes that have failed it and no other.
  let nearMisses: {row: number; sieve: Sieve}[] = [];
  for (const [index, clue] of clues.entries()) {
    for (const {sieve} of nearMisses) sieve.add(clue);
    nearMisses.push({row: index + 1, sieve: new Sieve(fits.add(clue))});
    nearMisses = nearMisses.filter(({sieve}) => sieve.codes.length > 0);
  }
  return nearMisses.map(({row}) => row);
}

/** The rows that would have scored differently, were `code` the secret. */
export function correctionsFor(code: Code, clues: readonly Clue[]): Correction[] {
  return clues
    .map((clue, index) => ({row: index + 1, score: score(code, clue.guess)}))
    .filter((correction, index) => correction.score !== clues[index].score);
}
