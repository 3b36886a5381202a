import type {Clue} from './clues.js';
import {someFit} from './clues.js';
import type {Packed} from './code.js';
import {range} from './lists.js';
import {digitsOf, type Rules} from './rules.js';

/** Something that may be true of a number. Places count from 1. */
export type Claim = Readonly<{digit: string; is: 'absent' | 'present' | 'at' | 'not-at'; place?: number}>;

/** The claims that a hint gives as news. That a digit is not in some place is only ever a step on the way. */
export type Fact = Claim & Readonly<{is: 'absent' | 'present' | 'at'}>;

const opposites = {absent: 'present', present: 'absent', at: 'not-at', 'not-at': 'at'} as const;

export function negate(claim: Claim): Claim {
  return {...claim, is: opposites[claim.is]};
}

export function isFact(claim: Claim): claim is Fact {
  return claim.is !== 'not-at';
}

export function implies(known: Claim, claim: Claim): boolean {
  if (known.digit !== claim.digit) return false;
  return known.is === claim.is ? known.place === claim.place : known.is === 'at' && claim.is === 'present';
}

export function isTrueOf(secret: Packed, {digit, is, place}: Claim, length: number): boolean {
  let found = false;
  for (let each = place ?? 1; each <= (place ?? length); each++) {
    found ||= ((secret >> (4 * (length - each))) & 15) === Number(digit);
  }
  return found === (is === 'present' || is === 'at');
}

/** Every fact that could be told under these rules. */
export function allFacts(rules: Rules): Fact[] {
  const digits = digitsOf(rules).map(String);
  return [
    ...range(1, rules.length).flatMap((place) => digits.map((digit): Fact => ({digit, is: 'at', place}))),
    ...digits.map((digit): Fact => ({digit, is: 'present'})),
    ...digits.map((digit): Fact => ({digit, is: 'absent'})),
  ];
}

export function proves(rules: Rules, clues: readonly Clue[], claim: Claim): boolean {
  return !someFit(rules, clues, (secret) => !isTrueOf(secret, claim, rules.length));
}
