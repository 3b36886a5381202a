import {type Claim, isSameClaim} from '../engine/claims.js';
import type {Messages} from '../i18n/en/index.js';

/** Says together what is alike: "1 and 2 are out", "3 is not 1st or 2nd", "4 and 5 are not 3rd". */
export function claimsText(claims: readonly Claim[], t: Messages): string {
  const phrases = t.reasoning.claims;
  const ofKind = (kind: Claim['is']): Claim[] => claims.filter(({is}) => is === kind);
  const digitsOf = (some: Claim[]): string[] => [...new Set(some.map(({digit}) => digit))];
  const crosses = ofKind('not-at');
  const placesOf = (digit: string): number[] =>
    crosses.flatMap((claim) => (claim.digit === digit && claim.place) || []).sort();
  const alike = (digit: string): string[] =>
    digitsOf(crosses).filter((other) => `${placesOf(other)}` === `${placesOf(digit)}`);
  // "8 is 2nd or nowhere" adds nothing to "8 is 2nd".
  const options = ofKind('at-or-absent').filter(
    (claim) => !claims.some((other) => isSameClaim(other, {...claim, is: 'at'})),
  );
  return t.reasoning.and([
    ...(['present', 'absent'] as const).flatMap((kind) =>
      ofKind(kind).length > 0 ? phrases[kind](digitsOf(ofKind(kind))) : [],
    ),
    ...ofKind('at').map(({digit, place = 1}) => phrases.at(digit, place)),
    ...new Set(digitsOf(crosses).map((digit) => phrases.notAt(alike(digit), placesOf(digit)))),
    ...options.map(({digit, place = 1}) => phrases.atOrAbsent(digit, place)),
  ]);
}
