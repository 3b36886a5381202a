// Turns steps of reasoning into sentences.

import {isImpossible, isSupposed, type Step} from '../engine/steps.js';
import type {Messages} from '../i18n/en/index.js';
import {claimsText} from './claims.js';
import {type Paragraph, sentences} from './format.js';
import type {Rows} from './reasons.js';
import {mostListed, reasonOf} from './reasons.js';

/** For each step, what it looks at and what follows. A short one says both in its first part. */
function describeSteps(
  steps: readonly Step[],
  rows: Rows,
  t: Messages,
): [reason: string, conclusion: string][] {
  const words = t.reasoning;
  return steps.map((step, index) => {
    const isRest =
      step.conclusions.length > mostListed &&
      (step.kind === 'total' || step.kind === 'add-up') &&
      step.conclusions[0].is === 'absent';
    const claims = isRest
      ? words.othersOut
      : step.conclusions.length > 0 || !step.count
        ? claimsText(step.conclusions, t)
        : words.count(step.count);
    const reason = reasonOf(step, steps.slice(0, index), rows, t);
    if (step.kind === 'suppose') return [reason, ''];
    if (step.kind === 'cite') return ['', reason];
    const isShort =
      step.premises.length === 0 &&
      ['right', 'a', 'b', 'leading-zero', 'add-up'].includes(step.kind) &&
      step.limit !== 'left';
    if (isShort && index < steps.length - 1 && !isImpossible(step))
      return [words.withResult(reason, claims), ''];
    return [
      (isImpossible(step) ? words.impossible : words.sentence)(reason),
      (isSupposed(steps, index) ? words.thus : words.so)(claims),
    ];
  });
}

/** Each step's reason, and the last conclusion set apart. */
export function stepParagraphs(steps: readonly Step[], rows: Rows, t: Messages): Paragraph[] {
  const parts = describeSteps(steps, rows, t);
  return parts.flatMap(([reason, conclusion], index): Paragraph[] =>
    index < parts.length - 1
      ? [{text: sentences(t, reason, conclusion)}]
      : [{text: reason}, {text: conclusion, tone: 'accent'}],
  );
}

/** A line for each deduction, and for each supposition within one. */
export function walkthroughLines(deductions: readonly Step[][], rows: Rows, t: Messages): string[] {
  return deductions.flatMap((steps) => {
    const lines = [''];
    for (const [index, parts] of describeSteps(steps, rows, t).entries()) {
      lines.push(sentences(t, lines.pop(), ...parts));
      if (isImpossible(steps[index])) lines.push('');
    }
    return lines.filter(Boolean);
  });
}

export function stepSentences(steps: readonly Step[], rows: Rows, t: Messages): string[] {
  return describeSteps(steps, rows, t).map((parts) => sentences(t, ...parts));
}
