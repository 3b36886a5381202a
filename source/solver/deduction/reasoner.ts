import {type Claim, negate} from '../../engine/claims.js';
import type {Row} from '../../engine/clues.js';
import {range} from '../../engine/lists.js';
import {barsLeadingZero, digitsOf, type Rules} from '../../engine/rules.js';
import type {Basis, Step} from './steps.js';
import {type Sum, sumsOf} from './sums.js';

/** A step that has been taken. `needs` are all the earlier ones that it rests on. */
type Taken = Readonly<{step: Step; uses: Entry[]; needs: Set<Taken>; order: number}>;

/** What is known of one cell of the grids, and the claim that it came from. A premise is `by` no step. */
type Entry = Readonly<{holds: boolean; source: Claim; by?: Taken}>;

type Candidate = Readonly<{step: Step; uses: Entry[]; needs: Set<Taken>; cost: number}>;

/** The cells for "the digit is in" come first, then those for each place. */
function cellOf({digit, place = 0}: Claim): number {
  return place * 10 + Number(digit);
}

/** All the rows with no A are dealt with in one sentence. */
function isNoA({step}: {step: Step}): boolean {
  return step.kind === 'in-place' && step.inPlace === 0 && !step.impossible;
}

/** Reasons as a person would: it fills in two grids, always by the step that rests on the fewest others. */
export class Reasoner {
  private readonly rules: Rules;
  private readonly sums: readonly Sum[];
  private readonly addUps = new Map<Basis, Taken>();
  private cells: (Entry | undefined)[] = [];
  private taken = 0;

  constructor(rules: Rules, rows: readonly Row[], premises: readonly Claim[]) {
    this.rules = rules;
    this.sums = sumsOf(rules, rows);
    for (const {after} of this.sums)
      if (after)
        this.addUps.set(
          after,
          this.record({step: {...after, premises: [], conclusions: []}, uses: [], needs: new Set()}),
        );
    const byRule: Claim[] = barsLeadingZero(rules) ? [{digit: '0', is: 'not-at', place: 1}] : [];
    for (const claim of [...premises, ...byRule]) this.learn(claim, claim);
    this.advance();
  }

  /** The steps that lead straight to a claim. The last one keeps everything that it settles. */
  prove(claim: Claim): Step[] | undefined {
    const last = this.cells[cellOf(claim)]?.by;
    return last && stepsTo(last);
  }

  /** Supposes the opposite of a claim, and follows that to something impossible. */
  refuteOpposite(claim: Claim): Step[] | undefined {
    if (this.cells[cellOf(claim)]) return undefined;
    const before = [...this.cells];
    const opposite = negate(claim);
    const step: Step = {kind: 'suppose', rows: [], premises: [], conclusions: [opposite]};
    this.learn(opposite, opposite, this.record({step, uses: [], needs: new Set()}));
    const last = this.advance();
    this.cells = before;
    return last && stepsTo(last);
  }

  /** Takes steps until there is none, or one is impossible, which it gives. */
  private advance(): Taken | undefined {
    for (;;) {
      let best: Candidate | undefined;
      for (const sum of this.sums) {
        const candidate = this.consider(sum);
        if (candidate && (!best || candidate.cost < best.cost)) best = candidate;
      }
      if (!best) return undefined;
      const taken = this.record(best);
      if (best.step.impossible) return taken;
      for (const claim of best.step.conclusions) this.learn(claim, claim, taken);
    }
  }

  /** A sum gives a step once what is known pushes it to its limit on one side, or beyond. */
  private consider({basis, plus, minus, equals, atLeast, after}: Sum): Candidate | undefined {
    // Each term is put so that it adds one when true: "7 is out" for a "7 is in" that is taken away.
    const terms = [...plus, ...minus.map(negate)];
    const target = equals + minus.length;
    const [held, failed, open] = [true, false, undefined].map((truth) =>
      terms.filter((term) => this.truthOf(term) === truth),
    );
    const roomAbove = atLeast ? Infinity : target - held.length;
    const roomBelow = held.length + open.length - target;
    const impossible = roomAbove < 0 || roomBelow < 0;
    if (!impossible && (open.length === 0 || (roomAbove > 0 && roomBelow > 0))) return undefined;

    const isFull = roomAbove < roomBelow;
    const limits = isFull ? held : failed.map(negate);
    const conclusions = impossible ? [] : isFull ? open.map(negate) : open;
    const uses = limits.flatMap((claim) => this.cells[cellOf(claim)] ?? []);
    // "6 is out" is easier to follow than "6 is not 1st".
    const premises = limits.map((claim, index) =>
      uses[index].source.is === 'absent' ? uses[index].source : claim,
    );
    const earlier = [...uses.map(({by}) => by), after && this.addUps.get(after)];
    const needs = new Set(earlier.flatMap((each) => (each ? [each, ...each.needs] : [])));
    const step = {...basis, premises, conclusions, ...(impossible && {impossible})};
    const all = [...needs, {step}];
    const sentences = all.filter((each) => !isNoA(each)).length + (all.some(isNoA) ? 1 : 0);
    return {step, uses, needs, cost: sentences - (impossible ? 0.5 : 0)};
  }

  private truthOf(claim: Claim): boolean | undefined {
    const entry = this.cells[cellOf(claim)];
    return entry && entry.holds === (claim.is === 'present' || claim.is === 'at');
  }

  private record({step, uses, needs}: Omit<Candidate, 'cost'>): Taken {
    return {step, uses, needs, order: this.taken++};
  }

  /** Notes a claim, and what goes without saying once it is known. */
  private learn(claim: Claim, source: Claim, by?: Taken): void {
    if (this.cells[cellOf(claim)]) return;
    const {digit, is, place} = claim;
    this.cells[cellOf(claim)] = {holds: is === 'present' || is === 'at', source, by};
    if (is === 'at') {
      this.learn({digit, is: 'present'}, source, by);
      for (const other of digitsOf(this.rules))
        this.learn({digit: `${other}`, is: 'not-at', place}, source, by);
    }
    if (is === 'absent' || (is === 'at' && !this.rules.repeats)) {
      for (const other of range(1, this.rules.length))
        this.learn({digit, is: 'not-at', place: other}, source, by);
    }
  }
}

/** Only the steps that the last one needs, each with only the conclusions that are used. */
function stepsTo(last: Taken): Step[] {
  const taken = [...last.needs, last].sort((one, other) => one.order - other.order);
  const used = new Set(taken.flatMap(({uses}) => uses.map(({source}) => source)));
  const steps = taken.map((each) =>
    each === last
      ? each.step
      : {...each.step, conclusions: each.step.conclusions.filter((claim) => used.has(claim))},
  );

  const noA = steps.filter((step) => isNoA({step}));
  const rows = noA.flatMap((step) => step.rows).sort((one, other) => one - other);
  const conclusions = noA.flatMap((step) => step.conclusions);
  return steps.flatMap((step) =>
    step === noA[0] ? {...step, rows, conclusions} : noA.includes(step) ? [] : step,
  );
}
