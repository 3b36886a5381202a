// Turns hints into sentences.

import {keptOf} from '../coach/build.js';
import type {Deduction} from '../coach/deduction/deduce.js';
import type {GuessHint} from '../coach/guess-hint.js';
import type {Rows} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import type {Messages} from '../i18n/en/index.js';
import type {Advice} from '../solver/advice.js';
import type {GameEvent, GivenHint} from '../state/events.js';
import {draftsOf, takesBox} from '../state/hint-in-hand.js';
import {buildStepText, draftLine} from './build.js';
import {joined, type Paragraph, sentences} from './format.js';
import {stepParagraphs, walkthroughLines} from './reasoning.js';
export type HintEvent = Extract<GameEvent, {type: 'deduced' | 'advised' | 'suggested'}>;

/** `invitation` follows a guess that Enter would play. */
export function hintParagraphs(event: HintEvent, rows: Rows, t: Messages, invitation?: string): Paragraph[] {
  if (event.type === 'deduced')
    return [
      {text: wrongNotesText(event.deduction, t), tone: 'alarm'},
      ...stepParagraphs(event.deduction.steps, rows, t),
    ];
  return event.type === 'advised' && takesBox(event)
    ? guessHintSteps(event, rows, t).flat()
    : adviceParagraphs(event.advice, event, rows, t, invitation);
}

function adviceParagraphs(
  advice: Advice,
  {isFirst, numbers = [], fit}: Readonly<{isFirst: boolean; numbers?: Code[]; fit?: Advice}>,
  {clues}: Rows,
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
        clues.length > 0 && meritOf(advice, t),
        fit &&
          fit.groups[0].size > advice.groups[0].size &&
          t.advice.fitLeaves(fit.guess, fit.groups[0].size),
        promiseOf(advice, isFirst, t),
      ),
    },
  ];
}

/** What is said at each step of a guess hint. With a `backKey`, it says what the keys do. */
export function guessHintSteps(hint: GivenHint, rows: Rows, t: Messages, backKey?: string): Paragraph[][] {
  const {advice, build} = hint;
  const invitation = backKey && t.enterPlays;
  const steps: Paragraph[][] = build?.length ? build.map((step) => [{text: buildStepText(step, t)}]) : [[]];
  steps[0].unshift(...draftNews(hint, t, backKey));
  steps[steps.length - 1].push(
    ...(build ? builtParagraphs(hint, t, invitation) : adviceParagraphs(advice, hint, rows, t, invitation)),
  );
  return steps;
}

/** What a hint says of the player's draft, unless its first step does. */
function draftNews({own, risk, build}: GuessHint, t: Messages, backKey?: string): Paragraph[] {
  if (own && risk?.isSetAside)
    return [
      {
        text:
          keptOf(own.draft, risk.risky) === own.draft
            ? t.build.setAside(risk.risky)
            : t.build.offTrack(own.draft),
        tone: 'strong',
      },
      {text: backKey ? t.build.backToOwn(backKey) : '', tone: 'dim'},
    ];
  const goesOn = own && own.kept === own.draft && /\d/.test(own.draft) && build?.length;
  return goesOn ? [{text: t.build.onTrack(own.draft), tone: 'strong'}] : [];
}

/** Beside the last step. Of a number that the draft led to, only what is known is claimed. */
function builtParagraphs(
  {advice, build, better, own, risk, isFirst}: GivenHint,
  t: Messages,
  invitation?: string,
): Paragraph[] {
  const promise = promiseOf({...advice, exact: advice.exact || own !== undefined}, isFirst, t);
  return [
    {text: sentences(t, t.build[build?.length ? 'built' : 'done'](advice.guess), invitation), tone: 'accent'},
    {
      text:
        risk && !risk.isSetAside
          ? t.build.safer(risk.safer)
          : advice.possible === 1
            ? t.advice.onlyOne
            : promise,
    },
    {
      text: better
        ? t.build.better(advice.groups[0].size, advice.possible, better.guess, better.groups[0].size)
        : '',
    },
  ];
}

/** For line mode: each step of a build beside its draft. */
export function guessHintLines(hint: GivenHint, rows: Rows, t: Messages): string[] {
  const drafts = draftsOf(hint);
  return guessHintSteps(hint, rows, t).map((step, index) => draftLine(drafts[index], joined(t, step), t));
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
