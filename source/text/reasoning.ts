// Turns deductions and advice into sentences.

import type {Claim} from '../engine/claims.js';
import type {Rules} from '../engine/rules.js';
import type {Messages} from '../i18n/en/index.js';
import type {Advice} from '../solver/advice.js';
import type {Deduction} from '../solver/deduction/deduce.js';
import type {Step} from '../solver/deduction/steps.js';
import type {GameEvent} from '../state/events.js';
import type {Paragraph} from './format.js';
import {sentences} from './format.js';

/** Each step in a sentence. The last stops short of the conclusion, which follows on its own. */
function describeDeduction(
  deduction: Deduction,
  rules: Rules,
  t: Messages,
): {reasons: string[]; conclusion: string} {
  const {steps, conclusions, proven, wrongNote} = deduction;
  const words = t.reasoning;
  const claims = claimsText(
    conclusions,
    conclusions.every(({is}) => is === conclusions[0].is) ? words.conclusions : words.claims,
    t,
  );
  const reasons = steps.map((step, index) =>
    describeStep(
      index === steps.length - 1 ? {...step, conclusions: []} : step,
      rules,
      t,
      index === steps.length - 1,
    ),
  );
  return {
    reasons: [...(wrongNote ? [words.wrongNote(wrongNote)] : []), ...reasons],
    conclusion: steps.length > 0 ? words.so(claims) : words.cite(claims, proven[0].rows),
  };
}

export function deductionText(deduction: Deduction, rules: Rules, t: Messages): string {
  const {reasons, conclusion} = describeDeduction(deduction, rules, t);
  return sentences(t, ...reasons, conclusion);
}

/** Each step with its rows, for JSON. The last one carries the conclusion. */
export function stepMessages(
  deduction: Deduction,
  rules: Rules,
  t: Messages,
): {rows: number[]; message: string}[] {
  const {reasons, conclusion} = describeDeduction({...deduction, wrongNote: undefined}, rules, t);
  return deduction.steps.map(({rows}, index) => ({
    rows,
    message: sentences(t, reasons[index], index === reasons.length - 1 && conclusion),
  }));
}

function describeStep(step: Step, rules: Rules, t: Messages, isLast: boolean): string {
  const words = t.reasoning;
  const concluded = claimsText(step.conclusions, words.claims, t);
  if (step.kind === 'suppose') return words.suppose(concluded);
  const lead = leadOf(step, rules, t);
  const given = premisesText(step, t);
  if (step.impossible) return words.impossible(lead, given);
  if (step.kind === 'count' && step.among?.count === step.right && step.premises.length === 0)
    return words.step(words.leads.countAmong(step.rows[0], step.among), '', concluded);
  if (step.kind === 'add-up' && !concluded && !isLast) {
    return words.step(
      words.leads.hold(step.rows, rules.length - step.others.count, rules.length),
      '',
      words.count(step.others),
    );
  }
  return words.step(lead, given, concluded);
}

/** What the step looks at, as the first part of its sentence. */
function leadOf(step: Step, {length}: Rules, t: Messages): string {
  const {leads} = t.reasoning;
  switch (step.kind) {
    case 'count':
      return leads.count(step.rows[0], step.right, length);
    case 'in-place':
      return leads.inPlace(step.rows, step.inPlace);
    case 'compare':
      return leads.compare(step.rows, step.dropped, step.added, step.change);
    case 'compare-places':
      return leads.comparePlaces(step.rows, step.places, step.change);
    case 'add-up': {
      const held = leads.hold(step.rows, length - step.others.count, length);
      return step.others.count > 0 ? leads.leaving(held, step.others) : held;
    }
    case 'only-place': {
      const isIn = step.premises.some(({is}) => is === 'present');
      return isIn && !step.impossible ? leads.onlyPlace(step.digit) : leads.noPlace(step.digit, isIn);
    }
    case 'only-digit':
      return step.impossible ? leads.noDigit(step.place) : leads.onlyDigit(step.place);
    default:
      return leads.total(length);
  }
}

function premisesText(step: Step, t: Messages): string {
  const words = t.reasoning;
  if (step.kind === 'only-place' || step.kind === 'only-digit') return '';
  const misplaced = step.kind === 'in-place' ? step.premises.filter(({is}) => is === 'not-at') : [];
  if (misplaced.length > 0) {
    const others = step.premises.filter((claim) => !misplaced.includes(claim));
    return words.and([
      ...clausesOf(others, words.claims),
      words.misplaced(misplaced.map(({digit}) => digit)),
    ]);
  }
  const among = step.kind === 'count' && step.among ? [words.count(step.among)] : [];
  return words.and([...among, ...clausesOf(step.premises, words.claims)]);
}

type Phrases = Messages['reasoning']['claims'];

function claimsText(claims: readonly Claim[], phrases: Phrases, t: Messages): string {
  return t.reasoning.and(clausesOf(claims, phrases));
}

/** Says together what is alike: "1 and 2 are out", "3 is not 1st or 2nd". */
function clausesOf(claims: readonly Claim[], phrases: Phrases): string[] {
  const ofKind = (kind: Claim['is']): Claim[] => claims.filter(({is}) => is === kind);
  const digitsOfKind = (kind: Claim['is']): string[] => [...new Set(ofKind(kind).map(({digit}) => digit))];
  const barred = (digit: string): number[] =>
    ofKind('not-at')
      .flatMap((claim) => (claim.digit === digit && claim.place) || [])
      .sort();
  return [
    ...ofKind('at').map(({digit, place = 1}) => phrases.at(digit, place)),
    ...(['present', 'absent'] as const).flatMap((kind) =>
      ofKind(kind).length > 0 ? phrases[kind](digitsOfKind(kind)) : [],
    ),
    ...digitsOfKind('not-at').map((digit) => phrases.notAt(digit, barred(digit))),
  ];
}

/** `invitation` follows a guess that Enter would play. */
export function hintParagraphs(
  event: Extract<GameEvent, {type: 'deduced' | 'advised' | 'suggested'}>,
  rules: Rules,
  t: Messages,
  invitation?: string,
): Paragraph[] {
  if (event.type === 'deduced') {
    const {reasons, conclusion} = describeDeduction(event.deduction, rules, t);
    return [...reasons.map((text) => ({text})), {text: conclusion, tone: 'accent'}];
  }
  const {advice, count, numbers = []} = event;
  return [
    {text: count ? t.reasoning.known(t.reasoning.count(count)) : ''},
    {text: sentences(t, claimOf(advice, t), invitation), tone: 'accent'},
    {text: numbers.length > 1 ? t.stillPossible(numbers) : meritOf(advice, t)},
  ];
}

function claimOf({guess, exact, found, split: {possible}}: Advice, t: Messages): string {
  if (possible === 1) return t.advice.onlyOne(guess);
  if (found === undefined) return exact ? t.advice.best(guess) : t.advice.estimate(guess);
  return found === possible ? t.advice.sure(guess) : t.advice.unsure(guess, found, possible);
}

function meritOf({probe, tests, found, split: {possible, groups, largest}}: Advice, t: Messages): string {
  return sentences(
    t,
    probe && t.advice.probe(tests),
    possible > 1 && found !== 1 && t.advice.split(possible, groups, largest),
  );
}
