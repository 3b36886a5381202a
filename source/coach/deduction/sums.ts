// Every step rests on a sum of things that are true (1) or false (0): "7 is in", "7 is the 2nd digit".

import {isOneOf, range} from '../../engine/arrays.js';
import type {NumberedClue} from '../../engine/clues.js';
import {differencesOf} from '../../engine/code.js';
import {barsLeadingZero, digitsOf, type Rules} from '../../engine/rules.js';
import {pegsOf, rightIn} from '../../engine/score.js';
import type {Step, StepKind} from '../../engine/steps.js';
import {type Literal, literal, opposite} from './grid.js';
export type Sum = Pick<Step, 'kind' | 'rows' | 'count'> &
  Readonly<{
    terms: Literal[];
    /** How many of the terms are true. */
    least: number;
    most: number;
    /** How much it asks of a person. */
    effort: number;
    /** An earlier step that this one needs. */
    after?: Sum;
  }>;

/** A person compares rows that differ in this many digits or places at most. */
const mostDifferences = 2;

function sum(
  kind: StepKind,
  rows: readonly NumberedClue[],
  terms: Literal[],
  equals: number,
  effort: number,
): Sum {
  return {kind, rows: rows.map(({row}) => row), terms, least: equals, most: equals, effort};
}

const present = (digit: string): Literal => literal('present', digit);
const absent = (digit: string): Literal => literal('absent', digit);
const isDistinct = ({guess}: NumberedClue): boolean => new Set(guess).size === guess.length;

/** Whether a sum settles all its terms with nothing else known. */
export function isSeenAtOnce({kind, terms, least, most}: Sum): boolean {
  return isOneOf(kind, 'right', 'a', 'b', 'leading-zero') && (most === 0 || least === terms.length);
}

export function sumsOf(rules: Rules, rows: readonly NumberedClue[]): Sum[] {
  const pairs = rows.flatMap((later, index) => rows.slice(0, index).map((earlier) => [earlier, later]));
  const groups = addedUp(rules, rows);
  return [
    ...rows.flatMap(countsOf),
    ...[...pairs, ...pairs.map((pair) => pair.toReversed())].flatMap((pair) => clashesOf(pair, rules)),
    ...sumsOfRules(rules),
    ...pairs.flatMap(comparisonsOf),
    ...groups,
    ...groups.flatMap((group) => rows.flatMap((row) => countAmong(group, row))),
  ];
}

function countsOf(row: NumberedClue): Sum[] {
  const digits = [...row.guess];
  const {a, b} = pegsOf(row.score);
  const count = (kind: StepKind, terms: Literal[], equals: number, effort: number): Sum =>
    sum(kind, [row], terms, equals, equals === 0 || equals === digits.length ? 1 : effort);
  const right = count('right', digits.map(present), a + b, 2);
  const inPlace = count(
    'a',
    digits.map((digit, index) => literal('at', digit, index + 1)),
    a,
    2,
  );
  const misplaced = count(
    'b',
    digits.map((digit, index) => literal('elsewhere', digit, index + 1)),
    b,
    3,
  );
  // With no A, the B's are just the right digits, and counting them apart would skip why one cannot be a B.
  if (isDistinct(row)) return a > 0 ? [right, inPlace, misplaced] : [right, inPlace];
  // A digit that the guess has twice may count once or twice.
  return [{...right, most: Infinity}, {...right, terms: [...new Set(right.terms)], least: 0}, inPlace];
}

/** In a row with no B, each digit is in that place or nowhere. Another row may show that it is nowhere. */
function clashesOf([noB, other]: NumberedClue[], {repeats}: Rules): Sum[] {
  if (pegsOf(noB.score).b > 0 || !isDistinct(noB)) return [];
  const {a, b} = pegsOf(other.score);
  const isSecondNoB = b === 0 && !repeats && other.row > noB.row;
  return [...noB.guess].flatMap((digit, place) => {
    if (other.guess[place] === digit)
      return a === 0 ? sum('no-a-no-b', [noB, other], [present(digit)], 0, 2.5) : [];
    return isSecondNoB && other.guess.includes(digit)
      ? sum('no-b-twice', [noB, other], [present(digit)], 0, 2.5)
      : [];
  });
}

function sumsOfRules(rules: Rules): Sum[] {
  const digits = digitsOf(rules).map(String);
  const places = range(1, rules.length);
  const either = (digit: string, place: number): Literal[] => [
    literal('at', digit, place),
    literal('elsewhere', digit, place),
    absent(digit),
  ];
  const placesFor = (digit: string): Literal[] => [
    ...places.map((place) => literal('at', digit, place)),
    absent(digit),
  ];
  return [
    ...(barsLeadingZero(rules) ? [sum('leading-zero', [], [literal('at', 0, 1)], 0, 1)] : []),
    {...sum('total', [], digits.map(present), rules.length, 1.5), ...(rules.repeats && {least: 0})},
    ...digits.flatMap((digit) => places.map((place) => sum('either', [], either(digit, place), 1, 1))),
    ...digits.map((digit) => ({...sum('only-place', [], placesFor(digit), 1, 1.5), most: Infinity})),
    ...places.map((place) =>
      sum(
        'only-digit',
        [],
        digits.map((digit) => literal('at', digit, place)),
        1,
        2,
      ),
    ),
  ];
}

/** What the later row gains, less what it loses, is the change in its score. A loss counts as its opposite. */
function comparisonsOf([earlier, later]: NumberedClue[]): Sum[] {
  const compared = (kind: StepKind, gained: Literal[], lost: Literal[], change: number): Sum[] =>
    gained.length > 0 && gained.length <= Math.min(mostDifferences, later.guess.length - 1)
      ? [
          sum(
            kind,
            [earlier, later],
            [...gained, ...lost.map(opposite)],
            change + lost.length,
            2 + 2 * gained.length,
          ),
        ]
      : [];
  const {dropped, added, places} = differencesOf(earlier.guess, later.guess);
  const placed = ({guess}: NumberedClue): Literal[] =>
    places.map((place) => literal('at', guess[place - 1], place));
  return [
    ...(isDistinct(earlier) && isDistinct(later)
      ? compared(
          'compare',
          added.map(present),
          dropped.map(present),
          rightIn(later.score) - rightIn(earlier.score),
        )
      : []),
    ...compared(
      'compare-places',
      placed(later),
      placed(earlier),
      pegsOf(later.score).a - pegsOf(earlier.score).a,
    ),
  ];
}

/** Rows that share no digit, added up, leave a count for the digits that none of them has. */
function addedUp(rules: Rules, rows: readonly NumberedClue[]): Sum[] {
  const groups = [{added: [] as NumberedClue[], digits: digitsOf(rules).map(String), count: rules.length}];
  for (const {added, digits, count} of groups) {
    for (const row of rules.repeats ? [] : rows) {
      const rest = digits.filter((digit) => !row.guess.includes(digit));
      if (
        row.row > (added.at(-1)?.row ?? 0) &&
        rest.length === digits.length - rules.length &&
        rest.length > 0
      )
        groups.push({added: [...added, row], digits: rest, count: count - rightIn(row.score)});
    }
  }
  return groups.slice(1).map(({added, digits, count}) => ({
    ...sum('add-up', added, digits.map(present), count, 3 + digits.length / 2),
    count: {digits, count},
    // To show that the digits are all found, a row with nothing right is one to spare.
    ...(added.length > 1 && added.some(({score}) => rightIn(score) === 0) && {most: Infinity}),
  }));
}

/** A row that holds all of a counted group leaves a count for its other digits. */
function countAmong(group: Sum, row: NumberedClue): Sum[] {
  const rest = [...row.guess].map(present).filter((term) => !group.terms.includes(term));
  if (rest.length === 0 || rest.length + group.terms.length !== row.guess.length) return [];
  return [
    {...sum('among', [row], rest, rightIn(row.score) - group.least, 2), count: group.count, after: group},
  ];
}
