import type {Code} from '../engine/code.js';
import type {Build} from './build.js';

// What a lesson can be about. Knowing that must not take loading the solver.

export const tips = ['fit', 'tell-apart'] as const;
export type Tip = (typeof tips)[number];

/** A guess to learn from, and what to have played `instead`. */
export type Slip = Readonly<
  // It broke a row, and the best that fits needs `gain` guesses fewer. If it was a sweep, that is its `sweepCost` on average.
  | {tip: 'fit'; instead: Code; gain: number; build: Build; sweepCost?: number}
  // It fitted, but gave up a certain win in a game that was then lost.
  | {tip: 'tell-apart'; instead: Code; turnsLeft: number}
>;

/** What the board says of a guess. One that `breaks` a row is a `test` only if it is known to have lost little. */
export type TurnMark = 'found' | 'fits' | 'breaks' | 'test';

export function buildOfTurn(turn?: Readonly<{slip?: Slip}>): Build | undefined {
  return turn?.slip?.tip === 'fit' ? turn.slip.build : undefined;
}
