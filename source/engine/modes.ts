/** Who guesses on a board, or keeps its secret. */
export type Seat = 'human' | 'computer';

export type Seating = Readonly<{
  guesser: Seat;
  /** Whose number it is. */
  keeper: Seat;
  /** The engine scores against a secret that it was given. Otherwise the keeper answers each guess. */
  scorer: 'engine' | 'keeper';
}>;

export const modes = ['solo', 'reverse', 'duel', 'evil'] as const;
export type Mode = (typeof modes)[number];

/** All that tells one mode from another: who sits at each of its boards. */
export const seatings: Record<Mode, Seating[]> = {
  solo: [{guesser: 'human', keeper: 'computer', scorer: 'engine'}],
  reverse: [{guesser: 'computer', keeper: 'human', scorer: 'keeper'}],
  evil: [{guesser: 'human', keeper: 'computer', scorer: 'keeper'}],
  duel: [
    {guesser: 'human', keeper: 'computer', scorer: 'engine'},
    {guesser: 'computer', keeper: 'human', scorer: 'engine'},
  ],
};

/** How well the computer guesses. */
export const levels = ['easy', 'normal', 'perfect'] as const;
export type Level = (typeof levels)[number];
