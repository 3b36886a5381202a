import type {Clue} from '../source/engine/clues.js';
import type {Code, Random} from '../source/engine/code.js';
import {type Draft, gap, neediestRow, parseDraft, tallyOf} from '../source/engine/draft.js';
import {digitsOf, type Rules} from '../source/engine/rules.js';
import {score} from '../source/engine/score.js';
import {computerGuess} from '../source/solver/opponent.js';

// Simulated players. All open with 1234.

export type Pupil = (rules: Rules, clues: readonly Clue[], random: Random) => Code;

export const pupils = {
  forgetful: (rules, clues, random) => computerGuess(rules, clues, 'easy', random),
  fitting: (rules, clues, random) => computerGuess(rules, clues, 'normal', random),
  /** Follows the four rules, and picks at random wherever they leave a choice. */
  building: (rules, clues, random) => completed(gap.repeat(rules.length), rules, clues, random) ?? '',
} satisfies Record<string, Pupil>;

/** Adds one digit that overfills no row, and goes back on it if the draft cannot be finished. */
function completed(draft: Draft, rules: Rules, clues: readonly Clue[], random: Random): Code | undefined {
  if (clues.some((clue) => tallyOf(draft, clue, rules).is === 'too-many')) return undefined;
  const row = neediestRow(draft, clues, rules);
  if (!draft.includes(gap)) return row ? undefined : draft;
  const picks = (row ? [...row.guess] : digitsOf(rules).map(String))
    .flatMap((digit) =>
      [...draft].flatMap((each, place) => (each === gap ? [...draft].with(place, digit).join('') : [])),
    )
    .filter((pick) => parseDraft(rules, pick).ok);
  while (picks.length > 0) {
    const number = completed(picks.splice(random(picks.length), 1)[0], rules, clues, random);
    if (number) return number;
  }
  return undefined;
}

export function pupilGame(pupil: Pupil, rules: Rules, secret: Code, random: Random): Clue[] {
  const clues: Clue[] = [];
  while (clues.length < rules.turns && clues.at(-1)?.guess !== secret) {
    const guess = clues.length === 0 ? '1234'.slice(0, rules.length) : pupil(rules, clues, random);
    clues.push({guess, score: score(secret, guess)});
  }
  return clues;
}
