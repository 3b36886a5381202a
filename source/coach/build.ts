import type {Clue} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import {copiesIn, type Draft, gap, neediestRow, offDigits, type Tally, tallyOf} from '../engine/draft.js';
import type {Rules} from '../engine/rules.js';
import {marksOf} from '../engine/score.js';

// Any number that fits can be told row by row, with no search: each step takes from it what one row still needs.

/** `rows` are those that the step fills, or that have nothing right. Its `draft` is the one after it. */
export type BuildStep = Readonly<{draft: Draft; rows: number[]}> &
  Readonly<
    | {kind: 'leave-out' | 'add'; digits: string[]}
    // `had` are the row's digits that the draft held already.
    | {kind: 'fill'; row: number; needs: Tally; had: string[]; kept: string[]; moved: string[]}
  >;

export type Build = readonly BuildStep[];

/** For a number that fits the clues. */
export function buildOf(number: Code, clues: readonly Clue[], rules: Rules): Build {
  const filledBy = (draft: Draft): number[] =>
    clues.flatMap((clue, index) => (tallyOf(draft, clue, rules).is === 'filled' ? index + 1 : []));

  let draft = gap.repeat(number.length);
  const steps: BuildStep[] = [];
  if (filledBy(draft).length > 0)
    steps.push({kind: 'leave-out', draft, rows: filledBy(draft), digits: offDigits(draft, clues)});

  // Each step fills one row at least.
  for (const _ of clues) {
    const next = neediestRow(draft, clues, rules);
    if (!next) break;
    const {row, guess, is, a, b} = next;
    const [before, marks] = [filledBy(draft), marksOf(draft, guess)];
    const taken = takeFor(guess, number, draft);
    draft = taken.draft;
    const rows = filledBy(draft).filter((each) => !before.includes(each));
    const had = [...guess].filter((_, place) => marks[place] !== 'miss');
    steps.push({kind: 'fill', row, needs: {is, a, b}, had, rows, ...taken});
  }

  const digits = [...number].filter((_, place) => draft[place] === gap);
  return digits.length > 0 ? [...steps, {kind: 'add', draft: number, rows: [], digits}] : steps;
}

/** Copies into the draft those digits of the number that score against this guess: the A's first. */
function takeFor(guess: Code, number: Code, before: Draft): {draft: Draft; kept: string[]; moved: string[]} {
  const draft = [...before];
  const take = (isWanted: (digit: string, place: number) => boolean): string[] =>
    [...number].filter((digit, place) => {
      if (draft[place] !== gap || !isWanted(digit, place)) return false;
      draft[place] = digit;
      return true;
    });
  const kept = take((digit, place) => digit === guess[place]);
  const moved = take((digit) => copiesIn(draft.join(''), digit) < copiesIn(guess, digit));
  // They are named in the order in which the row shows them.
  moved.sort((one, other) => guess.indexOf(one) - guess.indexOf(other));
  return {draft: draft.join(''), kept, moved};
}
