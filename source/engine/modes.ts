import {limits, presets} from './rules.js';
/** Who guesses on a board, or keeps its secret. A person on their own is `human`; two are numbered. */
export type Seat = 'human' | 'computer' | 'player1' | 'player2';

export type Seating = Readonly<{
  guesser: Seat;
  /** Whose number it is. */
  keeper: Seat;
  /** The engine scores against a secret that it was given. Otherwise the keeper answers each guess. */
  scorer: 'engine' | 'keeper';
}>;

export const modes = ['solo', 'puzzle', 'reverse', 'duel', 'evil', 'versus', 'assist'] as const;
export type Mode = (typeof modes)[number];

/** Who sits at each board of a mode. Only a puzzle differs from the others in more than this. */
export const seatings: Record<Mode, Seating[]> = {
  solo: [{guesser: 'human', keeper: 'computer', scorer: 'engine'}],
  puzzle: [{guesser: 'human', keeper: 'computer', scorer: 'engine'}],
  reverse: [{guesser: 'computer', keeper: 'human', scorer: 'keeper'}],
  evil: [{guesser: 'human', keeper: 'computer', scorer: 'keeper'}],
  duel: [
    {guesser: 'human', keeper: 'computer', scorer: 'engine'},
    {guesser: 'computer', keeper: 'human', scorer: 'engine'},
  ],
  versus: [
    {guesser: 'player1', keeper: 'player2', scorer: 'engine'},
    {guesser: 'player2', keeper: 'player1', scorer: 'engine'},
  ],
  assist: [{guesser: 'human', keeper: 'human', scorer: 'keeper'}],
};

/** Scores that a person types in can be wrong, and so can be corrected. */
export function isScoredByHand({keeper, scorer}: Seating): boolean {
  return scorer === 'keeper' && keeper !== 'computer';
}

/** The person types both the guesses and the scores of a game that is played somewhere else. */
export function isPlayedElsewhere({guesser, keeper}: Seating): boolean {
  return guesser === keeper;
}

/** Two people share the screen, so neither gets hints or is shown a secret. */
export function isBetweenPeople({guesser, keeper}: Seating): boolean {
  return guesser !== keeper && guesser !== 'computer' && keeper !== 'computer';
}

/** How well the computer guesses. */
export const levels = ['easy', 'normal', 'perfect'] as const;
export type Level = (typeof levels)[number];

/** The turns that a mode has unless the player chooses. A game elsewhere has a limit of its own. */
export function usualTurns(mode: Mode): number {
  return seatings[mode].some(isPlayedElsewhere) ? limits.turns.max : presets.classic.turns;
}
