import {type Clue, firstFit, isOnlyFit} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import type {Step} from '../engine/steps.js';
import {evidenceOf} from './deduction/evidence.js';
import {workThrough} from './deduction/work-through.js';

/** The steps that find the one number that fits a puzzle's rows. */
export type Walkthrough = Readonly<{number: Code; deductions: Step[][]}>;

/** Nothing while several numbers fit. */
export function walkthroughOf(rules: Rules, clues: readonly Clue[]): Walkthrough | undefined {
  const number = firstFit(rules, clues);
  return number && isOnlyFit(rules, clues, number)
    ? {number, deductions: workThrough(evidenceOf(rules, clues))}
    : undefined;
}
