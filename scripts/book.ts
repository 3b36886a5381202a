// Writes the opening book with the solver's own search. It takes a few minutes.
import {writeFileSync} from 'node:fs';
import {type Clue, packedFits} from '../source/engine/clues.js';
import {type Code, unpack} from '../source/engine/code.js';
import {digitsOf, presets, type Rules} from '../source/engine/rules.js';
import {type Book, bookReach, kindOf} from '../source/solver/book.js';
import {canonicalOf} from '../source/solver/canonical.js';
import {Search} from '../source/solver/search/search.js';
import {groupsOf} from '../source/solver/split.js';

/** Digits that no guess has used are all alike, so it is enough to bring them in from the lowest up. */
function takesNewDigitsInOrder(rules: Rules, clues: Clue[], guess: Code): boolean {
  const isNew = (digit: string): boolean => clues.every((clue) => !clue.guess.includes(digit));
  return digitsOf(rules)
    .map(String)
    .filter(isNew)
    .join('')
    .startsWith([...new Set(guess)].filter(isNew).join(''));
}

function largePositions(rules: Rules): Map<string, Clue[]> {
  const codes = packedFits(rules, []);
  const positions = new Map<string, Clue[]>([['', []]]);
  for (const clues of positions.values()) {
    if (clues.length === bookReach.depth) break;
    const secrets = packedFits(rules, clues);
    for (const code of codes) {
      const guess = unpack(code, rules.length);
      if (!takesNewDigitsInOrder(rules, clues, guess) || clues.some((clue) => clue.guess === guess)) continue;
      for (const {score, size} of groupsOf(secrets, code, rules.length)) {
        const next = [...clues, {guess, score}];
        if (size > bookReach.smallest) positions.set(canonicalOf(rules, next).key, next);
      }
    }
  }
  return positions;
}

const book: Book = {};
for (const rules of [presets.classic, presets.mastermind, presets.short]) {
  const search = new Search(rules);
  const positions = largePositions(rules);
  console.log(`${kindOf(rules)}: ${positions.size} positions`);
  const entries: Book[string] = {};
  for (const [key, clues] of [...positions].sort(([one], [other]) => (one < other ? -1 : 1))) {
    const proof = search.prove(packedFits(rules, clues));
    if (!proof) throw new Error(`No proof for ${key}`);
    entries[key] =
      `${canonicalOf(rules, clues).toCanonical(unpack(proof.guess, rules.length))} ${proof.total}`;
  }
  book[kindOf(rules)] = entries;
}
writeFileSync('source/solver/book.json', `${JSON.stringify(book, undefined, '\t')}\n`);
