// Turns steps of reasoning into sentences.

import {isSameData} from '../engine/arrays.js';
import {type Claim, isFact, isSameClaim} from '../engine/claims.js';
import type {Clue} from '../engine/clues.js';
import {differencesOf} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import {pegsOf, rightIn} from '../engine/score.js';
import {isImpossible, isSupposed, type Step} from '../engine/steps.js';
import type {Messages} from '../i18n/en/index.js';
import {type Paragraph, sentences} from './format.js';
/** What the steps are about. */
export type Rows = Readonly<{rules: Rules; clues: readonly Clue[]}>;

/** A sentence lists this many digits at most. */
const mostListed = 4;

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
    if (step.kind === 'suppose') return [words.suppose(claims), ''];
    if (step.kind === 'cite') return ['', words.cite(claims, step.rows)];

    const reason = reasonOf(step, steps.slice(0, index), rows, t);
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
export function wayLines(deductions: readonly Step[][], rows: Rows, t: Messages): string[] {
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

/** What the step looks at, and how what is known bears on that. */
function reasonOf(step: Step, earlier: readonly Step[], rows: Rows, t: Messages): string {
  const {kind, limit, premises, digits = []} = step;
  const words = t.reasoning;
  const lead = leadOf(step, rows, t);
  const given = (claims: readonly Claim[]): string => claimsText(claims, t);
  // What is in or out, or has just been said, goes without saying. A place that is taken does not.
  const told = earlier.flatMap(({conclusions}) => conclusions);
  const unsaid = premises.filter((claim) =>
    claim.is === 'at'
      ? !(kind === 'a' && digits.some(({digit, place}) => digit === claim.digit && place === claim.place))
      : !isFact(claim) && !told.some((each) => isSameClaim(each, claim)),
  );

  if (kind === 'either') {
    const [options, facts] = [true, false].map((isOption) =>
      premises.filter(({is}) => (is === 'at-or-absent') === isOption),
    );
    const isJustSaid = isSameData(options, earlier.at(-1)?.conclusions);
    return words.either(
      isJustSaid ? '' : given(options),
      given(facts),
      step.conclusions.some(({is}) => is === 'at'),
    );
  }
  if (kind === 'only-place') return words.since(lead, given(unsaid));
  const isAllLeft = kind === 'add-up' && limit === 'left';
  if (kind === 'only-digit' || (premises.length === 0 && !isAllLeft)) return lead;
  if (kind === 'a' || kind === 'b') {
    // Where the guess has a digit twice, the place says which.
    const {guess} = rows.clues[step.rows[0] - 1];
    const names = digits.map(({digit, place = 1}) =>
      new Set(guess).size < guess.length ? words.digitIn(digit, place) : digit,
    );
    return words.since(words.pegs[limit ?? 'found'](lead, names, kind.toUpperCase()), given(unsaid));
  }
  if (limit === 'too-many' || limit === 'too-few')
    return words.yet(
      kind === 'add-up' && step.count?.count ? words.leaving(lead, step.count.count) : lead,
      premises.length > mostListed ? words[limit] : given(premises),
    );
  const names = [...new Set(digits.map(({digit}) => digit))];
  if (kind === 'right')
    return limit === 'found' ? words.pegs.found(lead, names, '') : words.left(lead, names);
  if (kind === 'add-up') return names.length > 0 ? words.rest(lead, names, limit === 'found') : lead;
  return kind === 'total' ? lead : words.knowing(lead, given(premises));
}

function leadOf(
  {kind, rows, limit, digits = [], conclusions, count}: Step,
  {rules, clues}: Rows,
  t: Messages,
): string {
  const {leads} = t.reasoning;
  const {length} = rules;
  const [first, second] = rows.map((row) => clues[row - 1]);
  const {digit = '', place = 1} = digits.at(0) ?? conclusions.at(0) ?? {};
  const isOnly = limit === 'found' || limit === 'too-many';
  const placeIn = ({guess}: Clue): number => guess.indexOf(digit) + 1;
  switch (kind) {
    case 'right':
      return leads.right(rows[0], rightIn(first.score), length, isOnly);
    case 'a':
    case 'b':
      return leads.pegs(rows, pegsOf(first.score)[kind], kind.toUpperCase(), isOnly);
    case 'no-a-no-b':
      return leads.noANoB(rows, digit, placeIn(first));
    case 'no-b-twice':
      return leads.noBTwice(rows, digit, [first, second].map(placeIn));
    case 'compare': {
      const {dropped, added} = differencesOf(first.guess, second.guess);
      return leads.compare(rows, dropped, added, rightIn(second.score) - rightIn(first.score));
    }
    case 'compare-places':
      return leads.comparePlaces(
        rows,
        differencesOf(first.guess, second.guess).places,
        pegsOf(second.score).a - pegsOf(first.score).a,
      );
    case 'add-up':
      return leads.hold(rows, length - (count?.count ?? 0), length);
    case 'among':
      return count ? leads.among(rows[0], rightIn(first.score), count) : '';
    case 'only-place':
      return limit === 'too-few'
        ? leads.noPlace(digit, true)
        : conclusions.at(0)?.is === 'at'
          ? leads.onlyPlace(digit)
          : leads.noPlace(digit, false);
    case 'only-digit':
      return leads.onlyDigit(limit === 'too-few' ? '' : digit, place);
    case 'total':
      return leads.total(length, limit);
    case 'leading-zero':
      return leads.leadingZero;
    default:
      return '';
  }
}

/** Says together what is alike: "1 and 2 are out", "3 is not 1st or 2nd", "4 and 5 are not 3rd". */
function claimsText(claims: readonly Claim[], t: Messages): string {
  const phrases = t.reasoning.claims;
  const ofKind = (kind: Claim['is']): Claim[] => claims.filter(({is}) => is === kind);
  const digitsOf = (some: Claim[]): string[] => [...new Set(some.map(({digit}) => digit))];
  const crosses = ofKind('not-at');
  const placesOf = (digit: string): number[] =>
    crosses.flatMap((claim) => (claim.digit === digit && claim.place) || []).sort();
  const alike = (digit: string): string[] =>
    digitsOf(crosses).filter((other) => `${placesOf(other)}` === `${placesOf(digit)}`);
  return t.reasoning.and([
    ...(['present', 'absent'] as const).flatMap((kind) =>
      ofKind(kind).length > 0 ? phrases[kind](digitsOf(ofKind(kind))) : [],
    ),
    ...ofKind('at').map(({digit, place = 1}) => phrases.at(digit, place)),
    ...new Set(digitsOf(crosses).map((digit) => phrases.notAt(alike(digit), placesOf(digit)))),
    ...ofKind('at-or-absent').map(({digit, place = 1}) => phrases.atOrAbsent(digit, place)),
  ]);
}
