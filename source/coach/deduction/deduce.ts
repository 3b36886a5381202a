// What a hint says.

import {isSameData} from '../../engine/arrays.js';
import {type Claim, type Fact, isFact} from '../../engine/claims.js';
import type {Clue} from '../../engine/clues.js';
import type {Rules} from '../../engine/rules.js';
import {provenBy, type Step} from '../../engine/steps.js';
import {cite, type Evidence, easiestFor, evidenceOf, newsTo, rowsNeeded} from './evidence.js';
import {type Literal, literalOf, opposite} from './grid.js';
import {Reasoner} from './reasoner.js';
import {isSeenAtOnce} from './sums.js';
import {nextSteps} from './work-through.js';
export type Deduction = Readonly<{
  steps: Step[];
  /** The facts that are new, the last step's first. Each has rows that prove it alone, with none to spare. */
  facts: (Fact & Readonly<{rows: number[]}>)[];
  /** The player's notes that the rows refute. */
  wrongNotes: Claim[];
  /** Asking for more would give something. */
  hasMore: boolean;
}>;

/** The steps that the player has been told, and what is in the notes, rightly or not. */
export type Beliefs = Readonly<{told: readonly Step[]; noted: readonly Claim[]}>;

/** A `fact` is the most helpful one. `more` goes on to crosses and counts, and a `step` is the next of a puzzle. */
export type Wish = 'fact' | 'more' | 'step';

/** An easy road may be this many steps long before a shortcut of a higher level is taken, and a shortcut this many. */
const longest = {easy: 4, shortcut: 2};
/** The most effort that a supposition may take. */
const suppositionLimit = 20;

/** Something that the clues prove and the player does not know yet. Wrong notes are only named: refuting one may take the whole puzzle. */
export function deduce(
  rules: Rules,
  clues: readonly Clue[],
  {told, noted}: Beliefs,
  wish: Wish = 'fact',
): Deduction | undefined {
  if (clues.length === 0) return undefined;
  const evidence = evidenceOf(rules, clues);
  const truths = newsTo(evidence, evidence.byRules);
  const truthThat = (wanted: Literal): Claim[] => truths.filter((claim) => literalOf(claim) === wanted);
  // A player's note may be only a guess, so a step relies on it only if the rows prove it.
  const known = [...evidence.byRules, ...provenBy(told), ...noted.map(literalOf).flatMap(truthThat)];

  const wrongNotes = noted.filter((note) => truthThat(opposite(literalOf(note))).length > 0);

  // While several numbers are left, building one helps more than long reasoning does.
  const isPatient = wish === 'more' || evidence.possible === 1;
  const main = wish === 'step' ? nextSteps(evidence, known) : factSteps(evidence, known, isPatient);
  const wantsMore = wish === 'more' || wrongNotes.length > 0;
  const steps =
    main ??
    (wantsMore ? (crossSteps(evidence, known, isPatient) ?? countSteps(evidence, told)) : undefined) ??
    [];
  if (steps.length === 0 && wrongNotes.length === 0) return undefined;

  const facts = [...new Set([...(steps.at(-1)?.conclusions ?? []), ...provenBy(steps)].filter(isFact))];
  const isAllSaid = newsTo(evidence, [...known, ...provenBy(steps)]).length === 0;
  const hasMore = !isAllSaid || countSteps(evidence, [...told, ...steps]) !== undefined;
  return {
    steps,
    wrongNotes,
    hasMore,
    facts: facts.map((fact) => ({...fact, rows: rowsNeeded(evidence, fact)})),
  };
}

/** What the rows say at a glance, and then the plainest thing that takes some thought. Only a patient reader gets a supposition, or bare rows. */
function factSteps(evidence: Evidence, before: readonly Claim[], isPatient: boolean): Step[] | undefined {
  const glances = stepsAtOnce(evidence, before, isFact);
  const known = [...before, ...provenBy(glances)];
  const facts = newsTo(evidence, known).filter(isFact);
  // Once the digits are known, places matter most.
  const digitsIn = new Set(known.filter(({is}) => is === 'present' || is === 'at').map(({digit}) => digit));
  const places = digitsIn.size === evidence.rules.length ? facts.filter(({is}) => is === 'at') : [];
  const steps = derive(evidence, known, places) ?? (isPatient ? explain : derive)(evidence, known, facts);
  if (steps || glances.length > 0) return [...glances, ...(steps ?? [])];
  return isPatient && facts.length > 0 ? cite(evidence, facts[0]) : undefined;
}

function crossSteps(evidence: Evidence, known: readonly Claim[], isPatient: boolean): Step[] | undefined {
  const crosses = newsTo(evidence, known);
  if (crosses.length === 0) return undefined;
  const glances = stepsAtOnce(evidence, known, (claim) => !isFact(claim)).slice(0, longest.easy);
  if (glances.length > 0) return glances;
  return isPatient
    ? (explain(evidence, known, crosses) ?? cite(evidence, crosses[0]))
    : derive(evidence, known, crosses);
}

/** The smallest group of digits whose count is known, though none of them is settled, unless it has been told. */
function countSteps({sums, truths}: Evidence, told: readonly Step[]): Step[] | undefined {
  const isOpen = (digit: string): boolean => !truths.some((claim) => isFact(claim) && claim.digit === digit);
  const groups = sums.filter(({kind, count}) => kind === 'add-up' && count?.digits.every(isOpen));
  const fewest = Math.min(...groups.map(({terms}) => terms.length));
  const group = groups.find(
    ({terms, count}) =>
      terms.length === fewest && !told.some((step) => isSameData(step.count?.digits, count?.digits)),
  );
  return group && [{kind: 'add-up', rows: group.rows, count: group.count, premises: [], conclusions: []}];
}

/** A step for each row that shows, all by itself, something new of the wanted sort. */
function stepsAtOnce(
  evidence: Evidence,
  before: readonly Claim[],
  isWanted: (claim: Claim) => boolean,
): Step[] {
  const steps: Step[] = [];
  for (const sum of evidence.sums.filter(isSeenAtOnce)) {
    const known = [...before, ...provenBy(steps)];
    steps.push(
      ...(derive({...evidence, sums: [sum]}, known, newsTo(evidence, known).filter(isWanted)) ?? []),
    );
  }
  return steps;
}

/** The plainest way to any of the targets that needs no supposing. */
function derive(
  {rules, sums}: Evidence,
  known: readonly Claim[],
  targets: readonly Claim[],
): Step[] | undefined {
  const stepsAt = (level: 'easy' | 'normal'): Step[] | undefined => {
    const reasoner = new Reasoner(rules, sums, known);
    reasoner.advance(level);
    const last = easiestFor(reasoner, targets);
    return last && reasoner.stepsTo(last);
  };
  const easy = stepsAt('easy');
  if (easy && easy.length <= longest.easy) return easy;
  const normal = stepsAt('normal');
  return !easy || (normal && normal.length <= longest.shortcut) ? normal : easy;
}

/** As `derive`, or else by the shortest supposition. */
function explain(evidence: Evidence, known: readonly Claim[], targets: readonly Claim[]): Step[] | undefined {
  const derived = derive(evidence, known, targets);
  if (derived) return derived;
  const reasoner = new Reasoner(evidence.rules, evidence.sums, known);
  reasoner.advance('normal');
  const refutations = targets.flatMap((target) => {
    const trial = reasoner.afterRefuting(target, suppositionLimit);
    const last = trial?.stepFor(target);
    return trial && last ? [trial.stepsTo(last)] : [];
  });
  return refutations.sort((one, other) => one.length - other.length).at(0);
}
