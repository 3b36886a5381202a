// Writes the opening book with the solver's own searches. It takes about an hour.
// It visits every position that the book must hold, and fails if two different ones share a key. Positions that differ
// only in the names of digits or the order of places share an entry, which leaves 4,352 for the classic rules.

import {writeFileSync} from 'node:fs';
import {packedFits} from '../source/engine/clues.js';
import {type Packed, unpack} from '../source/engine/code.js';
import {narrow} from '../source/engine/packed-score.js';
import type {Rules} from '../source/engine/rules.js';
import {bookRules, kindOf} from '../source/solver/book/coverage.js';
import {type Book, bookReach} from '../source/solver/book/look-up.js';
import {normalFormOf} from '../source/solver/book/normal-form.js';
import {groupsOf} from '../source/solver/groups.js';
import type {Proof} from '../source/solver/search/goal.js';
import {Search} from '../source/solver/search/search.js';
import {SmallSearch} from '../source/solver/search/small-search.js';
import {firstOfClass, symmetriesOf} from '../source/solver/search/symmetry.js';

type Position = Readonly<{secrets: Packed[]; depth: number; normal: string}>;

/** Every large position that play can reach, by its key. It fails if two different ones share a key. */
function largePositions(rules: Rules, strict: boolean): Map<string, Position> {
  const codes = packedFits(rules, []);
  const positions = new Map<string, Position>();

  function reach(secrets: Packed[], depth: number): void {
    const {key, toNormal} = normalFormOf(secrets, rules);
    const normal = Uint16Array.from(secrets, toNormal).sort().join();
    if (!positions.has(key)) positions.set(key, {secrets, depth, normal});
    if (positions.get(key)?.normal !== normal) throw new Error(`Two positions have the key ${key}`);
  }

  reach(codes, 0);
  for (const {secrets, depth} of positions.values()) {
    const least = bookReach(rules, strict, depth + 1);
    if (secrets.length <= least) continue;
    const seen = new Set<string>();
    for (const guess of (strict ? secrets : codes).filter(firstOfClass(symmetriesOf(secrets, rules)))) {
      for (const {score, size} of groupsOf(secrets, guess, rules.length)) {
        if (size <= least || size === secrets.length) continue;
        const group = narrow(secrets, {guess: unpack(guess, rules.length), score});
        const text = String.fromCharCode(...group);
        if (!seen.has(text)) reach(group, depth + 1);
        seen.add(text);
      }
    }
  }
  return positions;
}

const book: Book = {};
for (const rules of bookRules) {
  const search = new Search(rules);
  for (const strict of [false, true]) {
    const positions = largePositions(rules, strict);
    console.log(`${kindOf(rules, strict)}: ${positions.size} positions`);
    const entries = [...positions].map(([key, {secrets}]): [string, Book[string][string]] => {
      const proof = strict
        ? new SmallSearch(rules, secrets, {strict, turns: Infinity, budget: Infinity}).prove()
        : search.prove(secrets);
      if (!proof) throw new Error(`No proof for ${key}`);
      const {toNormal} = normalFormOf(secrets, rules);
      const nameOf = ({guess}: Proof): string => unpack(toNormal(guess), rules.length);
      const fit = secrets.includes(proof.guess) ? undefined : search.prove(secrets, {fitsFirst: true});
      return [
        key,
        [nameOf(proof), proof.total, ...(fit ? [nameOf(fit), fit.total - proof.total] : [])].join(' '),
      ];
    });
    book[kindOf(rules, strict)] = Object.fromEntries(entries.sort());
  }
}
writeFileSync('source/solver/book/book.json', `${JSON.stringify(book, undefined, '\t')}\n`);
