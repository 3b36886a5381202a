// What a draft can do next. It looks at the rows and never at the numbers left, as a player with a pencil would.

import type {Clue, NumberedClue, Rows} from '../engine/clues.js';
import {
  copiesIn,
  type Draft,
  type DraftPick,
  gap,
  gapsIn,
  type Tally,
  tallyOf,
  withPlace,
} from '../engine/draft.js';
import {barsLeadingZero, digitsOf, type Rules} from '../engine/rules.js';
import {type Breach, breachOf} from './breach.js';

export type NeedyRow = NumberedClue & Tally;

/** The picks that are worth trying: for a `row`, or once every row is filled, for one gap. */
export type Offer = Readonly<{is: 'offer'; row?: NeedyRow; picks: DraftPick[]}>;

/** Why a draft cannot go on. */
export type Stuck = Readonly<
  | {is: 'breaks'; breach: Breach}
  // The picks that would fill the row give one of the `blockers` too many.
  | {is: 'unfillable'; row: NeedyRow; blockers: number[]}
  // After any pick for the row, one of the `others` could not be filled.
  | {is: 'clash'; row: NeedyRow; others: number[]}
  // However its gaps are filled, it breaks one of these `rows`.
  | {is: 'dead-end'; rows: number[]}
>;

export type NextPick = Offer | Stuck | Readonly<{is: 'fits'}>;

type NumberedRows = Readonly<{rules: Rules; clues: readonly NumberedClue[]}>;

/** It offers only picks that do not leave the draft stuck, from the row that has the fewest. Builds follow it too. */
export function nextPick(draft: Draft, {rules, ...rows}: Rows): NextPick {
  const clues = rows.clues.map((clue, index) => ({...clue, row: index + 1}));
  const next = lookAhead(draft, {rules, clues});
  if (next.is === 'dead-end')
    return (
      clashIn(draft, {rules, clues}) ?? {
        ...next,
        rows: neededRows(clues, (some) => lookAhead(draft, {rules, clues: some}).is !== 'offer'),
      }
    );
  if (next.is !== 'unfillable') return next;
  const {row} = next;
  const blocks = (others: readonly Clue[]): boolean =>
    !canFill(draft, row, freeAmong(legalPicks(draft, rules), draft, {rules, clues: [row, ...others]}), rules);
  return {
    ...next,
    blockers: neededRows(
      clues.filter((clue) => clue.row !== row.row),
      blocks,
    ),
  };
}

/** The one that names fewest rows. */
function clashIn(draft: Draft, rows: NumberedRows): Stuck | undefined {
  const needy = needyRows(draft, rows);
  const free = freeAmong(legalPicks(draft, rows.rules), draft, rows);
  const clashes = needy.flatMap((row) => {
    const unfillable = free
      .filter((pick) => serves(pick, draft, row, row))
      .map((pick) => withPick(draft, pick))
      .map((longer) =>
        needy.filter((each) => !canFill(longer, each, freeAmong(free, longer, rows), rows.rules)),
      );
    const stopEveryPick = (some: NumberedClue[]): boolean =>
      unfillable.every((stuck) => stuck.some((each) => some.includes(each)));
    const others = needy.filter((each) => each !== row).sort((one, other) => one.row - other.row);
    return stopEveryPick(others)
      ? {is: 'clash' as const, row, others: neededRows(others, stopEveryPick)}
      : [];
  });
  return clashes.sort((one, other) => one.others.length - other.others.length).at(0);
}

/** Those that need most come first. */
function needyRows(draft: Draft, {rules, clues}: NumberedRows): NeedyRow[] {
  return clues
    .map((clue) => ({...clue, ...tallyOf(draft, clue, rules)}))
    .filter(({is}) => is === 'needs')
    .sort((one, other) => other.a - one.a || other.b - one.b);
}

/** The rows that it takes for something to hold, with none to spare. */
function neededRows(clues: NumberedClue[], holds: (some: NumberedClue[]) => boolean): number[] {
  let needed = clues;
  for (const clue of clues.toReversed()) {
    const fewer = needed.filter((each) => each !== clue);
    if (holds(fewer)) needed = fewer;
  }
  return needed.map(({row}) => row);
}

/** As `nextPick`, but it does not look for the rows that are to blame. */
function lookAhead(draft: Draft, rows: NumberedRows): NextPick {
  const {rules, clues} = rows;
  const gaps = gapsIn(draft);
  const broken = clues.find((clue) =>
    gaps.length > 0 ? hasTooMany(draft, clue, rules) : tallyOf(draft, clue, rules).is !== 'filled',
  );
  if (broken) return {is: 'breaks', breach: breachOf(draft, broken)};
  if (gaps.length === 0) return {is: 'fits'};

  const needy = needyRows(draft, rows);
  const free = freeAmong(legalPicks(draft, rules), draft, rows);
  const unfillable = needy.find((row) => !canFill(draft, row, free, rules));
  if (unfillable) return {is: 'unfillable', row: unfillable, blockers: []};
  if (hasGapWithout(free, draft)) return {is: 'dead-end', rows: []};

  const wanted =
    needy.length > 0 ? free.filter((pick) => needy.some((row) => serves(pick, draft, row, row))) : free;
  const sound = wanted.filter((pick) => !isStuck(withPick(draft, pick), free, rows));
  const choices: Omit<Offer, 'is'>[] =
    needy.length > 0
      ? needy.map((row) => ({row, picks: sound.filter((pick) => serves(pick, draft, row, row))}))
      : gaps.map((offset) => ({picks: sound.filter((pick) => pick.offset === offset)}));
  const [fewest] = choices.sort((one, other) => one.picks.length - other.picks.length);
  return fewest.picks.length > 0 ? {is: 'offer', ...fewest} : {is: 'dead-end', rows: []};
}

/** The rows that it speaks of. */
export function rowsOfPick(next: NextPick): number[] {
  if (next.is === 'breaks') return [next.breach.row];
  if (next.is === 'clash') return [next.row.row, ...next.others];
  if (next.is === 'dead-end') return next.rows;
  return next.is !== 'fits' && next.row ? [next.row.row] : [];
}

export function withPick(draft: Draft, {digit, offset}: DraftPick): Draft {
  return withPlace(draft, offset, digit);
}

function hasTooMany(draft: Draft, clue: Clue, rules: Rules): boolean {
  return tallyOf(draft, clue, rules).is === 'too-many';
}

function legalPicks(draft: Draft, rules: Rules): DraftPick[] {
  return gapsIn(draft)
    .flatMap((offset) => digitsOf(rules).map((digit) => ({digit: `${digit}`, offset})))
    .filter(
      (pick) =>
        hasRoomFor(pick, draft, rules) &&
        !(pick.offset === 0 && pick.digit === '0' && barsLeadingZero(rules)),
    );
}

function hasRoomFor({digit, offset}: DraftPick, draft: Draft, {repeats}: Rules): boolean {
  return draft[offset] === gap && (repeats || !draft.includes(digit));
}

/** A free pick gives no row too many. */
function freeAmong(picks: DraftPick[], draft: Draft, {rules, clues}: Rows): DraftPick[] {
  return picks.filter((pick) => {
    const longer = hasRoomFor(pick, draft, rules) && withPick(draft, pick);
    return longer && !clues.some((clue) => hasTooMany(longer, clue, rules));
  });
}

/** Whether it gives a row what that needs next: an A while it lacks one, and then a B. */
function serves({digit, offset}: DraftPick, draft: Draft, {guess}: Clue, needs: Tally): boolean {
  if (needs.a > 0) return guess[offset] === digit;
  return guess[offset] !== digit && guess.includes(digit) && copiesIn(draft, digit) < copiesIn(guess, digit);
}

function canFill(draft: Draft, clue: Clue, picks: DraftPick[], rules: Rules): boolean {
  const needs = tallyOf(draft, clue, rules);
  if (needs.is !== 'needs') return needs.is === 'filled';
  let untried = picks;
  return picks.some((pick) => {
    if (!hasRoomFor(pick, draft, rules) || !serves(pick, draft, clue, needs)) return false;
    untried = untried.filter((each) => each !== pick);
    return canFill(withPick(draft, pick), clue, untried, rules);
  });
}

function hasGapWithout(picks: DraftPick[], draft: Draft): boolean {
  return gapsIn(draft).some((offset) => !picks.some((pick) => pick.offset === offset));
}

/** For a draft that a free pick has made, given the picks that were free before it. */
function isStuck(draft: Draft, picks: DraftPick[], rows: Rows): boolean {
  const free = freeAmong(picks, draft, rows);
  return hasGapWithout(free, draft) || rows.clues.some((clue) => !canFill(draft, clue, free, rows.rules));
}
