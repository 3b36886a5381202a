import type {Clue} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import {range} from '../engine/lists.js';
import {digitsOf, type Rules} from '../engine/rules.js';
import {permutations} from './search/symmetry.js';

/** A position in the one form that it shares with all that differ only in names and order. */
export type Canonical = Readonly<{
  key: string;
  toCanonical(guess: Code): Code;
  fromCanonical(guess: Code): Code;
}>;

/** Tries every order of the clues and of the places, names digits as they appear, and keeps the lowest. */
export function canonicalOf(rules: Rules, clues: readonly Clue[]): Canonical {
  const placeOrders = permutations(range(0, rules.length - 1));
  let lowest = {key: '~', places: placeOrders[0], names: ''};
  for (const ordered of permutations(clues)) {
    for (const places of placeOrders) {
      let key = '';
      let names = '';
      for (const {guess, score} of ordered) {
        for (const place of places) {
          if (!names.includes(guess[place])) names += guess[place];
          key += names.indexOf(guess[place]);
        }
        key += `=${score[0]}${score[2]} `;
      }
      if (key < lowest.key) lowest = {key, places, names};
    }
  }
  const {key, places} = lowest;
  const names = [...new Set([...lowest.names, ...digitsOf(rules).map(String)])];
  return {
    key: key.trim(),
    toCanonical: (guess) => places.map((place) => names.indexOf(guess[place])).join(''),
    fromCanonical: (guess) => places.map((_, place) => names[Number(guess[places.indexOf(place)])]).join(''),
  };
}
