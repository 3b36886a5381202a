// Whether the player is improving. A game's cost says so sooner than its number of guesses, which is mostly luck.

import type {Cost} from '../coach/review.js';
import {isAssisted, mainBoard} from '../engine/game.js';
import {hasBook} from '../solver/book/coverage.js';
import type {Match} from './match.js';
import {isSameKind} from './statistics.js';

/** By the id of the game. */
export type Costs = Readonly<Record<string, Cost>>;

export type Progress = Readonly<{
  /** The latest costs, the oldest first. */
  games: number[];
  /** The mean of the latest ten at most, and of those before them. */
  cost: number;
  earlierCost: number | null;
  /** Where most of that cost went. */
  habit: 'ruled-out' | 'weak-guess' | null;
}>;

/** How many past games are listed in words and in JSON, and make up the latest mean. */
export const recentGames = 10;
const fewestGames = 3;
/** A mean cost under this shows no habit, and a change under that is none. */
const least = {cost: 0.25, change: 0.2};

export function hasCost({game}: Match): boolean {
  return !game.givenUpBy && mainBoard(game).secret !== undefined && hasBook(game.rules);
}

/** Of a history, the games that progress is about: the latest of the kind that was last played unassisted. */
export function progressGames(history: Match[]): Match[] {
  const graded = history.filter((match) => hasCost(match) && !isAssisted(match.game));
  return graded.filter((match) => isSameKind(match, graded[0])).slice(0, 2 * recentGames);
}

export function hasProgressIn(history: Match[]): boolean {
  return progressGames(history).length >= fewestGames;
}

/** The games whose costs the statistics cannot do without. */
export function gamesToGrade(history: Match[]): Match[] {
  return [...new Set([...progressGames(history), ...history.slice(0, recentGames)])].filter(hasCost);
}

export function isGraded(history: Match[], costs: Costs): boolean {
  return gamesToGrade(history).every(({id}) => id in costs);
}

/** For a history that `isGraded`. */
export function progressOf(history: Match[], costs: Costs): Progress | null {
  if (!hasProgressIn(history)) return null;
  const all = progressGames(history).map(({id}) => costs[id]);
  const [latest, earlier] = [all.slice(0, recentGames), all.slice(recentGames)];
  const meanOf = (some: Cost[], part: keyof Cost): number =>
    some.reduce((sum, each) => sum + each[part], 0) / some.length;
  const cost = meanOf(latest, 'total');
  return {
    games: all.map(({total}) => total).reverse(),
    cost,
    earlierCost: earlier.length < fewestGames ? null : meanOf(earlier, 'total'),
    habit: cost < least.cost ? null : meanOf(latest, 'ruledOut') > cost / 2 ? 'ruled-out' : 'weak-guess',
  };
}

export function trendOf(cost: number, earlierCost: number): 'down' | 'same' | 'up' {
  if (Math.abs(cost - earlierCost) < least.change) return 'same';
  return cost < earlierCost ? 'down' : 'up';
}
