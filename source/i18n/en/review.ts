import type {Lesson} from '../../coach/lesson.js';
import type {Verdict} from '../../coach/verdict.js';
import type {Correction} from '../../engine/clues.js';
import {formatCount} from '../numbers.js';
import {counted, guesses, list} from './grammar.js';

type LessonOf<Kind> = Extract<Lesson, {kind: Kind}>;

export const review = {
  columns: {
    guess: 'Guess',
    score: 'Score',
    left: 'Left',
    best: 'Best',
    cost: 'Cost',
    luck: 'Luck',
  },

  review: {
    title: 'Review',
    sum: (par: string, cost: string, minus: string, luck: string): string =>
      `Par ${par} + cost ${cost} ${minus} luck ${luck}`,
    total: (turns: number): string => guesses(turns),
    stillToGo: (turns: number, more: string): string => `${turns} + ${more} to go`,
    empty: 'There are no guesses to review.',
    /** A word for a table, and a sentence. */
    verdicts: {
      best: ['best', 'No guess was better.'],
      good: ['good', 'A good guess.'],
      loose: ['weak', 'A weak guess.'],
      mistake: ['mistake', 'A mistake.'],
      blunder: ['blunder', 'A bad mistake.'],
    } satisfies Record<Verdict, [string, string]>,
    goodTest: 'It could not win, but it was a useful test.',
    couldNotBe: ({row, score}: Correction): string =>
      `It could not be the number: row ${row} would have scored ${score}.`,
    wasBetter: (guess: string): string => `${guess} was better.`,
    luckOfScore: (isGood: boolean): string => `Its score was ${isGood ? 'lucky' : 'unlucky'}.`,
    walkthrough: (turn: number, number: string): string =>
      `After turn ${turn}, only ${number} was left. This is how to find it:`,
    lucky: 'lucky',
    unlucky: 'unlucky',
    split: (turn: number, before: number): string =>
      `Turn ${turn}: ${formatCount(before)} possible before it`,
    played: (guess: string): string => `Played ${guess}`,
    best: (guess: string): string => `Best ${guess}`,
    scores: (count: number): string => counted(count, 'score'),
    smallerGroups: (count: number): string => `and ${counted(count, 'more group')}`,
    bestRefused: (guess: string): string => `Strict play would refuse ${guess}.`,
    evenGroups: 'A bar is how many numbers would give that score. Shorter bars win sooner.',
    key: 'Par is what perfect play needs on average. Cost is the guesses that your choices wasted, and luck is those that the scores saved you.',
    costKey: 'Cost is the guesses that your choices wasted.',
    inexact: 'Some turns left too many numbers to grade; ~ marks an estimate.',
    totalCost: (cost: string): string => `Your choices cost ${cost} guesses.`,
    flawless: 'Every guess was as good as the hint would have been.',
    noFault: 'No guess that could be graded was worse than the hint.',
    /** A headline, and why. */
    lessons: {
      'ruled-out': ({row, guess, better, by, possible}: LessonOf<'ruled-out'>): string[] => [
        `Turn ${row}: ${guess} could not be the number.`,
        `If it were, row ${by.row} would have scored ${by.score}.${possible > 1 ? ` ${better} fitted every row, and was the better guess.` : ''}`,
      ],
      'dead-digit': ({row, guess, better, digit, by}: LessonOf<'dead-digit'>): string[] => [
        `Turn ${row}: ${guess} wasted a place on the ${digit}.`,
        `Row ${by} had nothing right, so the ${digit} was already out. ${better} was better.`,
      ],
      split: ({row, guess, better, worst, betterWorst}: LessonOf<'split'>): string[] => [
        `Turn ${row}: ${guess} told you too little.`,
        `It could leave as many as ${formatCount(worst)} numbers, and ${better} at most ${formatCount(betterWorst)}.`,
      ],
      gamble: ({row, guess, better}: Lesson): string[] => [
        `Turn ${row}: ${guess} won, but it was a gamble.`,
        `${better} wins sooner, on average.`,
      ],
      average: ({row, guess, better}: Lesson): string[] => [
        `Turn ${row}: ${guess} told you too little.`,
        `${better} wins sooner, on average.`,
      ],
      slight: ({row, guess, better}: Lesson): string[] => [
        'You made no weak guess.',
        `On turn ${row}, ${better} was just a little better than ${guess}.`,
      ],
      'sure-win': ({row, guess, better}: Lesson): string[] => [
        `Turn ${row} gave up a sure win.`,
        `${better} was certain to win in time, and ${guess} was not.`,
      ],
      chance: ({row, guess, better, possible, found, betterFound}: LessonOf<'chance'>): string[] => [
        `Turn ${row} lowered your chance to win in time.`,
        `With ${better} it was ${formatCount(betterFound)} in ${formatCount(possible)}, and with ${guess} only ${formatCount(found)}.`,
      ],
    },
    remaining: (numbers: string[]): string =>
      numbers.length > 1 ? `That left ${list(numbers)}.` : `That left only ${numbers[0]}.`,
    turn: (row: number, guess: string, score: string, left: number): string =>
      `Turn ${row}: ${guess} scored ${score}${left > 0 ? `, leaving ${counted(left, 'number')}` : ''}.`,
    better: (guess: string): string => `try ${guess}`,
    ungraded: 'Too many numbers were left to grade it.',
  },
};
