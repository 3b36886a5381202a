import type {Clue} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import {marksOf, pegsOf, rightIn, score} from '../engine/score.js';

/** How a number breaks a row. `count` is what the row has, and `kept` what the number has of it. */
export type Breach = Readonly<
  {kind: 'out' | 'no-a'; digit: string} | {kind: 'right' | 'a'; count: number; kept: number}
>;

/** The plainest thing to say of a number that does not fit this clue. */
export function breachOf(number: Code, clue: Clue): Breach {
  const [has, wants] = [score(number, clue.guess), clue.score];
  const marks = marksOf(number, clue.guess);
  if (rightIn(wants) === 0)
    return {kind: 'out', digit: clue.guess[marks.findIndex((mark) => mark !== 'miss')]};
  if (pegsOf(wants).a === 0 && marks.includes('a'))
    return {kind: 'no-a', digit: clue.guess[marks.indexOf('a')]};
  if (rightIn(has) !== rightIn(wants)) return {kind: 'right', count: rightIn(wants), kept: rightIn(has)};
  return {kind: 'a', count: pegsOf(wants).a, kept: pegsOf(has).a};
}
