import type {Clue, NumberedClue} from './clues.js';
import {type CodeProblem, parsePlaces} from './code.js';
import {normalize, withoutSeparators} from './notation/normalize.js';
import type {Result} from './result.js';
import type {Rules} from './rules.js';
import {pegsOf, rightIn, score} from './score.js';

// A number in the making, and how it stands with each row. Nothing here looks at the numbers left.

/** A number that may have gaps, as in `9_63`. */
export type Draft = string;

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

/** Places count from 0 here. */
export function withPlace(draft: Draft, place: number, character: string): Draft {
  return draft.slice(0, place) + character + draft.slice(place + 1);
}

export function copiesIn(digits: Draft, digit: string): number {
  return digits.split(digit).length - 1;
}

/** The A's and B's that a row still `needs`, or has `too-many` of. */
export type Tally = Readonly<{is: 'filled' | 'needs' | 'too-many'; a: number; b: number}>;

/** The draft's score against a row's guess, beside the score that the row got. */
export function tallyOf(draft: Draft, clue: Clue, {repeats}: Rules): Tally {
  const [has, wants] = [pegsOf(score(draft, clue.guess)), pegsOf(clue.score)];
  const [a, b] = [wants.a - has.a, wants.b - has.b];
  // With repeats, a spare B becomes an A when the same digit goes into the gap where the row has it.
  const openings = [...clue.guess].filter((digit, place) => draft[place] === gap && draft.includes(digit));
  const convertible = repeats ? Math.min(Math.max(0, a), openings.length) : 0;
  if (a < 0 || b + convertible < 0)
    return {is: 'too-many', a: Math.max(0, -a), b: Math.max(0, -b - convertible)};
  return {is: a > 0 || b > 0 ? 'needs' : 'filled', a, b: Math.max(0, b)};
}

/** The digits that would give a row one right digit too many. */
export function offDigits(draft: Draft, clues: readonly Clue[]): string[] {
  const full = clues.filter((clue) => rightIn(score(draft, clue.guess)) >= rightIn(clue.score));
  const off = full.flatMap(({guess}) =>
    [...guess].filter((digit) => copiesIn(draft, digit) < copiesIn(guess, digit)),
  );
  return [...new Set(off)];
}

/** The row to fill next: the one that needs most A's, and then most B's. */
export function neediestRow(
  draft: Draft,
  clues: readonly Clue[],
  rules: Rules,
): (NumberedClue & Tally) | undefined {
  return clues
    .map((clue, index) => ({...clue, row: index + 1, ...tallyOf(draft, clue, rules)}))
    .filter(({is}) => is === 'needs')
    .sort((one, other) => other.a - one.a || other.b - one.b)
    .at(0);
}
