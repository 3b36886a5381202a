import {range} from '../../engine/arrays.js';
import type {Packed} from '../../engine/code.js';
import {barsLeadingZero, digitsOf, type Rules} from '../../engine/rules.js';
import {placeOrders} from '../search/symmetry.js';

/** A position under the one naming of digits and places that it shares with all that differ only in names. */
export type NormalForm = Readonly<{
  /** The number of secrets, and 52 bits of a hash of them. */
  key: string;
  toNormal(code: Packed): Packed;
  fromNormal(code: Packed): Packed;
}>;

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

const digitAt = (code: Packed, offset: number): number => (code >> (4 * offset)) & 15;

/** For up to four places. If two alike positions ever got different keys, that would only cost a search. */
export function normalFormOf(secrets: readonly Packed[], rules: Rules): NormalForm {
  // With no leading zero, 0 and the first place are not renamed, or a legal guess could become illegal.
  const pinned = barsLeadingZero(rules) ? 1 : 0;
  const firstColors = new Int32Array(10).fill(1, 0, pinned);
  const {places, colors} = placeOrdersFor(secrets, rules)
    .map((places) => {
      const colors = refine(secrets, places, refine(secrets, places, firstColors));
      return {places, colors, rank: digitsOf(rules).reduce((sum, digit) => sum + colors[digit], 0)};
    })
    .reduce((lowest, order) => (order.rank < lowest.rank ? order : lowest));
  const alphabet = digitsOf(rules);
  const digits = [
    ...alphabet.slice(0, pinned),
    ...orderDigits(secrets, places, alphabet.slice(pinned), colors),
  ];
  const names = range(0, 9).map((digit) => digits.indexOf(digit));
  const toNormal = (code: Packed): Packed =>
    places.reduce((sum, offset, index) => sum | (names[digitAt(code, offset)] << (4 * index)), 0);
  const fromNormal = (code: Packed): Packed =>
    places.reduce((sum, offset, index) => sum | (digits[digitAt(code, index)] << (4 * offset)), 0);

  let [low, high] = [0, 0];
  for (const secret of secrets) {
    const hash = mix(toNormal(secret) + 1);
    low = (low + hash) | 0;
    high = (high + mix(hash + 1)) | 0;
  }
  return {
    key: `${secrets.length} ${((high >>> 12) * 2 ** 32 + (low >>> 0)).toString(36)}`,
    toNormal,
    fromNormal,
  };
}

/** The places from the most evenly filled to the least, in every order that ties allow. */
function placeOrdersFor(secrets: readonly Packed[], rules: Rules): number[][] {
  const {length} = rules;
  const unevenness = range(0, length - 1).map((offset) => {
    if (offset === length - 1 && barsLeadingZero(rules)) return Infinity;
    const counts = new Array<number>(10).fill(0);
    for (const secret of secrets) counts[digitAt(secret, offset)]++;
    return counts.reduce((sum, count) => sum + count ** 3, 0);
  });
  return placeOrders(length).filter((places) =>
    places.every((offset, index) => index === 0 || unevenness[offset] >= unevenness[places[index - 1]]),
  );
}

/** Gives each digit a new colour, from its old one, where it stands and the colours beside it. */
function refine(secrets: readonly Packed[], places: number[], colors: Int32Array): Int32Array {
  const refined = colors.map(mix);
  for (const secret of secrets) {
    let company = 0;
    for (let index = 0; index < places.length; index++)
      company = mix(company + colors[digitAt(secret, places[index])] + 1);
    for (let index = 0; index < places.length; index++)
      refined[digitAt(secret, places[index])] += mix(company + index + 1);
  }
  return refined;
}

/** By colour. Of digits that share one, one is singled out at a time. */
function orderDigits(
  secrets: readonly Packed[],
  places: number[],
  digits: number[],
  colors: Int32Array,
): number[] {
  const ordered = digits.toSorted((one, other) => colors[one] - colors[other]);
  const tied = ordered.find((digit, index) => colors[digit] === colors[ordered[index + 1]]);
  return tied === undefined
    ? ordered
    : orderDigits(secrets, places, digits, refine(secrets, places, colors.with(tied, colors[tied] + 1)));
}
