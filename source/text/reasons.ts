import {isSameData} from '../engine/arrays.js';
import {type Claim, isFact, isSameClaim} from '../engine/claims.js';
import type {Clue, Rows} from '../engine/clues.js';
import {differencesOf} from '../engine/code.js';
import {pegsOf, rightIn} from '../engine/score.js';
import {isImpossible, type Step, type StepKind} from '../engine/steps.js';
import type {Messages} from '../i18n/en/index.js';
import {claimsText} from './claims.js';

// For each kind of step, what it looks at and how what is known bears on that.

/** A step, with its rows' clues and the steps before it. */
type Told = Step & Readonly<{clues: Clue[]; length: number; earlier: readonly Step[]}>;

export function reasonOf(step: Step, earlier: readonly Step[], {rules, clues}: Rows, t: Messages): string {
  const told = {...step, clues: step.rows.map((row) => clues[row - 1]), length: rules.length, earlier};
  return reasons[step.kind](told, t);
}

const reasons: Record<StepKind, (step: Told, t: Messages) => string> = {
  right(step, t) {
    const {leads, pegs, left} = t.reasoning;
    const lead = leads.right(step.rows[0], rightIn(step.clues[0].score), step.length, isFull(step));
    if (step.premises.length === 0) return lead;
    if (isImpossible(step)) return clash(lead, step, t);
    return step.limit === 'found' ? pegs.found(lead, namesIn(step), '') : left(lead, namesIn(step));
  },
  a: (step, t) => countOfPegs('a', step, t),
  b: (step, t) => countOfPegs('b', step, t),
  'no-a-no-b'(step, t) {
    const {digit} = subjectOf(step);
    return withPremises(t.reasoning.leads.noANoB(step.rows, digit, placeOf(digit, step.clues[0])), step, t);
  },
  'no-b-twice'(step, t) {
    const {digit} = subjectOf(step);
    const places = step.clues.map((clue) => placeOf(digit, clue));
    return withPremises(t.reasoning.leads.noBTwice(step.rows, digit, places), step, t);
  },
  either({premises, conclusions, earlier}, t) {
    const options = premises.filter(({is}) => is === 'at-or-absent');
    const facts = premises.filter(({is}) => is !== 'at-or-absent');
    const isJustSaid = isSameData(options, earlier.at(-1)?.conclusions);
    const isThere = conclusions.some(({is}) => is === 'at');
    return t.reasoning.either(isJustSaid ? '' : claimsText(options, t), claimsText(facts, t), isThere);
  },
  'only-place'(step, t) {
    const {leads, since} = t.reasoning;
    const {digit} = subjectOf(step);
    const isPlaced = !isImpossible(step) && step.conclusions.at(0)?.is === 'at';
    const lead = isPlaced ? leads.onlyPlace(digit) : leads.noPlace(digit, isImpossible(step));
    return since(lead, unsaidPremises(step, t));
  },
  'only-digit'(step, t) {
    const {digit, place = 1} = subjectOf(step);
    return t.reasoning.leads.onlyDigit(isImpossible(step) ? '' : digit, place);
  },
  total(step, t) {
    const lead = t.reasoning.leads.total(step.length, step.limit, namesIn(step));
    return isImpossible(step) ? clash(lead, step, t) : lead;
  },
  'leading-zero': (step, t) => withPremises(t.reasoning.leads.leadingZero, step, t),
  compare(step, t) {
    const [earlier, later] = step.clues;
    const {dropped, added} = differencesOf(earlier.guess, later.guess);
    const change = rightIn(later.score) - rightIn(earlier.score);
    const shared = [...later.guess].filter((digit) => !added.includes(digit));
    return withPremises(t.reasoning.leads.compare(step.rows, shared, dropped, added, change), step, t);
  },
  'compare-places'(step, t) {
    const [earlier, later] = step.clues;
    const {places} = differencesOf(earlier.guess, later.guess);
    const change = pegsOf(later.score).a - pegsOf(earlier.score).a;
    return withPremises(t.reasoning.leads.comparePlaces(step.rows, places, change), step, t);
  },
  'add-up'(step, t) {
    const {leads, leaving, pegs, left} = t.reasoning;
    const {rows, count = {digits: [], count: 0}} = step;
    const held = leads.hold(rows, step.length - count.count, step.length);
    const lead = leaving(held, count, rows.length);
    if (isImpossible(step)) return clash(lead, step, t);
    // With no conclusion, the count is what the step says.
    if (step.conclusions.length === 0) return held;
    if (step.premises.length === 0) return lead;
    return step.limit === 'found' ? pegs.found(lead, namesIn(step), '') : left(lead, namesIn(step));
  },
  among(step, t) {
    const {rows, clues, count = {digits: [], count: 0}} = step;
    return withPremises(t.reasoning.leads.among(rows[0], rightIn(clues[0].score), count), step, t);
  },
  suppose: ({conclusions}, t) => t.reasoning.suppose(claimsText(conclusions, t)),
  cite: ({conclusions, rows}, t) => t.reasoning.cite(claimsText(conclusions, t), rows),
};

function countOfPegs(peg: 'a' | 'b', step: Told, t: Messages): string {
  const {
    rows,
    clues: [{guess, score}],
    digits = [],
    limit = 'found',
  } = step;
  const {leads, pegs, since, digitIn} = t.reasoning;
  const lead = leads.pegs(rows, pegsOf(score)[peg], peg.toUpperCase(), isFull(step));
  if (step.premises.length === 0) return lead;
  // Where the guess has a digit twice, the place says which.
  const names = digits.map(({digit, place = 1}) =>
    new Set(guess).size < guess.length ? digitIn(digit, place) : digit,
  );
  return since(pegs[limit](lead, names, peg.toUpperCase()), unsaidPremises(step, t));
}

/** What is in or out, or has just been said, goes without saying. A place that is taken does not. */
function unsaidPremises({kind, premises, digits = [], earlier}: Told, t: Messages): string {
  // That a digit is here or nowhere has no mark of its own in the notes, so it is soon forgotten.
  const saidFor = ({is}: Claim): Claim[] =>
    earlier.slice(is === 'at-or-absent' ? -1 : 0).flatMap(({conclusions}) => conclusions);
  const unsaid = premises.filter((claim) =>
    claim.is === 'at'
      ? !(kind === 'a' && digits.some(({digit, place}) => digit === claim.digit && place === claim.place))
      : !isFact(claim) && !saidFor(claim).some((each) => isSameClaim(each, claim)),
  );
  return claimsText(unsaid, t);
}

function withPremises(lead: string, step: Step, t: Messages): string {
  return isImpossible(step) ? clash(lead, step, t) : t.reasoning.knowing(lead, claimsText(step.premises, t));
}

function clash(lead: string, {premises}: Step, t: Messages): string {
  return t.reasoning.yet(lead, claimsText(premises, t));
}

const isFull = ({limit}: Step): boolean => limit === 'found' || limit === 'too-many';
const namesIn = ({digits = []}: Step): string[] => [...new Set(digits.map(({digit}) => digit))];
const placeOf = (digit: string, {guess}: Clue): number => guess.indexOf(digit) + 1;

function subjectOf({digits = [], conclusions}: Step): Pick<Claim, 'digit' | 'place'> {
  return digits.at(0) ?? conclusions.at(0) ?? {digit: ''};
}
