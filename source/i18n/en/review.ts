import type {Verdict} from '../../coach/verdict.js';
import {counted} from './grammar.js';

export const review = {
  columns: {guess: 'Guess', score: 'Score', left: 'Left', better: 'Better', cost: 'Cost', luck: 'Luck'},
  review: {
    title: 'Review',
    empty: 'There are no guesses to review.',
    /** A word for a table, and a sentence. */
    verdicts: {
      best: ['best', 'Best: no guess was better.'],
      good: ['good', 'A good guess.'],
      loose: ['weak', 'A weak guess.'],
      mistake: ['mistake', 'A mistake.'],
      blunder: ['blunder', 'A blunder.'],
    } satisfies Record<Verdict, [string, string]>,
    foundIt: 'found it',
    won: (guess: string): string => `${guess} found it.`,
    ungraded: 'Too many numbers were left to grade it.',
    goodTest: 'It could not win, but it was a useful test.',
    luckOfScore: (isGood: boolean): string => `Its score was ${isGood ? 'lucky' : 'unlucky'}.`,
    turn: (row: number, guess: string, score: string, left: number): string =>
      `Turn ${row}: ${guess} scored ${score}, leaving ${counted(left, 'number')}.`,
    winningTurn: (row: number, guess: string): string => `Turn ${row}: ${guess} found it.`,
    walkthrough: (turn: number, number: string): string =>
      `After turn ${turn}, only ${number} was left. This is how to find it:`,
    sum: (par: string, cost: string, luck: string, isLucky: boolean): string =>
      `Perfect play averages ${par} guesses. Your choices added ${cost}, and luck ${isLucky ? 'took off' : 'added'} ${luck}.`,
    stillToGo: (more: string): string => `It would take ${more} more from here.`,
    totalCost: (cost: string): string => `Your choices cost ${cost} guesses.`,
    costOfBest: 'A best guess can have a cost, since cost ignores strict play and the limit on turns.',
    inexact: 'Some turns left too many numbers to grade; ~ marks an estimate.',
    numbersLeft: 'Numbers left',
    turnLabel: 'turn',
    wereLeft: (count: number): string => `${counted(count, 'number was', 'numbers were')} left`,
    played: 'Played',
    better: (guess: string): string => `better ${guess}`,
    breaks: (guess: string): string => `${guess} breaks it`,
    canWin: 'could win',
    cannotWin: 'cannot win',
    scores: (count: number): string => counted(count, 'score'),
    smallerGroups: (count: number): string => `and ${count} more`,
    barKey: (mark: string): string =>
      `A bar counts the numbers that give that score; ${mark} is the secret's.`,
  },
};
