import {allClaims, type Claim, isTrueOf, proves} from '../../engine/claims.js';
import {type Clue, type NumberedClue, sift} from '../../engine/clues.js';
import {type Rules, rulesKey} from '../../engine/rules.js';
import type {Step} from '../../engine/steps.js';
import {Grid, literalOf} from './grid.js';
import type {Reasoner} from './reasoner.js';
import type {Taken} from './retell.js';
import {type Sum, sumsOf} from './sums.js';
/** What reasoning starts from. */
export type Evidence = Readonly<{
  rules: Rules;
  rows: NumberedClue[];
  sums: Sum[];
  /** How many numbers are left. */
  possible: number;
  /** Every fact and cross that the rows prove, and of those the ones that the rules alone do. */
  truths: Claim[];
  byRules: Claim[];
}>;

/** A longer game is reasoned about from the latest rows that told something. */
const mostRows = 12;

export function evidenceOf(rules: Rules, clues: readonly Clue[]): Evidence {
  const {fits, telling} = sift(rules, clues);
  const rows = clues.length > mostRows ? telling : clues.map((clue, index) => ({...clue, row: index + 1}));
  const truths = allClaims(rules).filter((claim) =>
    fits.every((code) => isTrueOf(code, claim, rules.length)),
  );
  return {
    rules,
    rows,
    sums: sumsOf(rules, rows.slice(-mostRows)),
    possible: fits.length,
    truths,
    byRules: provenByRules(rules),
  };
}

/** It takes a look at every number, so it is kept for each set of rules. That changes no answer. */
const knownByRules = new Map<string, Claim[]>();

function provenByRules(rules: Rules): Claim[] {
  const claims =
    knownByRules.get(rulesKey(rules)) ?? allClaims(rules).filter((claim) => proves(rules, [], claim));
  knownByRules.set(rulesKey(rules), claims);
  return claims;
}

/** Rows that prove a claim alone, with none to spare. */
export function rowsNeeded({rules, rows}: Evidence, claim: Claim): number[] {
  const alone = rows.find((row) => proves(rules, [row], claim));
  const needed = alone
    ? [alone]
    : rows.reduceRight((kept, row) => {
        const fewer = kept.filter((each) => each !== row);
        return proves(rules, fewer, claim) ? fewer : kept;
      }, rows);
  return needed.map(({row}) => row);
}

export function cite(evidence: Evidence, claim: Claim): Step[] {
  return [{kind: 'cite', rows: rowsNeeded(evidence, claim), premises: [], conclusions: [claim]}];
}

/** The truths that go beyond what is known. */
export function newsTo({rules, truths}: Evidence, known: readonly Claim[]): Claim[] {
  const grid = new Grid(rules, known);
  return truths.filter((claim) => !grid.has(literalOf(claim)));
}

/** Of the steps that have settled any of these claims, the one that took the least effort; in a tie, one that finds a place. */
export function easiestFor(reasoner: Reasoner, claims: readonly Claim[]): Taken | undefined {
  return claims
    .toSorted((one, other) => Number(other.is === 'at') - Number(one.is === 'at'))
    .flatMap((claim) => reasoner.stepFor(claim) ?? [])
    .sort((one, other) => one.cost - other.cost)
    .at(0);
}
