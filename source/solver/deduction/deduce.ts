import {allFacts, type Claim, implies, isFact, isTrueOf, negate, proves} from '../../engine/claims.js';
import {type Clue, type Row, sift} from '../../engine/clues.js';
import type {Packed} from '../../engine/code.js';
import type {Rules} from '../../engine/rules.js';
import {pegsOf} from '../../engine/score.js';
import {Reasoner} from './reasoner.js';
import type {Count, Step} from './steps.js';
import {addedUp} from './sums.js';

export type Deduction = Readonly<{
  /** In order; none if no short reasoning was found. */
  steps: Step[];
  /** What the reasoning is for. */
  conclusions: Claim[];
  /** All that is new: the conclusions, and then what was proven on the way. Each has rows that prove it alone, with none to spare. */
  proven: (Claim & Readonly<{rows: number[]}>)[];
  /** The digit whose note this refutes. */
  wrongNote?: string;
}>;

/** What the player has been told by hints, and has noted, rightly or not. */
export type Beliefs = Readonly<{told: readonly Claim[]; noted: readonly Claim[]}>;

type Position = Readonly<{rules: Rules; secrets: Packed[]; rows: Row[]}>;
type Proof = Pick<Deduction, 'steps' | 'conclusions'>;

/** Reasoning of up to `short` steps is preferred, and beyond `most` it is left out. */
const stepLimits = {short: 4, most: 6};
/** A longer game is reasoned about from the latest rows that told something. */
const mostRows = 12;
/** How much each kind of claim helps a player. */
const worth: Record<Claim['is'], number> = {at: 5, present: 3, absent: 1, 'not-at': 0};

function positionOf(rules: Rules, clues: readonly Clue[]): Position {
  const {fits, telling} = sift(rules, clues);
  const rows = clues.length > mostRows ? telling : clues.map((clue, index) => ({...clue, row: index + 1}));
  return {rules, secrets: fits, rows};
}

/** The most helpful thing that the clues prove and the player does not know yet. A wrong note comes first. */
export function deduce(rules: Rules, clues: readonly Clue[], beliefs: Beliefs): Deduction | undefined {
  return clues.length > 0 ? deduceIn(positionOf(rules, clues), beliefs) : undefined;
}

function deduceIn(position: Position, {told, noted}: Beliefs): Deduction | undefined {
  const {rules, rows} = position;
  const provable = allFacts(rules).filter((fact) => holds(position, fact));
  const given = provable.filter((fact) => proves(rules, [], fact));
  // A hunch is never a premise.
  const known = [...given, ...[...told, ...noted].filter((claim) => holds(position, claim))];

  const corrections = noted
    .map(negate)
    .filter((claim) => holds(position, claim) && !proves(rules, [], claim));
  if (corrections.length > 0) {
    const [first] = corrections;
    const stronger = provable.find(
      ({digit, is}) => first.is === 'not-at' && digit === first.digit && is === 'absent',
    );
    return {...explain(position, known, [stronger ?? first]), wrongNote: first.digit};
  }

  const fresh = provable.filter((fact) => !known.some((claim) => implies(claim, fact)));
  const digitsIn = new Set(known.filter(({is}) => is === 'present' || is === 'at').map(({digit}) => digit));
  const knowsDigits =
    digitsIn.size === rules.length ||
    rows.some(({score}) => pegsOf(score).a + pegsOf(score).b === rules.length);
  const places = fresh.filter(({is}) => is === 'at');
  const targets = knowsDigits && places.length > 0 ? places : fresh;
  return targets.length > 0 ? explain(position, known, targets) : undefined;
}

/** The best reasoning for any of the targets, all of which hold. */
function explain(position: Position, known: readonly Claim[], targets: readonly Claim[]): Deduction {
  const reasoner = new Reasoner(position.rules, position.rows.slice(-mostRows), known);
  const direct = targets.flatMap((target): Proof[] => {
    const steps = reasoner.prove(target);
    const settled =
      steps?.at(-1)?.conclusions.filter((claim) => isFact(claim) || implies(claim, target)) ?? [];
    return steps && settled.some((claim) => implies(claim, target)) ? [{steps, conclusions: settled}] : [];
  });
  const isShort = ({steps}: Proof): boolean => steps.length <= stepLimits.short;
  const supposed = direct.some(isShort)
    ? []
    : targets.map((target) => ({steps: reasoner.refuteOpposite(target) ?? [], conclusions: [target]}));
  const proofs = [...direct, ...supposed].filter(
    ({steps}) => steps.length > 0 && steps.length <= stepLimits.most,
  );
  const value = ({steps, conclusions}: Proof): number =>
    conclusions.reduce((sum, {is}) => sum + worth[is], 0) / steps.length;
  const [best = {steps: [], conclusions: [targets[0]]}] = proofs.sort(
    (one, other) => Number(isShort(other)) - Number(isShort(one)) || value(other) - value(one),
  );

  const supposition = best.steps.findIndex(({kind}) => kind === 'suppose');
  const onTheWay = best.steps.slice(0, supposition).flatMap((step) => step.conclusions.filter(isFact));
  const proven = [...best.conclusions, ...onTheWay].map((claim) => ({
    ...claim,
    rows: rowsNeeded(position, claim),
  }));
  return {...best, proven};
}

/** Why a digit that the clues rule out is not in the number, for a player who knows nothing yet. */
export function explainAbsence(rules: Rules, clues: readonly Clue[], digit: string): Deduction {
  const claim: Claim = {digit, is: 'absent'};
  return {...explain(positionOf(rules, clues), [], [claim]), conclusions: [claim]};
}

/** One deduction after another, until every place of the one possible number is known. */
export function workThrough(rules: Rules, clues: readonly Clue[]): Deduction[] {
  const position = positionOf(rules, clues);
  const deductions: Deduction[] = [];
  const told: Claim[] = [];
  while (told.filter(({is}) => is === 'at').length < rules.length) {
    const next = deduceIn(position, {told, noted: []});
    if (!next) break;
    deductions.push(next);
    told.push(...next.proven);
  }
  return deductions;
}

/** The smallest group of digits whose count is known, though none of them is settled. */
export function knownCount(rules: Rules, clues: readonly Clue[]): Count | undefined {
  const position = positionOf(rules, clues);
  const isOpen = (digit: string): boolean =>
    !holds(position, {digit, is: 'present'}) && !holds(position, {digit, is: 'absent'});
  return addedUp(rules, position.rows.slice(-mostRows))
    .map(({others}) => others)
    .filter(({digits}) => digits.every(isOpen))
    .sort((one, other) => one.digits.length - other.digits.length)
    .at(0);
}

function holds({rules, secrets}: Position, claim: Claim): boolean {
  return secrets.every((secret) => isTrueOf(secret, claim, rules.length));
}

function rowsNeeded({rules, rows}: Position, claim: Claim): number[] {
  const alone = rows.find((row) => proves(rules, [row], claim));
  const needed = alone
    ? [alone]
    : rows.reduceRight((kept, row) => {
        const fewer = kept.filter((each) => each !== row);
        return proves(rules, fewer, claim) ? fewer : kept;
      }, rows);
  return needed.map(({row}) => row);
}
