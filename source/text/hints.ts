// Turns hints into sentences.

import type {Deduction} from '../coach/deduction/deduce.js';
import {thresholds} from '../coach/verdict.js';
import type {Rows} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import type {Messages} from '../i18n/en/index.js';
import type {Advice} from '../solver/advice.js';
import type {GameEvent, GivenHint} from '../state/events.js';
import {draftsOf} from '../state/stepping.js';
import {buildStepText} from './build.js';
import {formatGuesses, joined, type Paragraph, sentences} from './format.js';
import {stepParagraphs, walkthroughLines} from './reasoning.js';
export type HintEvent = Extract<GameEvent, {type: 'deduced' | 'advised' | 'suggested'}>;

/** `invitation` follows a guess that Enter would play. */
export function hintParagraphs(event: HintEvent, rows: Rows, t: Messages, invitation?: string): Paragraph[] {
  if (event.type === 'deduced')
    return [
      {text: wrongNotesText(event.deduction, t), tone: 'alarm'},
      ...stepParagraphs(event.deduction.steps, rows, t),
    ];
  if (event.type === 'suggested') return adviceParagraphs(event.advice, event, t, invitation);
  return event.fits ? guessHintSteps(event, t).flat() : adviceParagraphs(event.best, event, t, invitation);
}

function adviceParagraphs(
  advice: Advice,
  {isFirst, numbers = []}: Readonly<{isFirst: boolean; numbers?: Code[]}>,
  t: Messages,
  invitation?: string,
): Paragraph[] {
  const {guess, exact, isSafer, possible} = advice;
  const isBest = exact && !isSafer && possible > 1;
  return [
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

/** What is said at each step of a hint that builds a number. With a `backKey`, it says what the keys do. */
export function guessHintSteps(
  {best, fits, isFirst, isFirstBuild}: GivenHint,
  t: Messages,
  backKey?: string,
): Paragraph[][] {
  if (!fits) return [];
  const firstPick = fits.build.find(({kind}) => kind !== 'take-back');
  const built: Paragraph[] = [
    {text: sentences(t, t.build.done(fits.guess), backKey && t.enterPlays), tone: 'accent'},
    {text: promiseOf(fits, isFirst, t)},
  ];
  const steps = fits.build.map((step): Paragraph[] => [
    {text: buildStepText(step, t)},
    {text: isFirstBuild && step === firstPick ? t.build.picksOnly : '', tone: 'dim'},
    ...(step.draft === fits.guess ? built : []),
  ]);
  return best.probe
    ? [
        ...steps,
        [
          {text: testText(best, fits, t)},
          {text: backKey ? t.build.enterOrBack(best.guess, fits.guess, backKey) : '', tone: 'accent'},
        ],
      ]
    : steps;
}

/** What the best guess gains on the best that fits, where that is known. */
function testText(test: Advice, fit: Advice, t: Messages): string {
  const isKnown = test.total && fit.total && !test.isSafer && !fit.isSafer;
  const gain = isKnown ? (Number(fit.total) - Number(test.total)) / test.possible : 0;
  if (gain <= 0)
    return sentences(
      t,
      t.build.orTest(test.guess),
      t.advice.leaves(test.possible, test.groups[0].size),
      t.build.gainUnknown,
    );
  return t.build.testGains(
    test.guess,
    fit.guess,
    gain < 0.005 ? undefined : formatGuesses(gain),
    gain < thresholds.good,
  );
}

/** For line mode: each step of a build beside its draft. */
export function guessHintLines(hint: GivenHint, t: Messages): string[] {
  const drafts = draftsOf(hint);
  return guessHintSteps(hint, t).map((step, index) => `${drafts[index]}  ${joined(t, step)}`);
}

export function wrongNotesText({wrongNotes}: Deduction, t: Messages): string {
  return wrongNotes.length > 0
    ? t.reasoning.wrongNotes([...new Set(wrongNotes.map(({digit}) => digit))])
    : '';
}

export function deductionLines(deduction: Deduction, rows: Rows, t: Messages): string[] {
  return [wrongNotesText(deduction, t), ...walkthroughLines([deduction.steps], rows, t)].filter(Boolean);
}

/** Why the guess is good. A search prefers a number that fits, so a proven test does better than them all. */
function meritOf(
  {probe, exact, isSafer, found, possible, groups: [{size: largest}]}: Advice,
  t: Messages,
): string {
  if (possible === 1) return t.advice.onlyOne;
  if (found === 1) return '';
  return probe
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
