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
    breaksCheaply: (guess: string, row: number): string =>
      `${guess} breaks row ${row}, though that cost little.`,
    wouldFit: (better: string): string => `A number that fits every row is ${better}.`,
    onlyOne: (better: string): string => `The only number left was ${better}.`,
    tellsFew: (guess: string, left: number): string =>
      `${guess} fits, but tells few of the ${formatCount(left)} numbers apart.`,
    gaveUpWin: (guess: string, left: number): string =>
      `${guess} fits, but gave up a certain win with ${formatCount(left)} numbers left.`,
    couldLeave: (most: number, better: string, isTest: boolean, fewer: number): string =>
      `After it, ${formatCount(most)} could still be left. After ${isTest ? 'the test ' : ''}${better}, no more than ${formatCount(fewer)}.`,
    leavesEasier: 'But what that leaves is quicker to tell apart.',
    scoresOf: (guess: string): string => `The numbers left, by the score that ${guess} would get:`,
    wouldGet: (size: number, score: string): string => `${formatCount(size)} with ${score}`,
    seeBuild: (key: string): string => `${key} builds it, a step at a time.`,
    summary: {
      praise: (hasTest: boolean): string =>
        `Well played: every guess fitted the rows${hasTest ? ' or was a sound test' : ''}.`,
      praiseFor: (row: number, guess: string, left: number, isBest: boolean): string =>
        `Well played: on turn ${row}, your ${guess} told the ${formatCount(left)} numbers left apart ${isBest ? '' : 'nearly '}as well as any guess could.`,
      noneBroken: (hasTest: boolean): string =>
        `Every guess fitted the rows${hasTest ? ' or was a test' : ''}.`,
      lucky: 'A win with the first guess is pure luck.',
      ungraded: (rows: number[]): string =>
        `${rows.length > 1 ? `Turns ${list(rows)} each` : `Turn ${rows[0]}`} broke a row. Too many numbers were left to tell what that lost.`,
    },
    offer: 'Type "review" to see how each guess did.',
  },
  retry: {
    intro: (row: number): string => `Turn ${row} again, with other digits.`,
    fit: 'Find a number that fits every row.',
    tellThese: (numbers: string[]): string => `Find a guess that tells these apart: ${numbers.join(', ')}.`,
    tellMany: (left: number): string =>
      `Find a guess that tells the ${formatCount(left)} numbers left apart.`,
    offer: {
      key: 'Press r for the review, or a to retry that turn.',
      word: 'Type "retry" to play that turn again.',
    },
    again: {key: 'Press a for other digits, or play on.', word: 'Type "retry" for other digits, or play on.'},
    which: (first: number, last: number): string => `Choose a row from ${first} to ${last}.`,
  },
};
