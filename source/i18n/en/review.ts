import type {Verdict} from '../../coach/verdict.js';

export const review = {
  columns: {
    guess: 'Guess',
    score: 'Score',
    left: 'Left',
    verdict: 'Verdict',
    best: 'Best',
    cost: 'Cost',
    luck: 'Luck',
  },
  review: {
    title: 'Review',
    empty: 'There are no guesses to review.',
    figures: 'Figures',
    verdicts: {
      best: 'best',
      good: 'good',
      loose: 'weak',
      mistake: 'mistake',
      blunder: 'blunder',
    } satisfies Record<Verdict, string>,
    sum: (par: string, cost: string, luck: string, isLucky: boolean): string =>
      `Perfect play averages ${par} guesses. Your choices cost ${cost}, and your ${isLucky ? 'good' : 'bad'} luck came to ${luck}.`,
    stillToGo: (more: string): string => `It would take ${more} more from here.`,
    totalCost: (cost: string): string => `Your choices cost ${cost} guesses.`,
    costOfBest: 'A best guess can have a cost, since cost ignores strict play and the limit on turns.',
    inexact: 'Some turns left too many numbers to grade; ~ marks an estimate.',
    played: 'Played',
    better: 'Better',
    byScore: 'The numbers left, by score',
    smallerGroups: (count: number): string => `and ${count} more`,
  },
};
