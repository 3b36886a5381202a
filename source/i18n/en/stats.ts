import type {PuzzleTotals} from '../../match/statistics.js';
import {formatCount} from '../numbers.js';
import {counted} from './grammar.js';

export const stats = {
  stats: {
    title: 'Statistics',
    none: 'No finished games yet. Play one, and it will show here.',
    games: (played: number, won: number): string => `${counted(played, 'game')}, ${formatCount(won)} won`,
    allKinds: (games: string): string => `Of all kinds: ${games}`,
    assisted: (count: number): string => `${formatCount(count)} assisted`,
    drawn: (count: number): string => `${formatCount(count)} drawn`,
    streak: (now: number, best: number): string => `Winning streak ${now} (best ${best})`,
    standing: (average: string, streak: number): string =>
      `Your average is ${average} guesses, and your streak is ${formatCount(streak)}.`,
    puzzles: (levels: string): string => `Puzzles solved: ${levels}`,
    puzzleLevel: (level: string, {played, solved, clean}: PuzzleTotals): string =>
      `${level} ${formatCount(solved)} of ${formatCount(played)}${clean > 0 ? ` (${formatCount(clean)} flawless)` : ''}`,
    brokenRows: (count: number): string => counted(count, 'broken row'),
    history: 'Games and puzzles',
    counting: 'Counting your games...',
    grading: 'Reviewing your latest games...',
    figures: {
      played: 'games in all',
      won: (games: number): string => `${formatCount(games)} won`,
      streak: 'wins in a row',
      dailyStreak: 'dailies in a row',
      best: (streak: number): string => `best ${streak}`,
      puzzles: (count: number): string => `${counted(count, 'puzzle')} solved`,
    },
    puzzleResult: (answers: number): string => (answers > 0 ? `solved in ${answers}` : 'given up'),
    latestPuzzles: 'Latest puzzles, each with the command that plays it again:',
    dailyStreak: (now: number, best: number): string => `Daily streak ${now} (best ${best})`,
    average: (average: string): string => `${average} guesses a win`,
    par: (par: string): string => `perfect play ${par}`,
    chart: 'Wins by guesses',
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
    brokenRows: (rows: number, games: number, earlier?: {rows: number; games: number}): string =>
      `Your last ${games} games had ${rows > 0 ? counted(rows, 'broken row') : 'no broken row'}${earlier ? `, and the ${earlier.games} before had ${earlier.rows}` : ''}.`,
    toldFew: (games: number, earlier: number | null): string =>
      `In ${games} of them, a guess told few numbers apart${earlier === null ? '' : ` (${earlier} before)`}.`,
    standings: {
      fit: 'Work on this: build each guess so that it fits every row.',
      'tell-apart': 'Next, choose guesses that tell the numbers left apart.',
      learned: 'Your guesses fit, and tell the numbers apart.',
    },
    of: (kind: string): string => `${kind}, without hints:`,
    tooFew: (needed: number, games: number): string =>
      `Progress needs ${needed} games of one kind without hints, and you have ${games}.`,
    notCounted: 'Not counted: checked games, games given up, evil, and rules that cannot be graded.',
    cost: (cost: string, earlier?: string): string =>
      `You are ${cost} guesses from perfect play${earlier ? ` (${earlier} before)` : ''}.`,
  },
};
