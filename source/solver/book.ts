import {type Packed, pack} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import entries from './book.json' with {type: 'json'};
import {hasBook, kindOf} from './book-rules.js';
import {normalFormOf} from './normal-form.js';
import type {Proof} from './search/goal.js';
import {orbitOf, symmetriesOf} from './search/symmetry.js';

/** By kind of game, then by normal form: a best guess and its total. `npm run book` writes it. */
export type Book = Record<string, Record<string, `${string} ${number}`>>;

/**
 * The book holds every position of more than `always` secrets that play can reach. Positions of more than
 * `early` secrets are common in the first few guesses, and there it holds those too, unless play is strict.
 */
export const bookReach = {always: 200, early: 120, earlyGuesses: 3} as const;

const book = entries as Book;

export function lookUp(rules: Rules, secrets: readonly Packed[], strict = false): Proof | undefined {
  if (!hasBook(rules) || secrets.length <= (strict ? bookReach.always : bookReach.early)) return undefined;
  const form = normalFormOf(secrets, rules);
  const [guess, total] = book[kindOf(rules, strict)][form.key]?.split(' ') ?? [];
  if (!guess) return undefined;
  // Of equally good guesses the lowest is the easiest to read: 0123 to open.
  const equals = orbitOf(form.fromNormal(pack(guess)), symmetriesOf(secrets, rules));
  return {guess: Math.min(...equals), total: Number(total)};
}
