import {fewLeft} from '../source/coach/tips.js';
import {type Clue, packedFits} from '../source/engine/clues.js';
import {type Code, type Packed, type Random, unpack} from '../source/engine/code.js';
import type {Rules} from '../source/engine/rules.js';
import {score} from '../source/engine/score.js';
import {advise} from '../source/solver/advice.js';
import {groupsOf} from '../source/solver/groups.js';
import {computerGuess} from '../source/solver/opponent.js';

// Simulated players, each of whom has learned more than the last. All open with 1234.

export type Pupil = (rules: Rules, clues: readonly Clue[], random: Random) => Code;

const fitting: Pupil = (rules, clues, random) => computerGuess(rules, clues, 'normal', random);

/** Knows the hint's second guess after each score. */
const building: Pupil = (rules, clues, random) =>
  clues.length === 1 ? advise(rules, clues).guess : fitting(rules, clues, random);

export const pupils = {
  careless: (rules, clues, random) => computerGuess(rules, clues, 'easy', random),
  /** Plays 5678 second, as many people do. */
  fair: (rules, clues, random) => (clues.length === 1 ? '5678' : fitting(rules, clues, random)),
  fitting,
  building,
  telling(rules, clues, random) {
    const left = packedFits(rules, clues);
    if (clues.length === 1 || left.length > fewLeft) return building(rules, clues, random);
    const scoresOf = (guess: Packed): number => groupsOf(left, guess, rules.length).length;
    return unpack(left.toSorted((one, other) => scoresOf(other) - scoresOf(one))[0], rules.length);
  },
} satisfies Record<string, Pupil>;

export function pupilGame(pupil: Pupil, rules: Rules, secret: Code, random: Random): Clue[] {
  const clues: Clue[] = [];
  while (clues.length < rules.turns && clues.at(-1)?.guess !== secret) {
    const guess = clues.length === 0 ? '1234'.slice(0, rules.length) : pupil(rules, clues, random);
    clues.push({guess, score: score(secret, guess)});
  }
  return clues;
}
