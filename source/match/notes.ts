import type {Fact} from '../engine/game.js';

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

export function notedFacts(notes: Notes): Fact[] {
  return Object.entries(notes).flatMap(([key, mark]): Fact[] => {
    const [digit, place] = key.split('@');
    if (!place) return [{digit, is: mark === 'yes' ? 'present' : 'absent'}];
    return mark === 'yes' ? [{digit, is: 'at', place: Number(place)}] : [];
  });
}
