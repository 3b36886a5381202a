// What a draft can do next. It looks at the rows and never at the numbers left, as a player with a pencil would.

import {range} from '../engine/arrays.js';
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

/** Why a draft cannot go on. At a `dead-end`, that would be so after any pick for this row or this gap. */
export type Stuck = Readonly<
  | {is: 'breaks'; breach: Breach}
  // The picks that would fill the row give one of the `blockers` too many.
  | {is: 'unfillable'; row: NeedyRow; blockers: number[]}
  | {is: 'no-digit'; place: number}
  | {is: 'dead-end'; row?: NeedyRow; place: number}
>;

export type NextPick = Offer | Stuck | Readonly<{is: 'fits'}>;

/** It offers only picks that do not leave the draft stuck, from the row that has the fewest. Builds follow it too. */
export function nextPick(draft: Draft, rows: Rows): NextPick {
  const {rules, clues} = rows;
  const gaps = gapsIn(draft);
  const broken = clues.findIndex((clue) =>
    gaps.length > 0 ? hasTooMany(draft, clue, rules) : tallyOf(draft, clue, rules).is !== 'filled',
  );
  if (broken >= 0) return {is: 'breaks', breach: breachOf(draft, {...clues[broken], row: broken + 1})};
  if (gaps.length === 0) return {is: 'fits'};

  const needy = clues
    .map((clue, index) => ({...clue, row: index + 1, ...tallyOf(draft, clue, rules)}))
    .filter(({is}) => is === 'needs')
    .sort((one, other) => other.a - one.a || other.b - one.b);
  const legal = legalPicks(draft, rules);
  const free = freeAmong(legal, draft, rows);
  const unfillable = needy.find((row) => !canFill(draft, row, free, rules));
  if (unfillable)
    return {is: 'unfillable', row: unfillable, blockers: blockersOf(draft, unfillable, legal, rows)};
  const place = gapWithout(free, draft);
  if (place !== undefined) return {is: 'no-digit', place};

  const wanted =
    needy.length > 0 ? free.filter((pick) => needy.some((row) => serves(pick, draft, row, row))) : free;
  const sound = wanted.filter((pick) => !isStuck(withPick(draft, pick), free, rows));
  const choices =
    needy.length > 0
      ? needy.map((row) => ({
          row,
          place: gaps[0],
          picks: sound.filter((pick) => serves(pick, draft, row, row)),
        }))
      : gaps.map((place) => ({row: undefined, place, picks: sound.filter((pick) => pick.place === place)}));
  const [{row, picks, ...fewest}] = choices.sort((one, other) => one.picks.length - other.picks.length);
  return picks.length > 0 ? {is: 'offer', row, picks} : {is: 'dead-end', row, ...fewest};
}

export function withPick(draft: Draft, {digit, place}: DraftPick): Draft {
  return withPlace(draft, place, digit);
}

function hasTooMany(draft: Draft, clue: Clue, rules: Rules): boolean {
  return tallyOf(draft, clue, rules).is === 'too-many';
}

function legalPicks(draft: Draft, rules: Rules): DraftPick[] {
  return gapsIn(draft)
    .flatMap((place) => digitsOf(rules).map((digit) => ({digit: `${digit}`, place})))
    .filter(
      (pick) =>
        hasRoomFor(pick, draft, rules) && !(pick.place === 0 && pick.digit === '0' && barsLeadingZero(rules)),
    );
}

function hasRoomFor({digit, place}: DraftPick, draft: Draft, {repeats}: Rules): boolean {
  return draft[place] === gap && (repeats || !draft.includes(digit));
}

/** A free pick gives no row too many. */
function freeAmong(picks: DraftPick[], draft: Draft, {rules, clues}: Rows): DraftPick[] {
  return picks.filter((pick) => {
    const longer = hasRoomFor(pick, draft, rules) && withPick(draft, pick);
    return longer && !clues.some((clue) => hasTooMany(longer, clue, rules));
  });
}

/** Whether it gives a row what that needs next: an A while it lacks one, and then a B. */
function serves({digit, place}: DraftPick, draft: Draft, {guess}: Clue, needs: Tally): boolean {
  if (needs.a > 0) return guess[place] === digit;
  return guess[place] !== digit && guess.includes(digit) && copiesIn(draft, digit) < copiesIn(guess, digit);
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

/** The first gap that none of these picks is for. */
function gapWithout(picks: DraftPick[], draft: Draft): number | undefined {
  return gapsIn(draft).find((place) => !picks.some((pick) => pick.place === place));
}

/** For a draft that a free pick has made, given the picks that were free before it. */
function isStuck(draft: Draft, picks: DraftPick[], rows: Rows): boolean {
  const free = freeAmong(picks, draft, rows);
  return (
    gapWithout(free, draft) !== undefined ||
    rows.clues.some((clue) => !canFill(draft, clue, free, rows.rules))
  );
}

/** None if the row could not be filled even on its own. */
function blockersOf(draft: Draft, row: NeedyRow, legal: DraftPick[], {rules, clues}: Rows): number[] {
  if (!canFill(draft, row, legal, rules)) return [];
  const blockers = legal
    .filter(({digit}) => row.guess.includes(digit))
    .map((pick) => withPick(draft, pick))
    .filter((longer) => !hasTooMany(longer, row, rules))
    .map((longer) => clues.findIndex((clue) => hasTooMany(longer, clue, rules)) + 1);
  return range(1, clues.length).filter((each) => blockers.includes(each));
}
