import type {Clue} from '../engine/clues.js';
import {pack} from '../engine/code.js';
import {barsLeadingZero, digitsOf, type ForEachRule, type Rules} from '../engine/rules.js';
import entries from './book.json' with {type: 'json'};
import {canonicalOf} from './canonical.js';
import type {Proof} from './search/search.js';

/** By kind of game, then by canonical position: a best guess and its total. `npm run book` writes it. */
export type Book = Record<string, Record<string, `${string} ${number}`>>;

/** The book holds every position of more than `smallest` secrets that up to `depth` guesses can reach. */
export const bookReach = {depth: 3, smallest: 120} as const;

const book = entries as Book;

/** Neither the turns nor the names of the digits change a total. */
export function kindOf(rules: Rules): string {
  const parts: ForEachRule<string> = {
    length: `${rules.length}`,
    digits: ` of ${digitsOf(rules).length}`,
    repeats: rules.repeats ? ' with repeats' : '',
    leadingZero: barsLeadingZero(rules) ? ' with no leading zero' : '',
    turns: '',
  };
  return Object.values(parts).join('');
}

export function hasBook(rules: Rules): boolean {
  return kindOf(rules) in book;
}

export function lookUp(rules: Rules, clues: readonly Clue[]): Proof | undefined {
  const distinct = [...new Map(clues.map((clue) => [clue.guess, clue])).values()];
  if (!hasBook(rules) || distinct.length > bookReach.depth) return undefined;
  const position = canonicalOf(rules, distinct);
  const [guess, total] = book[kindOf(rules)][position.key]?.split(' ') ?? [];
  return guess ? {guess: pack(position.fromCanonical(guess)), total: Number(total)} : undefined;
}
