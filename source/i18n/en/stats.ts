import type {PuzzleTally} from '../../match/statistics.js';
import {formatCount} from '../numbers.js';
import {counted} from './grammar.js';

export const stats = {
  stats: {
    title: 'Statistics',
    none: 'No finished games yet. Play one, and it will show here.',
    games: (played: number, won: number): string => `${counted(played, 'game')}, ${formatCount(won)} won`,
    assisted: (count: number): string => `${formatCount(count)} assisted`,
    drawn: (count: number): string => `${formatCount(count)} drawn`,
    streak: (now: number, best: number): string => `Winning streak ${now} (best ${best})`,
    puzzles: (levels: string): string => `Puzzles solved: ${levels}`,
    puzzleLevel: (level: string, {played, solved, clean}: PuzzleTally): string =>
      `${level} ${formatCount(solved)} of ${formatCount(played)}${clean > 0 ? ` (${formatCount(clean)} flawless)` : ''}`,
    cost: (cost: string): string => `cost ${cost}`,
    history: 'Games',
    dailyStreak: (now: number, best: number): string => `Daily streak ${now} (best ${best})`,
    average: (average: string): string => `average ${average}`,
    par: (par: string): string => `par ${par}`,
    chart: 'Wins by guesses taken',
    latest: 'Latest games; "1a2b review --game N" reviews one:',
    winsIn: (wins: number, turns: number): string => `${formatCount(wins)} won in ${turns}`,
    results: {
      won: (turns: number): string => `won in ${turns}`,
      lost: (turns: number): string => `lost after ${turns}`,
      draw: (turns: number): string => `drawn after ${turns}`,
    },
  },
  progress: {
    title: 'Your progress',
    chart: 'Guesses wasted, with luck taken out',
    tooFew:
      'Your progress shows after three games of one kind with no hints, under rules that can be graded.',
    cost: (cost: string, games: number, trend: string): string =>
      `Your last ${games} games wasted ${cost} guesses each${trend}.`,
    trends: {
      down: (earlier: string): string => `, down from ${earlier}`,
      same: (_: string): string => ', much as before',
      up: (earlier: string): string => `, up from ${earlier}`,
    },
    habits: {
      'ruled-out': 'Most of it went on numbers that a row had ruled out. Puzzles practise that.',
      'weak-guess':
        'Most of it went on guesses that fitted, but told you little. To practise, try the worst turn again after each game.',
    },
    noHabit: 'That is close to perfect play.',
  },
};
