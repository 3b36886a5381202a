import {allFits, type Clue, packedFits} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import type {Step} from '../engine/steps.js';
import {evidenceOf} from './deduction/evidence.js';
import {workThrough} from './deduction/work-through.js';
import type {ReviewedTurn} from './turn.js';

/** How the secret could have been known, after so many rows. */
export type Walkthrough = Readonly<{after: number; number: Code; deductions: Step[][]}>;

export function walkthroughOf(
  rules: Rules,
  clues: readonly Clue[],
  turns: ReviewedTurn[],
): Walkthrough | undefined {
  const given = clues.length - turns.length;
  const counts = [
    turns.at(0)?.figures.before ?? packedFits(rules, clues).length,
    ...turns.map(({figures}) => figures.after),
  ];
  if (!counts.includes(1)) return undefined;
  const rows = clues.slice(0, given + counts.indexOf(1));
  return {
    after: rows.length,
    number: allFits(rules, rows)[0],
    deductions: workThrough(evidenceOf(rules, rows)),
  };
}
