import type {Claim} from '../../engine/claims.js';
import {barsLeadingZero, type Rules} from '../../engine/rules.js';
import {type Step, stepKinds} from '../../engine/steps.js';
import {claimsOf, Grid, type Literal, literalOf, opposite} from './grid.js';
import {type Reason, stepsTo, type Taken} from './retell.js';
import {isSeenAtOnce, type Sum} from './sums.js';
/** Reasons as a person would: it fills in a grid, always by the step that takes the least effort in all. */
export class Reasoner {
  private readonly sums: readonly Sum[];
  private readonly known: Grid;
  private readonly addUps = new Map<Sum, Taken>();
  private grid: Grid<Reason>;
  private history: Taken[] = [];

  constructor(rules: Rules, sums: readonly Sum[], known: readonly Claim[]) {
    this.sums = sums;
    this.known = new Grid(rules, known);
    this.grid = new Grid(rules);
    for (const {after} of sums) {
      if (after && !this.addUps.has(after)) this.addUps.set(after, this.take(plainStep(after, [])));
    }
    // The rule against a leading zero is in no one's notes, so it is said where it is needed.
    const isRule = ({digit, is, place}: Claim): boolean =>
      barsLeadingZero(rules) && digit === '0' && is === 'not-at' && place === 1;
    for (const claim of known)
      if (!isRule(claim)) this.grid.learn(literalOf(claim), [{source: literalOf(claim)}]);
    // The crosses that a row shows at once.
    for (const sum of sums) {
      const step = sum.kind !== 'right' && sum.most === 0 && isSeenAtOnce(sum) && this.consider(sum);
      if (step) this.take(step);
    }
  }

  knows(claim: Claim): boolean {
    return this.grid.has(literalOf(claim));
  }

  /** The step that settled a claim, unless it is open or was known. */
  stepFor(claim: Claim): Taken | undefined {
    return this.grid.reasonsFor(literalOf(claim)).at(0)?.by;
  }

  stepsTo(last: Taken): Step[] {
    return stepsTo(last, this.history, this.known);
  }

  /** Takes steps of up to this level until there is none within `mostCost`. Gives one that is impossible. */
  advance(level: 'easy' | 'normal', mostCost = Infinity): Taken | undefined {
    const sums = level === 'easy' ? this.sums.filter(({kind}) => stepKinds[kind].level === level) : this.sums;
    for (;;) {
      let best: Taken | undefined;
      for (const sum of sums) {
        const step = this.consider(sum);
        if (step && step.cost <= mostCost && (!best || step.cost < best.cost)) best = step;
      }
      if (!best || best.settles.length === 0) return best;
      this.take(best);
    }
  }

  /** The reasoner that has proved a claim by supposing its opposite, if that leads to something impossible. */
  afterRefuting(claim: Claim, mostCost: number): Reasoner | undefined {
    const trial = this.copy();
    trial.take(plainStep({kind: 'suppose', rows: [], effort: 2}, [opposite(literalOf(claim))]));
    const impossible = trial.advance('normal', mostCost);
    if (!impossible) return undefined;
    trial.grid = this.grid.copy();
    trial.take({...impossible, settles: [literalOf(claim)]});
    return trial;
  }

  private copy(): Reasoner {
    return Object.assign(Object.create(Reasoner.prototype), this, {
      grid: this.grid.copy(),
      history: [...this.history],
    });
  }

  private take(step: Taken): Taken {
    this.history.push(step);
    for (const source of step.settles) this.grid.learn(source, [{source, by: step}]);
    return step;
  }

  /** A sum gives a step once what is known pushes it to one of its limits, or beyond. */
  private consider(sum: Sum): Taken | undefined {
    const {grid} = this;
    const {terms, least, most, after} = sum;
    let [held, left] = [0, terms.length];
    for (const term of terms) {
      if (grid.has(term)) held++;
      else if (grid.has(opposite(term))) left--;
    }
    const isImpossible = held > most || left < least;
    if (!isImpossible && (held === left || (held < most && left > least))) return undefined;

    const isFull = isImpossible ? held > most : held === most;
    const limiting = terms.filter((term) => grid.has(isFull ? term : opposite(term)));
    const others = [...new Set(terms)].filter((term) => !limiting.includes(term));
    const uses = limiting.flatMap((term) => grid.reasonsFor(isFull ? term : opposite(term)));
    const needs = new Set<Taken>();
    for (const each of [...uses.map(({by}) => by), after && this.addUps.get(after)]) {
      if (each) for (const step of [each, ...each.needs]) needs.add(step);
    }
    return {
      sum,
      limit: isImpossible ? (isFull ? 'too-many' : 'too-few') : isFull ? 'found' : 'left',
      terms: isFull || (isImpossible && sum.rows.length === 0) ? limiting : others,
      settles: isImpossible
        ? []
        : others
            .map((term) => (isFull ? opposite(term) : term))
            .flatMap(claimsOf)
            .map(literalOf),
      uses,
      needs,
      cost: [...needs].reduce((total, step) => total + step.sum.effort, sum.effort),
    };
  }
}

function plainStep(sum: Taken['sum'], settles: Literal[]): Taken {
  return {sum, terms: [], settles, uses: [], needs: new Set(), cost: sum.effort};
}
