// A turn brought back to be played again, under other names.

import {range} from '../engine/arrays.js';
import {type Clue, packedFits} from '../engine/clues.js';
import {type Random, unpack} from '../engine/code.js';
import {barsLeadingZero, digitsOf, type Rules} from '../engine/rules.js';
import {greatestLoss, lessonOf} from './lesson.js';
import type {Start} from './puzzle.js';
import {type ReviewedTurn, review} from './review.js';

/** A played board. Its first `given` rows were nobody's turns. */
export type PlayedBoard = Readonly<{rules: Rules; strict: boolean; given: number; clues: readonly Clue[]}>;

/** The rows to begin with, how the turn went the first time, and the board that it is from. */
export type Retry = Readonly<{start: Start; first: ReviewedTurn; source: PlayedBoard}>;

/** The position before that row, the lesson's or the one that lost most; nothing if every turn was best. */
export function retry(played: PlayedBoard, row: number | undefined, random: Random): Retry | undefined {
  const {rules, clues} = played;
  const turns = row ? [] : review(rules, clues, played).turns;
  const chosen = row ?? (lessonOf(turns) ?? greatestLoss(turns))?.row;
  if (!chosen) return undefined;
  const given = disguise(rules, clues.slice(0, chosen - 1), random);
  const fits = packedFits(rules, given);
  return {
    start: {given, secret: unpack(fits[random(fits.length)], rules.length)},
    first: reviewRow(played, chosen),
    source: played,
  };
}

export function reviewRow({rules, strict, given, clues}: PlayedBoard, row: number): ReviewedTurn {
  const turns = rules.turns - (row - 1 - given);
  return review({...rules, turns}, clues.slice(0, row), {strict, given: row - 1}).turns[0];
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
    guess: places.map((place) => names[digits.indexOf(Number(guess[place]))]).join(''),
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
