import {isOneOf} from '../engine/arrays.js';
import {asMarks, type Claim} from '../engine/claims.js';
import type {Rules} from '../engine/rules.js';
import {isImpossible, isSupposed, provenBy, type Step} from '../engine/steps.js';
import {type Notes, noteKey, withClaims} from '../match/notes.js';

// A long hint or a solution, a step at a time: what has been said so far, and what the board then shows.

/** A supposition ends in two steps: the clash, with its marks still there, and what that proves. */
export type ShownStep = Readonly<{index: number; isClash: boolean}>;

export function shownSteps(steps: readonly Step[]): ShownStep[] {
  return steps.flatMap((step, index) =>
    (isImpossible(step) ? [true, false] : [false]).map((isClash) => ({index, isClash})),
  );
}

/** Whether a row says this by itself, and so takes one sentence. */
export function isSeenAtGlance({kind, premises, limit}: Step): boolean {
  return (
    premises.length === 0 && isOneOf(kind, 'right', 'a', 'b', 'leading-zero', 'add-up') && limit !== 'left'
  );
}

/** More than three sentences. A supposition always is. */
export function isLong(steps: readonly Step[]): boolean {
  return steps.length > 2 || (steps.length === 2 && !isSeenAtGlance(steps[0]));
}

/** One moment of a deduction. `said` ends with the step that is being read. */
export type Working = Readonly<{
  steps: readonly Step[];
  said: ShownStep[];
  /** Which step it is, from 1, of how many. A solution counts through all its deductions. */
  counter: [number, number];
  notes: Notes;
  pencil: Notes;
  /** The keys of the marks that cannot all hold. */
  clashing: string[];
  citedRows: number[];
  namedDigits: string[];
}>;

/** `at` counts from 0 through all the deductions. `notes` are those from before the first. */
export function workingAt(
  deductions: readonly (readonly Step[])[],
  at: number,
  notes: Notes,
  rules: Rules,
): Working | undefined {
  const all = deductions.flatMap((steps, deduction) =>
    shownSteps(steps).map((shown, count) => ({...shown, deduction, count})),
  );
  if (!all[at]) return undefined;
  const {deduction, count, index, isClash} = all[at];
  const steps = deductions[deduction];
  const step = steps[index];
  const done = steps.slice(0, isClash ? index : index + 1);
  const proven = withClaims(notes, [...deductions.slice(0, deduction), done].flatMap(provenBy), rules);

  const isOpen = isSupposed(done, done.length - 1);
  const supposed = isOpen
    ? done.slice(done.findLastIndex(({kind}) => kind === 'suppose')).flatMap(({conclusions}) => conclusions)
    : [];
  // The places that a digit has run out of, or the digits that a place has.
  const barred =
    isClash && step.rows.length === 0
      ? (step.digits ?? []).filter(({place}) => place).map((cell): Claim => ({...cell, is: 'not-at'}))
      : [];
  const isConclusion = isImpossible(step) && !isClash;
  return {
    steps,
    said: shownSteps(steps).slice(0, count + 1),
    counter: [at + 1, all.length],
    notes: proven,
    pencil: withClaims({}, [...supposed, ...barred], rules),
    clashing: isClash
      ? [...step.premises, ...barred]
          .flatMap((claim) => asMarks(claim, rules))
          .map(({digit, place}) => noteKey(digit, place))
      : [],
    citedRows: isConclusion ? [] : step.rows,
    namedDigits: (isClash ? step.premises : step.conclusions).map(({digit}) => digit),
  };
}
