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
  const {advice, steps = [], numbers = [], isFirst} = event;
  const {guess, exact, isSafer, split} = advice;
  const isBest = exact && !isSafer && split.possible > 1;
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

/** Why the guess is good. A search prefers a number that fits, so a proven test beats them all. */
function meritOf({isTest, exact, isSafer, found, split: {possible, largest}}: Advice, t: Messages): string {
  if (possible === 1) return t.advice.onlyOne;
  if (found === 1) return '';
  return isTest
    ? sentences(t, t.advice.test(exact && !isSafer), t.advice.leaves(possible, largest))
    : t.advice.fits(possible, largest);
}

/** A certain win is said with a game's first guess, and again where the turns decide it. */
function promiseOf(
  {exact, certain, isSafer, found, split: {possible}}: Advice,
  isFirst: boolean,
  t: Messages,
): string {
  if (possible === 1) return '';
  if (found !== undefined && !certain) return t.advice.unsure(found, possible);
  return sentences(t, !exact && t.advice.estimate, certain && (isFirst || isSafer) && t.advice.sure);
}
