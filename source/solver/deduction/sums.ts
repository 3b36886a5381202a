// Every step rests on a sum of things that are true (1) or false (0): "7 is in", "7 is the 2nd digit".

import type {Claim} from '../../engine/claims.js';
import type {Clue, Row} from '../../engine/clues.js';
import {range} from '../../engine/lists.js';
import {digitsOf, type Rules} from '../../engine/rules.js';
import {pegsOf} from '../../engine/score.js';
import type {Basis} from './steps.js';

export type Sum = Readonly<{
  basis: Basis;
  plus: Claim[];
  minus: Claim[];
  equals: number;
  /** The sum may also be larger. */
  atLeast?: boolean;
  /** An earlier step that this one needs. */
  after?: Basis;
}>;

/** A person compares rows that differ in this many digits or places at most, and adds up this many rows. */
const mostDifferences = 2;
const mostAdded = 3;

const present = (digit: string): Claim => ({digit, is: 'present'});
const placed = ({guess}: Clue, place: number): Claim => ({digit: guess[place - 1], is: 'at', place});

function rightIn({score}: Clue): number {
  return pegsOf(score).a + pegsOf(score).b;
}

/** The plainest first, since of two equally short proofs the first is kept. */
export function sumsOf(rules: Rules, rows: readonly Row[]): Sum[] {
  const digits = digitsOf(rules).map(String);
  const places = range(1, rules.length);
  // With a digit twice in it, a row's right digits are no plain sum, unless there are none.
  const countable = rows.filter((row) => new Set(row.guess).size === rules.length || rightIn(row) === 0);
  const groups = addedUp(rules, rows);
  return [
    ...countable.map((row) =>
      sum(
        {kind: 'count', rows: [row.row], right: rightIn(row)},
        [...new Set(row.guess)].map(present),
        rightIn(row),
      ),
    ),
    ...rows.map((row) => {
      const inPlace = pegsOf(row.score).a;
      return sum(
        {kind: 'in-place', rows: [row.row], inPlace},
        places.map((place) => placed(row, place)),
        inPlace,
      );
    }),
    ...(rules.repeats ? [] : [sum({kind: 'total', rows: []}, digits.map(present), rules.length)]),
    ...digits.map(
      (digit): Sum => ({
        ...sum(
          {kind: 'only-place', rows: [], digit},
          places.map((place) => ({digit, is: 'at', place})),
          0,
        ),
        minus: [present(digit)],
        atLeast: true,
      }),
    ),
    ...places.map((place) =>
      sum(
        {kind: 'only-digit', rows: [], place},
        digits.map((digit) => ({digit, is: 'at', place})),
        1,
      ),
    ),
    ...groups.map((basis) => sum(basis, basis.others.digits.map(present), basis.others.count)),
    ...pairsOf(countable).flatMap(compareDigits),
    ...pairsOf(rows).flatMap(comparePlaces),
    ...groups.flatMap((group) => rows.flatMap((row) => countBeside(group, row))),
  ];
}

function sum(basis: Basis, plus: Claim[], equals: number): Sum {
  return {basis, plus, minus: [], equals};
}

function pairsOf(rows: readonly Row[]): [Row, Row][] {
  return rows.flatMap((later, index) => rows.slice(0, index).map((earlier): [Row, Row] => [earlier, later]));
}

type AddUp = Extract<Basis, {kind: 'add-up'}>;

/** Rows that share no digit, added up, leave a count for the digits that none of them has. */
export function addedUp(rules: Rules, rows: readonly Row[]): AddUp[] {
  if (rules.repeats) return [];
  const found: AddUp[] = [
    {kind: 'add-up', rows: [], others: {digits: digitsOf(rules).map(String), count: rules.length}},
  ];
  for (const {rows: added, others} of found) {
    for (const row of rows) {
      const digits = others.digits.filter((digit) => !row.guess.includes(digit));
      const isApart = digits.length === others.digits.length - rules.length;
      if (added.length < mostAdded && row.row > (added.at(-1) ?? 0) && isApart && digits.length > 0) {
        found.push({
          kind: 'add-up',
          rows: [...added, row.row],
          others: {digits, count: others.count - rightIn(row)},
        });
      }
    }
  }
  return found.slice(1);
}

/** A row that holds all of a counted group leaves a count for its other digits. */
function countBeside(group: AddUp, row: Row): Sum[] {
  const rest = [...row.guess].filter((digit) => !group.others.digits.includes(digit));
  if (rest.length === 0 || rest.length + group.others.digits.length !== row.guess.length) return [];
  const basis: Basis = {kind: 'count', rows: [row.row], right: rightIn(row), among: group.others};
  return [{...sum(basis, rest.map(present), rightIn(row) - group.others.count), after: group}];
}

function compareDigits([earlier, later]: [Row, Row]): Sum[] {
  const dropped = [...new Set(earlier.guess)].filter((digit) => !later.guess.includes(digit));
  const added = [...new Set(later.guess)].filter((digit) => !earlier.guess.includes(digit));
  const isClose =
    added.length > 0 &&
    added.length === dropped.length &&
    added.length <= Math.min(mostDifferences, later.guess.length - 1);
  const change = rightIn(later) - rightIn(earlier);
  const basis: Basis = {kind: 'compare', rows: [earlier.row, later.row], dropped, added, change};
  return isClose ? [{basis, plus: added.map(present), minus: dropped.map(present), equals: change}] : [];
}

function comparePlaces([earlier, later]: [Row, Row]): Sum[] {
  const places = range(1, later.guess.length).filter(
    (place) => earlier.guess[place - 1] !== later.guess[place - 1],
  );
  if (places.length === 0 || places.length > Math.min(mostDifferences, later.guess.length - 1)) return [];
  const change = pegsOf(later.score).a - pegsOf(earlier.score).a;
  const basis: Basis = {kind: 'compare-places', rows: [earlier.row, later.row], places, change};
  return [
    {
      basis,
      plus: places.map((place) => placed(later, place)),
      minus: places.map((place) => placed(earlier, place)),
      equals: change,
    },
  ];
}
