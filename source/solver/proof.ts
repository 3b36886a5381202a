import {range} from '../engine/arrays.js';
import {packedFits} from '../engine/clues.js';
import type {Packed} from '../engine/code.js';
import {countScoreIds} from '../engine/packed-score.js';
import {countCodes, presets, type Rules, rulesKey} from '../engine/rules.js';
import {hasBook} from './book/coverage.js';
import {bookReach, lookUp} from './book/look-up.js';
import {groupSizes} from './groups.js';
import {mostSecrets} from './search/floors.js';
import type {Proof} from './search/goal.js';
import {searchInTime} from './search/in-time.js';
import {longestSearchable} from './search/score-table.js';
import {Search} from './search/search.js';
import {type SmallGoal, SmallSearch} from './search/small-search.js';
import {SureWin} from './search/sure-win.js';

/** In `strict` play every guess has to fit. With `fitsFirst` only the next one has to. */
export type Constraints = Readonly<{turnsLeft?: number; strict?: boolean; fitsFirst?: boolean}>;

/** With more turns left than these, a proof ignores the limit, and its guess is best on average. */
const mostTurnsSearched = 3;

/** Where an answer is not promised to be exact, a search stops after reading this many scores: a few tenths of a second. */
const budgets = {table: 50_000_000, small: 100_000_000};

/** The turns that a search takes into account. */
export function turnLimit(turnsLeft?: number): number {
  return range(1, mostTurnsSearched).find((turns) => turns === turnsLeft) ?? Infinity;
}

/** Whether a search with no budget can be expected to end. */
export function canProve(rules: Rules): boolean {
  return rules.length <= longestSearchable && countCodes(rules) <= countCodes(presets.classic);
}

// The latest tables and proofs are kept, which changes no answer.
let latest: {key: string; search: Search} | undefined;
const recent = new Map<string, Proof | undefined>();
const mostRecent = 300;

const keyOf = (rules: Rules): string => rulesKey({...rules, turns: 0});

export function searchFor(rules: Rules): Search {
  if (latest?.key !== keyOf(rules)) latest = {key: keyOf(rules), search: new Search(rules)};
  return latest.search;
}

/** The search for a sure win, where more turns are left than a proof takes into account. It needs rules with a book. */
export function sureWinFor(rules: Rules, {turnsLeft, strict = false}: Constraints): SureWin | undefined {
  const applies = hasBook(rules) && Number.isInteger(turnsLeft) && Number(turnsLeft) > mostTurnsSearched;
  return applies ? new SureWin(searchFor(rules), strict) : undefined;
}

/** A best guess and what it achieves, from the book or by search; nothing if that is out of reach. */
export function proofFor(
  rules: Rules,
  secrets: readonly Packed[],
  {turnsLeft, strict = false, fitsFirst = false}: Constraints = {},
): Proof | undefined {
  const turns = turnLimit(turnsLeft);
  if (turns === 1) return {guess: secrets[0], total: secrets.length, missed: secrets.length - 1};
  const perfect = perfectGuess(rules, secrets);
  if (perfect || secrets.length > mostSecrets) return perfect;

  const goal = {turns, strict, fitsFirst};
  const key = `${keyOf(rules)} ${Object.values(goal)} ${secrets}`;
  if (recent.size >= mostRecent) recent.clear();
  if (!recent.has(key))
    recent.set(key, (turns === Infinity && lookUp(rules, secrets, goal)) || search(rules, secrets, goal));
  return recent.get(key);
}

function search(
  rules: Rules,
  secrets: readonly Packed[],
  goal: Omit<SmallGoal, 'budget'>,
): Proof | undefined {
  const {turns, strict, fitsFirst} = goal;
  const isPromised = isAlwaysExact(rules, secrets.length, turns, strict);
  if (strict || rules.length > longestSearchable) {
    // Beyond these sizes, a search would only use up its budget.
    if (!isPromised && turns > 2 && secrets.length > (strict ? 400 : 64)) return undefined;
    return new SmallSearch(rules, secrets, {
      ...goal,
      budget: isPromised ? Infinity : budgets.small,
    }).prove();
  }
  const budget = isPromised ? Infinity : budgets.table;
  if (turns === 2 || turns === 3) return searchInTime(searchFor(rules), secrets, {turns, budget, fitsFirst});
  // If one look at every guess takes a tenth of the budget, the search will not finish.
  return 10 * secrets.length * countCodes(rules) > budget
    ? undefined
    : searchFor(rules).prove(secrets, {budget, fitsFirst});
}

function isAlwaysExact(rules: Rules, secrets: number, turns: number, strict: boolean): boolean {
  if (hasBook(rules)) return !strict || turns < Infinity || secrets <= bookReach(rules, strict);
  if (strict) return secrets <= 100;
  return rules.length > longestSearchable && !rules.repeats && secrets <= (rules.length === 5 ? 30 : 20);
}

/** Nothing beats a possible secret that tells all the others apart, however large the rules. */
function perfectGuess(rules: Rules, secrets: readonly Packed[]): Proof | undefined {
  if (secrets.length > countScoreIds(rules.length)) return undefined;
  const guess = secrets.find((each) => groupSizes(secrets, each, rules.length).every((size) => size <= 1));
  return guess === undefined ? undefined : {guess, total: 2 * secrets.length - 1};
}

/** The guesses that best play still needs on average. */
export function averageOf(rules: Rules, secrets: readonly Packed[]): number | undefined {
  const proof = proofFor(rules, secrets);
  return proof && proof.total / secrets.length;
}

export function parOf(rules: Rules): number | undefined {
  return countCodes(rules) <= mostSecrets ? averageOf(rules, packedFits(rules, [])) : undefined;
}
