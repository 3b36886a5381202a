// From the steps that the reasoner took to those that a person is told.

import {isFact} from '../../engine/claims.js';
import {isImpossible, type Step} from '../../engine/steps.js';
import {claimsOf, type Grid, type Literal, literalOf} from './grid.js';
import type {Sum} from './sums.js';
/** What a step concluded, or a premise, which is `by` no step. */
export type Reason = Readonly<{source: Literal; by?: Taken}>;

/** A step that has been taken. */
export type Taken = Readonly<{
  sum: Pick<Sum, 'kind' | 'rows' | 'count' | 'effort'>;
  limit?: Step['limit'];
  /** The terms that are found or left. */
  terms: Literal[];
  settles: Literal[];
  uses: Reason[];
  /** All the earlier steps that it rests on, and their effort with its own. */
  needs: Set<Taken>;
  cost: number;
}>;

const isAboutFact = (each: Literal): boolean => claimsOf(each).some(isFact);

/** "No A" and "no B" are said when they are needed, however early they were seen. */
function isCrossing({sum: {kind}, uses, settles}: Taken): boolean {
  return kind !== 'suppose' && kind !== 'add-up' && uses.length === 0 && !settles.some(isAboutFact);
}

/** The steps that lead to `last`, in the order of `history`, for a player who knows `known`. */
export function stepsTo(last: Taken, history: readonly Taken[], known: Grid): Step[] {
  const needed = [...history.filter((each) => last.needs.has(each) && !isCrossing(each)), last];
  const crossingsOf = ({uses}: Taken): Taken[] =>
    history.filter((each) => isCrossing(each) && uses.some(({by}) => by === each));
  // They hold whatever is supposed, so those that a supposition needs come before it.
  const spanOf = (first: Taken): Taken[] => {
    const rest = needed.slice(needed.indexOf(first));
    return first.sum.kind === 'suppose' ? rest.slice(0, rest.findIndex(isImpossible) + 1) : [first];
  };
  const taken = new Set(needed.flatMap((each) => [...spanOf(each).flatMap(crossingsOf), each]));
  const used = needed.flatMap(({uses}) => uses);

  const grids = [known.copy()];
  const steps = [...taken].map((each): Step => {
    const {
      sum: {kind, rows, count},
      limit,
    } = each;
    if (kind === 'suppose') grids.unshift(grids[0].copy());
    if (isImpossible(each)) grids.shift();
    // A step says all the facts that it settles, and of its crosses those that matter.
    const said: Literal[] = [];
    for (const settled of each.settles.toSorted(
      (one, other) => Number(isAboutFact(other)) - Number(isAboutFact(one)),
    )) {
      const isUsed = used.some(({source, by}) => by === each && source === settled);
      const isNews = !grids[0].has(settled) && (each === last || kind === 'suppose' || isAboutFact(settled));
      if (!isUsed && !isNews) continue;
      said.push(settled);
      grids[0].learn(settled);
    }
    return {
      kind,
      rows,
      premises: [...new Set(each.uses.map(({source}) => source))].flatMap(claimsOf),
      conclusions: said.flatMap(claimsOf),
      limit,
      digits: each.terms.map((term) => claimsOf(term)[0]).map(({digit, place}) => ({digit, place})),
      count,
    };
  });
  const crossesOf = (row: number): Literal[] =>
    history.find((each) => isCrossing(each) && each.sum.kind === 'a' && each.sum.rows[0] === row)?.settles ??
    [];
  return steps
    .reduce(withNoAJoined, [])
    .map((step) => (isNoA(step) ? withNoSpareRow(step, crossesOf) : step));
}

const isNoA = ({kind, limit, digits}: Step): boolean =>
  kind === 'a' && limit === 'found' && digits?.length === 0;

/** One row with no A may show all that another was cited for. */
function withNoSpareRow(step: Step, crossesOf: (row: number) => Literal[]): Step {
  const rows = step.rows.reduce((kept, row) => {
    const fewer = kept.filter((each) => each !== row);
    return step.conclusions.every((claim) => fewer.flatMap(crossesOf).includes(literalOf(claim)))
      ? fewer
      : kept;
  }, step.rows);
  return {...step, rows};
}

/** Rows with no A share a sentence, as long as it stays short. */
function withNoAJoined(steps: Step[], step: Step): Step[] {
  const index = steps.findLastIndex(isNoA);
  const conclusions = [...(steps[index]?.conclusions ?? []), ...step.conclusions];
  const isApart =
    steps.slice(index).some(isImpossible) || new Set(conclusions.map(({digit}) => digit)).size > 4;
  if (index < 0 || !isNoA(step) || isApart) return [...steps, step];
  const rows = [...steps[index].rows, ...step.rows].sort((one, other) => one - other);
  return steps.with(index, {...steps[index], rows, conclusions});
}
