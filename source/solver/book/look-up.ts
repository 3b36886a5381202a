import {type Packed, pack} from '../../engine/code.js';
import {barsLeadingZero, type Rules} from '../../engine/rules.js';
import type {Proof} from '../search/goal.js';
import {orbitOf, symmetriesOf} from '../search/symmetry.js';
import entries from './book.json' with {type: 'json'};
import {hasBook, kindOf} from './coverage.js';
import {normalFormOf} from './normal-form.js';

/**
 * By kind of game, then by normal form: a best guess and its total. After a test come the best guess that fits, and
 * how much more its total is. `npm run book` writes it.
 */
export type Book = Record<string, Record<string, string>>;

/**
 * The book holds every position of more secrets than this that play can reach in so many guesses. It goes
 * further in the first few, where large positions are common. With no leading zero, far fewer are alike.
 */
export function bookReach(rules: Rules, strict: boolean, guesses = Infinity): number {
  const reaches = strict ? [200] : barsLeadingZero(rules) ? [120, 120, 200, 240] : [120, 120, 120, 200];
  return reaches[Math.min(guesses, reaches.length) - 1];
}

const book: Book = entries;

export function lookUp(
  rules: Rules,
  secrets: readonly Packed[],
  {strict = false, fitsFirst = false} = {},
): Proof | undefined {
  if (!hasBook(rules) || secrets.length <= bookReach(rules, strict, 1)) return undefined;
  const form = normalFormOf(secrets, rules);
  const [best, total, fit = best, extra = 0] = book[kindOf(rules, strict)][form.key]?.split(' ') ?? [];
  if (!best) return undefined;
  const guess = fitsFirst ? fit : best;
  // Of equally good guesses the lowest is the easiest to read: 0123 to open.
  const equals = orbitOf(form.fromNormal(pack(guess)), symmetriesOf(secrets, rules));
  return {guess: Math.min(...equals), total: Number(total) + Number(fitsFirst && extra)};
}
