// Turns hints into sentences.

import type {Deduction} from '../coach/deduction/deduce.js';
import type {Messages} from '../i18n/en/index.js';
import type {Advice} from '../solver/advice.js';
import type {GameEvent} from '../state/events.js';
import {joined, type Paragraph, sentences} from './format.js';
import {stepParagraphs, walkthroughLines} from './reasoning.js';
import type {Rows} from './reasons.js';
export type HintEvent = Extract<GameEvent, {type: 'deduced' | 'advised' | 'suggested'}>;

/** `invitation` follows a guess that Enter would play. */
export function hintParagraphs(event: HintEvent, rows: Rows, t: Messages, invitation?: string): Paragraph[] {
  if (event.type === 'deduced')
    return [
      {text: wrongNotesText(event.deduction, t), tone: 'alarm'},
      ...stepParagraphs(event.deduction.steps, rows, t),
    ];
  const {advice, steps = [], numbers = [], isFirst} = event;
  const {guess, exact, isSafer, possible} = advice;
  const isBest = exact && !isSafer && possible > 1;
  return [
    {text: joined(t, stepParagraphs(steps, rows, t))},
    {text: sentences(t, (isBest ? t.advice.tryBest : t.advice.try)(guess), invitation), tone: 'accent'},
    {
      text: sentences(
        t,
        numbers.length > 1 && t.stillPossible(numbers),
        meritOf(advice, t),
        promiseOf(advice, isFirst, t),
      ),
    },
  ];
}

export function wrongNotesText({wrongNotes}: Deduction, t: Messages): string {
  return wrongNotes.length > 0
    ? t.reasoning.wrongNotes([...new Set(wrongNotes.map(({digit}) => digit))])
    : '';
}

export function deductionLines(deduction: Deduction, rows: Rows, t: Messages): string[] {
  return [wrongNotesText(deduction, t), ...walkthroughLines([deduction.steps], rows, t)].filter(Boolean);
}

/** Why the guess is good. A search prefers a number that fits, so a proven test beats them all. */
function meritOf(
  {isTest, exact, isSafer, found, possible, groups: [{size: largest}]}: Advice,
  t: Messages,
): string {
  if (possible === 1) return t.advice.onlyOne;
  if (found === 1) return '';
  return isTest
    ? sentences(t, t.advice.test(exact && !isSafer), t.advice.leaves(possible, largest))
    : t.advice.fits(possible, largest);
}

/** A certain win is said with a game's first guess, and again where the turns decide it. */
function promiseOf(
  {exact, certain, isSafer, found, possible}: Advice,
  isFirst: boolean,
  t: Messages,
): string {
  if (possible === 1) return '';
  if (found !== undefined && !certain) return t.advice.unsure(found, possible);
  return sentences(t, !exact && t.advice.estimate, certain && (isFirst || isSafer) && t.advice.sure);
}
