import {formatCount} from '../numbers.js';
import {list} from './grammar.js';

// What the coach says.

export const coach = {
  coach: {
    marks: {found: 'found it', fits: 'fits', test: 'test'},
    breaksRow: (row: number): string => `breaks row ${row}`,
    onTurn: (row: number, sentence: string): string => `Turn ${row}: ${sentence}`,
    found: (guess: string): string => `${guess} found it.`,
    opens: (guess: string): string => `${guess} had no row to fit yet.`,
    wasTest: (guess: string, row: number): string =>
      `${guess} was a test: it breaks row ${row}, but a number that fits would have gained little or nothing.`,
    breaks: (guess: string, row: number): string => `${guess} breaks row ${row}.`,
    swept: (guess: string): string => `${guess} was a sweep, to learn about new digits.`,
    beatsSweep: (row: number, better: string, guesses: string): string =>
      `But it breaks row ${row}. ${better} fits every row, and would have saved ${guesses} guesses on average.`,
    onlyOne: (better: string): string => `${better} was the only number left.`,
    gaveUpWin: (guess: string): string => `${guess} fits, but gave up a certain win.`,
    tellsApart: (left: number, turns: number, better: string): string =>
      `${formatCount(left)} numbers and ${turns} turns were left. ${better} would have told them apart in time.`,
    seeBuild: (key: string): string => `${key} builds it, a step at a time.`,
    summary: {
      praise: 'Well played.',
      found: (distance: string): string => `No guess was wasted on a broken row${distance}.`,
      notFound: (distance: string): string =>
        `The secret was not found, though no guess was wasted on a broken row${distance}.`,
      perfect: ', and perfect play would have done no better on average',
      behind: (guesses: string): string => `, and you were ${guesses} guesses from perfect play`,
      ungraded: (rows: number[]): string =>
        `${rows.length > 1 ? `Turns ${list(rows)} each` : `Turn ${rows[0]}`} broke a row. Too many numbers were left to tell what that lost.`,
    },
    offer: 'Type "review" to see how each guess did.',
    reminder: 'Build each guess so that it fits.',
    keptMethod: 'Every guess fitted this time.',
  },
  retry: {
    intro: (row: number): string =>
      `Turn ${row} again, with other digits. Find a number that fits every row.`,
    offer: {
      key: 'Press a to retry that turn.',
      withBuild: 'Press r to see it built, or a to retry that turn.',
      word: 'Type "retry" to play that turn again.',
    },
    again: {key: 'Press a for other digits, or play on.', word: 'Type "retry" for other digits, or play on.'},
    which: (first: number, last: number): string => `Choose a row from ${first} to ${last}.`,
  },
};
