import {range} from '../../engine/arrays.js';
import {isTrueOf} from '../../engine/claims.js';
import {packedFits} from '../../engine/clues.js';
import type {Packed} from '../../engine/code.js';
import {barsLeadingZero, digitsOf, type Rules} from '../../engine/rules.js';

/** Moves the digit in each place to `places[place]`, and renames it to `digits[digit]`. */
type Symmetry = Readonly<{places: number[]; digits: number[]}>;

function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

const ordersByLength: number[][][] = [];

/** Every order of so many places. */
export function placeOrders(length: number): number[][] {
  ordersByLength[length] ??= permutations(range(0, length - 1));
  return ordersByLength[length];
}

function imageOf(code: Packed, {places, digits}: Symmetry): Packed {
  let image = 0;
  for (let offset = 0; offset < places.length; offset++) {
    image |= digits[(code >> (4 * offset)) & 15] << (4 * places[offset]);
  }
  return image;
}

/**
 * Changes that map the secrets onto themselves, so that a guess and its image are equally good.
 * Each one is checked against every secret; one that is overlooked only costs time.
 */
export function symmetriesOf(secrets: readonly Packed[], rules: Rules): Symmetry[] {
  const {length} = rules;
  // The image of a legal guess must be legal, so with no leading zero, 0 and the first place stay put.
  const isPinned = barsLeadingZero(rules);
  const alphabet = digitsOf(rules).slice(isPinned ? 1 : 0);
  const members = new Set(secrets);
  const holds = (symmetry: Symmetry): boolean =>
    secrets.every((code) => members.has(imageOf(code, symmetry)));

  // A digit can only stand in for one that occurs as often in the matching places.
  const counts = range(0, 9).map(() => new Array<number>(length).fill(0));
  for (const code of secrets) {
    for (let offset = 0; offset < length; offset++) counts[(code >> (4 * offset)) & 15][offset]++;
  }
  const matches = (digit: number, other: number, places: number[]): boolean =>
    places.every((target, offset) => counts[digit][offset] === counts[other][target]);

  const [unmoved, ...reorderings] = placeOrders(length).filter(
    (places) => !isPinned || places[length - 1] === length - 1,
  );
  const found: Symmetry[] = [];
  /** For each digit, the nearest lower one that it can simply trade names with. */
  const twins = new Map<number, number>();
  for (const digit of alphabet) {
    const swapWith = (other: number): Symmetry => ({
      places: unmoved,
      digits: range(0, 9).with(digit, other).with(other, digit),
    });
    const twin = alphabet.findLast(
      (other) => other < digit && matches(digit, other, unmoved) && holds(swapWith(other)),
    );
    if (twin === undefined) continue;
    twins.set(digit, twin);
    found.push(swapWith(twin));
  }

  /** Extends new names for the first digits to all of them. Twins keep their order: any other is no new case. */
  function complete(places: number[], names: number[]): Symmetry | undefined {
    if (names.length > alphabet[alphabet.length - 1]) return [{places, digits: names}].find(holds);
    const digit = names.length;
    const lowest = (names[twins.get(digit) ?? -1] ?? -1) + 1;
    for (const name of alphabet) {
      if (name < lowest || names.includes(name) || !matches(digit, name, places)) continue;
      const symmetry = complete(places, [...names, name]);
      if (symmetry) return symmetry;
    }
    return undefined;
  }

  // Of those that first move the same place to the same target, one is enough: the others follow from the rest.
  const byFirstMove = new Map<number, Symmetry>();
  for (const places of reorderings) {
    const first = places.findIndex((target, offset) => target !== offset);
    const move = first * length + places[first];
    const symmetry = !byFirstMove.has(move) && complete(places, range(0, alphabet[0] - 1));
    if (symmetry) byFirstMove.set(move, symmetry);
  }
  return [...found, ...byFirstMove.values()];
}

/** Gives a test that passes only the first guess it is shown of each class of equally good ones. */
export function firstOfClass(symmetries: Symmetry[]): (guess: Packed) => boolean {
  if (symmetries.length === 0) return () => true;
  const seen = new Set<Packed>();
  return (guess) => {
    if (seen.has(guess)) return false;
    orbitOf(guess, symmetries, seen);
    return true;
  };
}

/** A guess and all that are as good by symmetry. Each is marked in `seen`. */
export function orbitOf(guess: Packed, symmetries: Symmetry[], seen = new Set<Packed>()): Packed[] {
  const orbit = [guess];
  seen.add(guess);
  for (const code of orbit) {
    for (const symmetry of symmetries) {
      const image = imageOf(code, symmetry);
      if (seen.has(image)) continue;
      orbit.push(image);
      seen.add(image);
    }
  }
  return orbit;
}

/**
 * Every guess, except that digits which are in no secret all score alike. So those are only
 * tried in one order: the highest first, which never puts a 0 in front if another would do.
 */
export function distinctGuesses(rules: Rules, secrets: readonly Packed[]): Packed[] {
  const unused = digitsOf(rules)
    .filter((digit) =>
      secrets.every((code) => isTrueOf(code, {digit: `${digit}`, is: 'absent'}, rules.length)),
    )
    .reverse();
  return packedFits(rules, []).filter((guess) => {
    for (let offset = rules.length - 1, next = 0; offset >= 0; offset--) {
      const digit = (guess >> (4 * offset)) & 15;
      if (unused.includes(digit) && digit !== unused[rules.repeats ? 0 : next++]) return false;
    }
    return true;
  });
}
