// Turns steps of reasoning into sentences.

import type {Rows} from '../engine/clues.js';
import {isImpossible, isSupposed, type Step} from '../engine/steps.js';
import type {Messages} from '../i18n/en/index.js';
import {isSeenAtGlance, shownSteps} from '../state/stepping.js';
import {claimsText} from './claims.js';
import {type Paragraph, sentences} from './format.js';
import {reasonOf} from './reasons.js';

/** For each step, what it looks at and what follows. A short one says both in its first part. */
function describeSteps(
  steps: readonly Step[],
  rows: Rows,
  t: Messages,
): [reason: string, conclusion: string][] {
  const words = t.reasoning;
  return steps.map((step, index) => {
    const claims =
      step.conclusions.length > 0 || !step.count ? claimsText(step.conclusions, t) : words.count(step.count);
    const reason = reasonOf(step, steps.slice(0, index), rows, t);
    if (step.kind === 'suppose' || step.kind === 'cite') return ['', reason];
    if (isSeenAtGlance(step) && index < steps.length - 1 && !isImpossible(step))
      return [words.withResult(reason, claims), ''];
    return [words.sentence(reason), (isSupposed(steps, index) ? words.thus : words.so)(claims)];
  });
}

/** Each step's reason, and the last conclusion set apart. */
export function stepParagraphs(steps: readonly Step[], rows: Rows, t: Messages): Paragraph[] {
  const parts = stepTexts(steps, rows, t);
  return parts.flatMap(({reason, conclusion}, index): Paragraph[] =>
    index < parts.length - 1
      ? [{text: sentences(t, reason, conclusion)}]
      : [{text: reason}, {text: conclusion, tone: 'accent'}],
  );
}

/** A step as it is read. One that is `supposed` hangs on the supposition above it. */
export type StepText = Readonly<{reason: string; conclusion: string; isSupposed: boolean; isClash: boolean}>;

export function stepTexts(steps: readonly Step[], rows: Rows, t: Messages): StepText[] {
  const parts = describeSteps(steps, rows, t);
  return shownSteps(steps).map(({index, isClash}) => ({
    reason: isImpossible(steps[index]) && !isClash ? '' : parts[index][0],
    conclusion: isClash ? t.reasoning.impossible : parts[index][1],
    isSupposed: isClash || (isSupposed(steps, index) && steps[index].kind !== 'suppose'),
    isClash,
  }));
}

/** A line for each step, with what is only supposed indented. */
export function walkthroughLines(
  deductions: readonly (readonly Step[])[],
  rows: Rows,
  t: Messages,
): string[] {
  return deductions
    .flatMap((steps) => stepTexts(steps, rows, t))
    .map((step) => (step.isSupposed ? '  ' : '') + sentences(t, step.reason, step.conclusion));
}

export function stepSentences(steps: readonly Step[], rows: Rows, t: Messages): string[] {
  return describeSteps(steps, rows, t).map(([reason, conclusion], index) =>
    sentences(t, reason, isImpossible(steps[index]) && t.reasoning.impossible, conclusion),
  );
}
