// Reasoning as data. `text/reasoning.ts` turns it into sentences.
import type {Claim} from '../../engine/claims.js';

/** Exactly `count` of these digits are in the number. */
export type Count = Readonly<{digits: string[]; count: number}>;

/** What a step looks at. A row's "right" digits are its A's and B's together. */
export type Basis = Readonly<
  | {kind: 'count'; right: number; among?: Count}
  | {kind: 'in-place'; inPlace: number}
  | {kind: 'compare'; dropped: string[]; added: string[]; change: number}
  | {kind: 'compare-places'; places: number[]; change: number}
  | {kind: 'add-up'; others: Count}
  | {kind: 'total'}
  | {kind: 'only-place'; digit: string}
  | {kind: 'only-digit'; place: number}
  | {kind: 'suppose'}
> &
  Readonly<{rows: number[]}>;

/** The rows and the premises together either prove the conclusions, or are `impossible`. */
export type Step = Basis & Readonly<{premises: Claim[]; conclusions: Claim[]; impossible?: boolean}>;
