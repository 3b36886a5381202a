import {range} from '../engine/arrays.js';
import {asMarks, type Claim} from '../engine/claims.js';
import type {Code} from '../engine/code.js';
import {digitsOf, type Rules} from '../engine/rules.js';
import {type Hint, provenBy} from '../engine/steps.js';

export type Mark = 'yes' | 'no';

/** The player's own marks: `7` is about the whole number, and `7@2` about its second place. */
export type Notes = Readonly<Record<string, Mark>>;

export function noteKey(digit: string | number, place?: number): string {
  return place === undefined ? `${digit}` : `${digit}@${place}`;
}

export function withMark(notes: Notes, key: string, mark: Mark | undefined): Notes {
  const {[key]: _, ...others} = notes;
  return mark ? {...others, [key]: mark} : others;
}

export type Belief = 'out' | 'not-here' | 'in' | 'pinned';

/** What the notes say of a digit that stands in this place. */
export function beliefAbout(notes: Notes, digit: string, place: number): Belief | undefined {
  const here = notes[noteKey(digit, place)];
  if (here === 'yes') return 'pinned';
  if (notes[digit]) return notes[digit] === 'yes' ? 'in' : 'out';
  return here && 'not-here';
}

export function notedClaims(notes: Notes): Claim[] {
  return Object.entries(notes).map(([key, mark]): Claim => {
    const [digit, place] = key.split('@');
    if (!place) return {digit, is: mark === 'yes' ? 'present' : 'absent'};
    return {digit, is: mark === 'yes' ? 'at' : 'not-at', place: Number(place)};
  });
}

/** The number that the notes spell, if they have a digit in every place. */
export function pinnedNumber(notes: Notes, rules: Rules): Code | undefined {
  const digits = range(1, rules.length).map((place) =>
    digitsOf(rules).find((digit) => notes[noteKey(digit, place)] === 'yes'),
  );
  return digits.includes(undefined) ? undefined : digits.join('');
}

export function withHints(notes: Notes, hints: readonly Hint[], rules: Rules): Notes {
  return withClaims(
    notes,
    hints.flatMap(({steps}) => provenBy(steps)),
    rules,
  );
}

export function withClaims(notes: Notes, claims: readonly Claim[], rules: Rules): Notes {
  return claims.flatMap((claim) => asMarks(claim, rules)).reduce(withClaim, notes);
}

/** A digit that is out keeps no other mark. */
function withClaim(notes: Notes, {digit, is, place}: Claim): Notes {
  const kept = Object.entries(notes).filter(([key]) => is !== 'absent' || !key.startsWith(digit));
  return {
    ...Object.fromEntries(kept),
    ...(is === 'at' && {[digit]: 'yes'}),
    [noteKey(digit, place)]: is === 'present' || is === 'at' ? 'yes' : 'no',
  };
}
