import {type Clue, packedFits} from '../engine/clues.js';
import type {Packed} from '../engine/code.js';
import {countScoreIds} from '../engine/packed-score.js';
import {countCodes, presets, type Rules, rulesKey} from '../engine/rules.js';
import {hasBook, lookUp} from './book.js';
import {longestSearchable} from './search/score-table.js';
import {type Proof, Search, type SearchOptions} from './search/search.js';
import {groupSizes} from './split.js';

/** For rules that have no book: a few tenths of a second of search. */
export const searchBudget = 50_000_000;

let latest: {key: string; search: Search} | undefined;

/** The tables of the latest rules are kept, which changes no answer. */
function searchFor(rules: Rules): Search {
  const key = rulesKey(rules);
  if (latest?.key !== key) latest = {key, search: new Search(rules)};
  return latest.search;
}

/** Whether a search with no budget can be expected to end. */
export function canProve(rules: Rules): boolean {
  return rules.length <= longestSearchable && countCodes(rules) <= countCodes(presets.classic);
}

/** A best guess and its total, from the book or by search; nothing if that is out of reach. */
export function proofFor(rules: Rules, clues: readonly Clue[], secrets?: Packed[]): Proof | undefined {
  return lookUp(rules, clues) ?? searchAmong(rules, secrets ?? packedFits(rules, clues));
}

export function searchAmong(
  rules: Rules,
  secrets: readonly Packed[],
  options?: SearchOptions,
): Proof | undefined {
  const perfect = perfectGuess(rules, secrets, options?.allows);
  if (perfect) return perfect;

  const budget = options?.budget ?? (hasBook(rules) ? Infinity : searchBudget);
  // If one look at every guess takes a tenth of the budget, the search will not finish.
  if (rules.length > longestSearchable || 10 * secrets.length * countCodes(rules) > budget) return undefined;
  return searchFor(rules).prove(secrets, {...options, budget});
}

/** Nothing beats a possible secret that tells all the others apart, however large the rules. */
function perfectGuess(
  rules: Rules,
  secrets: readonly Packed[],
  allows?: SearchOptions['allows'],
): Proof | undefined {
  if (secrets.length > countScoreIds(rules.length)) return undefined;
  const guess = secrets.find(
    (each) => (allows?.(each) ?? true) && groupSizes(secrets, each, rules.length).every((size) => size <= 1),
  );
  return guess === undefined ? undefined : {guess, total: 2 * secrets.length - 1};
}

/** The average number of guesses that best play needs from the start. */
export function parOf(rules: Rules): number | undefined {
  const proof = proofFor(rules, []);
  return proof && proof.total / countCodes(rules);
}
