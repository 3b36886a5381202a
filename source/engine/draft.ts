import type {Clue} from './clues.js';
import {type CodeProblem, parsePlaces} from './code.js';
import {normalize, withoutSeparators} from './notation/normalize.js';
import type {Result} from './result.js';
import type {Rules} from './rules.js';
import {pegsOf} from './score.js';

// A number in the making, and how it stands with each row. Nothing here looks at the numbers left.

/** A number that may have gaps, as in `9_63`. */
export type Draft = string;

/** An `offset` counts from 0, wherever a `place` counts from 1. */
export type DraftPick = Readonly<{digit: string; offset: number}>;

export const gap = '_';

/** Whether a character is typed for a gap. */
export function isGap(character: string): boolean {
  return character === gap || character === '*';
}

/** One character for each place. A Chinese input method types two dashes for a gap. */
export function placesIn(text: string): string {
  return withoutSeparators(normalize(text).replace(/\*|——/g, gap));
}

export function parseDraft(rules: Rules, text: string): Result<Draft, CodeProblem> {
  return parsePlaces(rules, [...placesIn(text)], gap);
}

export function withPlace(draft: Draft, offset: number, character: string): Draft {
  return draft.slice(0, offset) + character + draft.slice(offset + 1);
}

export function emptyDraft({length}: Rules): Draft {
  return gap.repeat(length);
}

export function gapsIn(draft: Draft): number[] {
  return [...draft].flatMap((each, offset) => (each === gap ? offset : []));
}

export function picksIn(draft: Draft): DraftPick[] {
  return [...draft].flatMap((digit, offset) => (digit === gap ? [] : {digit, offset}));
}

export function copiesIn(digits: Draft, digit: string): number {
  return digits.split(digit).length - 1;
}

/** The A's and B's that a row still `needs`, or has `too-many` of. */
export type Tally = Readonly<{is: 'filled' | 'needs' | 'too-many'; a: number; b: number}>;

/** The draft's score against a row's guess, beside the score that the row got. A check calls it thousands of times. */
export function tallyOf(draft: Draft, {guess, score}: Clue, {repeats}: Rules): Tally {
  let inPlace = 0;
  // A bit for each place of the draft whose digit is one of the row's.
  let claimed = 0;
  let right = 0;
  // With repeats, a spare B becomes an A when the same digit goes into the gap where the row has it.
  let openings = 0;
  for (let offset = 0; offset < guess.length; offset++) {
    let copy = draft.indexOf(guess[offset]);
    if (draft[offset] === guess[offset]) inPlace++;
    if (repeats && copy >= 0 && draft[offset] === gap) openings++;
    while (copy >= 0 && claimed & (1 << copy)) copy = draft.indexOf(guess[offset], copy + 1);
    if (copy < 0) continue;
    claimed |= 1 << copy;
    right++;
  }
  const wants = pegsOf(score);
  const a = wants.a - inPlace;
  const b = wants.b - (right - inPlace);
  const convertible = Math.min(Math.max(0, a), openings);
  if (a < 0 || b + convertible < 0)
    return {is: 'too-many', a: Math.max(0, -a), b: Math.max(0, -b - convertible)};
  return {is: a > 0 || b > 0 ? 'needs' : 'filled', a, b: Math.max(0, b)};
}
