import type {Code} from '../engine/code.js';
import type {Group} from '../solver/groups.js';
import type {Build} from './build.js';
import {thresholds} from './verdict.js';

// What a lesson can be about. Knowing that must not take loading the solver.

export const tips = ['fit', 'tell-apart'] as const;
export type Tip = (typeof tips)[number];

/** A guess to learn from, what to have played `instead`, and how many guesses it was `behind` the best. */
export type Slip = Readonly<{instead: Code; behind: number}> &
  Readonly<
    // It broke a row.
    | {tip: 'fit'; build: Build; isSweep: boolean}
    // It fitted, but the other would have made these `groups`. It `lostWin` if it gave up a certain win in a lost game.
    | {tip: 'tell-apart'; groups: Group[]; isTest: boolean; lostWin?: boolean}
  >;

/** What the board says of a guess. One that `breaks` a row is a `test` if no number that fits was better, or it is a sound sweep. */
export type TurnMark = 'found' | 'fits' | 'breaks' | 'test';

/** Whether the figures call it a mistake or worse. */
export function isCostly(slip?: Slip): boolean {
  return slip !== undefined && slip.behind >= thresholds.loose;
}

export function buildOfTurn(turn?: Readonly<{slip?: Slip}>): Build | undefined {
  return turn?.slip?.tip === 'fit' ? turn.slip.build : undefined;
}
