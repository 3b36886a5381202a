// Reasoning as data. The coach finds it, a game keeps it, and `text/reasoning.ts` puts it into words.

import type {Claim} from './claims.js';
import type {Code} from './code.js';
export const difficulties = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof difficulties)[number];

/** Each kind of step, with its level and the rows that it looks at, at least. */
export const stepKinds = {
  /** Counts a row's right digits, which are its A's and B's together; or its A's; or its B's. */
  right: {level: 'easy', rows: 1},
  a: {level: 'easy', rows: 1},
  b: {level: 'easy', rows: 1},
  /** A digit stands in a row with no B, and in the same place with no A; or in another place with no B. */
  'no-a-no-b': {level: 'easy', rows: 2},
  'no-b-twice': {level: 'easy', rows: 2},
  /** A digit that is here or nowhere turns out to be one or the other. */
  either: {level: 'easy', rows: 0},
  'only-place': {level: 'easy', rows: 0},
  'only-digit': {level: 'easy', rows: 0},
  total: {level: 'easy', rows: 0},
  'leading-zero': {level: 'easy', rows: 0},
  compare: {level: 'normal', rows: 2},
  'compare-places': {level: 'normal', rows: 2},
  /** Rows that share no digit leave a count for the others, which another row may hold all of. */
  'add-up': {level: 'normal', rows: 1},
  among: {level: 'normal', rows: 1},
  suppose: {level: 'hard', rows: 0},
  /** No short reasoning was found, so it only names the rows that prove it. */
  cite: {level: 'hard', rows: 0},
} as const satisfies Record<string, {level: Difficulty; rows: number}>;

export type StepKind = keyof typeof stepKinds;

/** Exactly `count` of these digits are in the number. */
export type Count = Readonly<{digits: string[]; count: number}>;

/** A count is reached by what is `found`, or needs all that is `left`. The other two end a supposition. */
export const limitsReached = ['found', 'left', 'too-many', 'too-few'] as const;

/** The rows and the premises together prove the conclusions, or refute what was supposed. */
export type Step = Readonly<{
  kind: StepKind;
  rows: number[];
  premises: Claim[];
  conclusions: Claim[];
  limit?: (typeof limitsReached)[number];
  /** The digits that are found or left, with their places if those matter. */
  digits?: Pick<Claim, 'digit' | 'place'>[];
  count?: Count;
}>;

/** What a player was told: some reasoning, a guess, or both. `after` is the rows that there were. */
export type Hint = Readonly<{after: number; steps: readonly Step[]; guess?: Code}>;

export function isImpossible({limit}: Pick<Step, 'limit'>): boolean {
  return limit === 'too-many' || limit === 'too-few';
}

/** Whether the step at this index holds only under a supposition. */
export function isSupposed(steps: readonly Step[], index: number): boolean {
  return (
    steps.findLast((step, each) => each <= index && (step.kind === 'suppose' || isImpossible(step)))?.kind ===
    'suppose'
  );
}

export function provenBy(steps: readonly Step[]): Claim[] {
  return steps.flatMap((step, index) => (isSupposed(steps, index) ? [] : step.conclusions));
}

export function hardestOf(steps: readonly Step[]): Difficulty {
  return difficulties.findLast((level) => steps.some(({kind}) => stepKinds[kind].level === level)) ?? 'easy';
}
