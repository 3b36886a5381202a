import type {Clue} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import {rightIn} from '../engine/score.js';

// The three things that a person can learn. Knowing them must not take loading the solver.

/** The one that is worth most first. */
export const tips = ['fit', 'second-guess', 'tell-apart'] as const;
export type Tip = (typeof tips)[number];

/** `better` follows the tip, and loses `gain` guesses fewer than the guess that was played. */
export type Slip = Readonly<{tip: Tip; better: Code; gain: number}>;

/** A person can hold this many numbers against each other. */
export const fewLeft = 8;

/** How many of the first row's digits a second guess should keep. */
export function digitsToKeep({score}: Clue): number {
  return Math.min(2, rightIn(score));
}
