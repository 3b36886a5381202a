import {range} from './arrays.js';
import {type Clue, someFit} from './clues.js';
import type {Packed} from './code.js';
import {digitsOf, type Rules} from './rules.js';
export const claimKinds = ['present', 'absent', 'at', 'not-at', 'at-or-absent'] as const;

/** Something that may be true of a number. Places count from 1. */
export type Claim = Readonly<{digit: string; is: (typeof claimKinds)[number]; place?: number}>;

/** The claims that a hint gives as news. That a digit is not in some place is only a cross in the notes. */
export type Fact = Claim & Readonly<{is: 'absent' | 'present' | 'at'}>;

export function isFact(claim: Claim): claim is Fact {
  return claim.is === 'present' || claim.is === 'absent' || claim.is === 'at';
}

export function isSameClaim(one: Claim, other: Claim): boolean {
  return one.digit === other.digit && one.is === other.is && one.place === other.place;
}

export function isTrueOf(secret: Packed, {digit, is, place}: Claim, length: number): boolean {
  let found = false;
  for (let each = place ?? 1; each <= (place ?? length); each++) {
    found ||= ((secret >> (4 * (length - each))) & 15) === Number(digit);
  }
  if (is === 'at-or-absent') return found || isTrueOf(secret, {digit, is: 'absent'}, length);
  return found === (is === 'present' || is === 'at');
}

/** Every fact and cross that could be told under these rules. */
export function allClaims(rules: Rules): Claim[] {
  const places = range(1, rules.length);
  return digitsOf(rules)
    .map(String)
    .flatMap((digit): Claim[] => [
      {digit, is: 'present'},
      {digit, is: 'absent'},
      ...(['at', 'not-at'] as const).flatMap((is) => places.map((place) => ({digit, is, place}))),
    ]);
}

/** As facts and crosses: a digit that is here or nowhere is in no other place, unless digits repeat. */
export function asMarks(claim: Claim, {length, repeats}: Rules): Claim[] {
  if (claim.is !== 'at-or-absent') return [claim];
  const others = repeats ? [] : range(1, length).filter((place) => place !== claim.place);
  return others.map((place) => ({digit: claim.digit, is: 'not-at', place}));
}

export function proves(rules: Rules, clues: readonly Clue[], claim: Claim): boolean {
  return !someFit(rules, clues, (secret) => !isTrueOf(secret, claim, rules.length));
}
