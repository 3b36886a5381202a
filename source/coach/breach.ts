import {type Clue, type Correction, correctionsFor} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import {pegsOf, rightIn} from '../engine/score.js';

/** How a number breaks a row. `count` is what the row has, and `kept` what the number has of it. */
export type Breach = Readonly<
  | {kind: 'out'; row: number; digit: string}
  | {kind: 'no-a'; row: number; digit: string; place: number}
  | {kind: 'right' | 'a'; row: number; count: number; kept: number}
>;

const plainestFirst: Breach['kind'][] = ['out', 'no-a', 'right', 'a'];

/** The one that is easiest to see on the board; nothing if the number fits. */
export function plainestBreach(number: Code, clues: readonly Clue[]): Breach | undefined {
  return correctionsFor(number, clues)
    .map((correction) => breachOf(number, clues[correction.row - 1], correction))
    .sort((one, other) => plainestFirst.indexOf(one.kind) - plainestFirst.indexOf(other.kind))
    .at(0);
}

function breachOf(number: Code, clue: Clue, {row, score}: Correction): Breach {
  const digits = [...number];
  const {a} = pegsOf(clue.score);
  const right = rightIn(clue.score);
  if (right === 0) return {kind: 'out', row, digit: digits.filter((digit) => clue.guess.includes(digit))[0]};
  const index = digits.findIndex((digit, place) => digit === clue.guess[place]);
  if (a === 0 && index >= 0) return {kind: 'no-a', row, digit: digits[index], place: index + 1};
  if (rightIn(score) !== right) return {kind: 'right', row, count: right, kept: rightIn(score)};
  return {kind: 'a', row, count: a, kept: pegsOf(score).a};
}
