// Turns hints into sentences.

import type {Messages} from '../i18n/en/index.js';
import type {Advice} from '../solver/advice.js';
import type {GameEvent} from '../state/events.js';
import {joined, type Paragraph, sentences} from './format.js';
import {stepParagraphs} from './reasoning.js';
import type {Rows} from './reasons.js';
export type HintEvent = Extract<GameEvent, {type: 'deduced' | 'advised' | 'suggested'}>;

/** `invitation` follows a guess that Enter would play. */
export function hintParagraphs(event: HintEvent, rows: Rows, t: Messages, invitation?: string): Paragraph[] {
  if (event.type === 'deduced') {
    const {steps, wrongNote} = event.deduction;
    return [{text: wrongNote ? t.reasoning.wrongNote(wrongNote) : ''}, ...stepParagraphs(steps, rows, t)];
  }
  const {advice, steps = [], numbers = []} = event;
  return [
    {text: joined(t, stepParagraphs(steps, rows, t))},
    {text: sentences(t, t.advice.try(advice.guess), invitation), tone: 'accent'},
    {
      text: sentences(
        t,
        numbers.length > 1 ? t.stillPossible(numbers) : meritOf(advice, t),
        promiseOf(advice, t),
      ),
    },
  ];
}

/** Why the guess is good. */
function meritOf({isTest, tests, found, split: {possible, largest}}: Advice, t: Messages): string {
  if (possible === 1) return '';
  return sentences(
    t,
    isTest ? t.advice.test(tests) : t.advice.fits,
    found !== 1 && t.advice.leaves(possible, largest),
  );
}

/** How much is known about it. */
function promiseOf({exact, certain, isSafer, found, split: {possible}}: Advice, t: Messages): string {
  if (possible === 1) return t.advice.onlyOne;
  if (found !== undefined) return certain ? t.advice.sure : t.advice.unsure(found, possible);
  return sentences(t, !isSafer && (exact ? t.advice.best : t.advice.estimate), certain && t.advice.sure);
}
