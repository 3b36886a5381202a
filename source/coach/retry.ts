// A turn brought back to be played again, under other names.

import {range} from '../engine/arrays.js';
import {type Clue, packedFits} from '../engine/clues.js';
import {type Random, unpack} from '../engine/code.js';
import {barsLeadingZero, digitsOf, type Rules} from '../engine/rules.js';
import {lessonOf} from './lesson.js';
import type {Start} from './puzzle.js';
import {type ReviewOptions, review} from './review.js';
import type {Tip} from './tips.js';

/** A played board. Its first `given` rows were nobody's turns, and a hint gave the guesses of the `hinted` ones. */
export type PlayedBoard = Readonly<{
  rules: Rules;
  strict: boolean;
  given: number;
  hinted?: readonly number[];
  clues: readonly Clue[];
}>;

/** The rows to begin with, and the board that they are from. The turn to play again is the next `row`, and its `tip` says what to practise. */
export type Retry = Readonly<{start: Start; row: number; tip: Tip; source: PlayedBoard}>;

/** The position before that row, or the lesson's, or else the last in which there was a number to build. */
export function retry(
  played: PlayedBoard & ReviewOptions,
  row: number | undefined,
  random: Random,
): Retry | undefined {
  const {rules, strict, clues} = played;
  const {turns} = review(rules, clues, played);
  const chosen =
    row ??
    (lessonOf(turns, played.hinted) ?? turns.findLast((turn) => turn.row > 1 && turn.figures.before > 1))
      ?.row;
  if (!chosen) return undefined;
  const given = disguise(rules, clues.slice(0, chosen - 1), random);
  const fits = packedFits(rules, given);
  return {
    start: {given, secret: unpack(fits[random(fits.length)], rules.length)},
    row: chosen,
    tip: turns.find((turn) => turn.row === chosen)?.slip?.tip ?? 'fit',
    source: {rules, strict, clues, given: played.given},
  };
}

/** Renames the digits and reorders the places. With no leading zero, 0 and the first place must stay. */
export function disguise(rules: Rules, clues: readonly Clue[], random: Random): Clue[] {
  const kept = barsLeadingZero(rules) ? 1 : 0;
  const digits = digitsOf(rules);
  const [names, places] = [digits, range(0, rules.length - 1)].map((list) => [
    ...list.slice(0, kept),
    ...derange(list.slice(kept), random),
  ]);
  return clues.map(({guess, score}) => ({
    guess: places.map((offset) => names[digits.indexOf(Number(guess[offset]))]).join(''),
    score,
  }));
}

/** Sattolo's shuffle, which leaves nothing where it was. */
function derange(list: number[], random: Random): number[] {
  const shuffled = [...list];
  for (let last = shuffled.length - 1; last > 0; last--) {
    const other = random(last);
    [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
  }
  return shuffled;
}
