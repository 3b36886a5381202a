import type {Rows} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import {
  copiesIn,
  type Draft,
  type DraftPick,
  emptyDraft,
  gap,
  gapsIn,
  picksIn,
  tallyOf,
} from '../engine/draft.js';
import {marksOf} from '../engine/score.js';
import {type NeedyRow, nextPick, type Stuck} from './tally.js';

// Any number that fits can be told row by row, with no search: each step takes from it what one row still needs.

/** `rows` are those that the step fills. Its `draft` is the one after it. */
export type BuildStep = Readonly<{draft: Draft; rows: number[]}> &
  Readonly<
    | {kind: 'add'; digits: string[]}
    // `had` are the row's digits that the draft held already.
    | {kind: 'fill'; row: NeedyRow; had: string[]; kept: string[]; moved: string[]}
    // The tally may have a reason why the draft that it is `from` cannot go on.
    | {kind: 'take-back'; picks: DraftPick[]; from: Draft; reason?: Stuck}
  >;

export type Build = readonly BuildStep[];

/** For a number that fits. It begins by taking back the picks of the player's `own` draft that the number lacks. */
export function buildOf(number: Code, rows: Rows, own = emptyDraft(rows.rules)): Build {
  const {rules, clues} = rows;
  const filledBy = (draft: Draft): number[] =>
    clues.flatMap((clue, index) => (tallyOf(draft, clue, rules).is === 'filled' ? index + 1 : []));
  let draft = keptOf(own, number);
  const steps: BuildStep[] = draft === own ? [] : [takingBack(own, draft, rows)];

  // Each step fills one row at least.
  while (filledBy(draft).length < clues.length) {
    const next = nextPick(draft, rows);
    if (next.is !== 'offer' || !next.row) throw new Error(`${number} does not fit`);
    const {row} = next;
    const [before, marks] = [filledBy(draft), marksOf(draft, row.guess)];
    const taken = takeFor(row.guess, number, draft);
    draft = taken.draft;
    // With repeats, a digit that the draft has may be the very one that the step makes an A of.
    const had = [...row.guess].filter((_, offset) => marks[offset] !== 'miss' && !rules.repeats);
    steps.push({
      kind: 'fill',
      row,
      had,
      rows: filledBy(draft).filter((each) => !before.includes(each)),
      ...taken,
    });
  }

  const digits = gapsIn(draft).map((offset) => number[offset]);
  return digits.length > 0 ? [...steps, {kind: 'add', draft: number, rows: [], digits}] : steps;
}

/** The picks of a draft that this number has too. */
export function keptOf(draft: Draft, number: Code): Draft {
  return [...draft].map((digit, offset) => (digit === number[offset] ? digit : gap)).join('');
}

function takingBack(from: Draft, draft: Draft, rows: Rows): BuildStep {
  const next = nextPick(from, rows);
  const picks = picksIn(from).filter(({offset}) => draft[offset] === gap);
  // A whole number may also break a row by the digits that it lacks.
  const isAboutOthers =
    next.is === 'breaks' &&
    next.breach.digits.length > next.breach.count &&
    picks.some(({digit}) => !next.breach.digits.includes(digit));
  const reason = next.is === 'offer' || next.is === 'fits' || isAboutOthers ? undefined : next;
  return {kind: 'take-back', draft, rows: [], picks, from, reason};
}

/** Copies into the draft those digits of the number that score against this guess: the A's first. */
function takeFor(guess: Code, number: Code, before: Draft): {draft: Draft; kept: string[]; moved: string[]} {
  const draft = [...before];
  const take = (isWanted: (digit: string, offset: number) => boolean): string[] =>
    [...number].filter((digit, offset) => {
      if (draft[offset] !== gap || !isWanted(digit, offset)) return false;
      draft[offset] = digit;
      return true;
    });
  const kept = take((digit, offset) => digit === guess[offset]);
  const moved = take((digit) => copiesIn(draft.join(''), digit) < copiesIn(guess, digit));
  // They are named in the order in which the row shows them.
  moved.sort((one, other) => guess.indexOf(one) - guess.indexOf(other));
  return {draft: draft.join(''), kept, moved};
}
