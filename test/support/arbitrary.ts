import fc from 'fast-check';
import {cluesFor, naiveCodes, naiveFits} from './naive.js';

export function rulesOf(length, digits, repeats = false, turns = 8) {
  return {length, digits, repeats, turns};
}

export const classic = rulesOf(4, '0-9');
export const smallRules = [
  rulesOf(2, '0-9'),
  rulesOf(3, '1-5'),
  rulesOf(3, '2-5', true),
  rulesOf(4, '0-4'),
  rulesOf(4, '1-3', true),
  {...rulesOf(3, '0-4'), leadingZero: false},
  {...rulesOf(3, '0-3', true), leadingZero: false},
];

/** A secret and a few honestly scored guesses that miss it. */
export function positions(allRules, {least = 1, most = 4} = {}) {
  return fc
    .constantFrom(...allRules.map((rules) => ({rules, codes: naiveCodes(rules)})))
    .chain(({rules, codes}) =>
      fc.uniqueArray(fc.nat(codes.length - 1), {minLength: least + 1, maxLength: most + 1}).map((picks) => {
        const [secret, ...guesses] = picks.map((pick) => codes[pick]);
        // The list of all codes is left out of the report of a failure.
        return Object.defineProperty({rules, secret, clues: cluesFor(secret, guesses)}, 'codes', {
          value: codes,
        });
      }),
    );
}

/** Small enough for the exhaustive search, and large enough to be worth it. */
export const smallPositions = positions(smallRules, {most: 2}).filter(({codes, clues}) => {
  const {length} = naiveFits(codes, clues);
  return length >= 3 && length <= 14;
});

export function check(numRuns, ...property) {
  return fc.assert(
    fc.asyncProperty(...property.slice(0, -1), async (...values) => {
      await property.at(-1)(...values);
    }),
    {seed: 1563, numRuns},
  );
}
