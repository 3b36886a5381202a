// Rows that only one number fits, from the first step to the answer.

import {type Claim, isFact} from '../../engine/claims.js';
import {type Difficulty, provenBy, type Step} from '../../engine/steps.js';
import {cite, type Evidence, easiestFor, newsTo} from './evidence.js';
import {Reasoner} from './reasoner.js';

/** A supposition is followed this far, in effort: first for a short one, then for any that can still be read. */
const suppositionLimits = [12, 20, 40];

const placesOf = ({truths}: Evidence): Claim[] => truths.filter(({is}) => is === 'at');

/** The lowest level at which the whole number can be found without supposing, if there is one. */
export function levelWithoutSupposing(evidence: Evidence): Difficulty | undefined {
  const reasoner = new Reasoner(evidence.rules, evidence.sums, evidence.byRules);
  return (['easy', 'normal'] as const).find((level) => {
    reasoner.advance(level);
    return placesOf(evidence).every((claim) => reasoner.knows(claim));
  });
}

/** The way to the next fact, at the lowest level that gives one. Nothing once every place is known. */
export function nextSteps(evidence: Evidence, known: readonly Claim[]): Step[] | undefined {
  const facts = newsTo(evidence, known).filter(isFact);
  const places = facts.filter(({is}) => is === 'at');
  if (places.length === 0) return undefined;

  let reasoner: Reasoner | undefined = new Reasoner(evidence.rules, evidence.sums, known);
  reasoner.advance('easy');
  let last = easiestFor(reasoner, onTheWay(reasoner, facts, places));
  while (reasoner && !last) {
    reasoner.advance('normal');
    last = easiestFor(reasoner, facts);
    if (!last) reasoner = bestSupposition(reasoner, evidence);
  }
  return reasoner && last ? reasoner.stepsTo(last) : cite(evidence, places[0]);
}

/** With the end in sight, a fact that does not lead there is left out, unless a row shows it at once. */
function onTheWay(reasoner: Reasoner, facts: Claim[], places: Claim[]): Claim[] {
  const ends = places.map((claim) => reasoner.stepFor(claim));
  if (!ends.every((end) => end !== undefined)) return facts;
  return facts.filter((fact) => {
    const step = reasoner.stepFor(fact);
    return step && (step.cost <= 1 || ends.some((end) => end === step || end.needs.has(step)));
  });
}

/** The one that settles most for its length. */
function bestSupposition(reasoner: Reasoner, {truths}: Evidence): Reasoner | undefined {
  const open = truths.filter((claim) => !reasoner.knows(claim));
  for (const limit of suppositionLimits) {
    const trials = open.flatMap((claim) => {
      const trial = reasoner.afterRefuting(claim, limit);
      trial?.advance('normal');
      const settled = open.filter((each) => trial?.knows(each)).length;
      return trial ? {trial, worth: settled / (trial.stepFor(claim)?.cost ?? 1) ** 2} : [];
    });
    if (trials.length > 0)
      return trials.reduce((best, each) => (each.worth > best.worth ? each : best)).trial;
  }
  return undefined;
}

/** One deduction after another, until every place is known. */
export function workThrough(evidence: Evidence): Step[][] {
  return [...deductionsOf(evidence)];
}

/** The same, for a caller that may have seen enough before the end. */
export function* deductionsOf(evidence: Evidence): Generator<Step[]> {
  const known = [...evidence.byRules];
  for (let steps = nextSteps(evidence, known); steps; steps = nextSteps(evidence, known)) {
    yield steps;
    known.push(...provenBy(steps));
  }
}

export function isExplained(walkthrough: readonly Step[][]): boolean {
  return walkthrough.flat().every(({kind}) => kind !== 'cite');
}
