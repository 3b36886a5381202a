// Whether the player is improving. A game's cost says so sooner than its number of guesses, which is mostly luck.

import type {Cost} from '../coach/review.js';
import {type Tip, tips} from '../coach/tips.js';
import {isAssisted, mainBoard} from '../engine/game.js';
import {hasBook} from '../solver/book/coverage.js';
import type {Match} from './match.js';
import {groupByKind, kindKey, kindOfMatch} from './statistics.js';

/** By the id of the game. */
export type Costs = Readonly<Record<string, Cost>>;

export type Progress = Readonly<{
  /** The latest costs, the oldest first. */
  games: number[];
  /** The mean of the latest ten at most, and of those before them. */
  cost: number;
  earlierCost: number | null;
  /** The same for the rows that were broken in one game. */
  slips: number;
  earlierSlips: number | null;
  /** Where most of that cost went. */
  habit: 'ruled-out' | 'weak-guess' | null;
  /** In how many of the latest games each tip slipped, and in how many of those before them. */
  tips: Readonly<{tip: Tip; games: number; earlierGames: number | null}>[];
}>;

/** How many past games are listed in words and in JSON, and make up the latest mean. */
export const recentGames = 10;
export const fewestGames = 3;
/** A mean cost under this shows no habit. */
const leastCost = 0.25;
/** Someone who has learned the method breaks no more rows a game than this. */
const fewSlips = 0.2;

export function hasCost({game}: Match): boolean {
  return !game.givenUpBy && mainBoard(game).secret !== undefined && hasBook(game.rules);
}

/** The games of each kind that can show progress, the latest first. Every frame asks, and a history may be long. */
const gradedByKind = new WeakMap<Match[], Map<string, Match[]>>();

/**
 * Of a history, the games that progress is about: those of the `chosen` game's kind if there are enough of them, or
 * else of the latest kind that has enough, or else of the latest kind.
 */
export function progressGames(history: Match[], chosen?: Match): Match[] {
  const byKind =
    gradedByKind.get(history) ??
    groupByKind(history.filter((match) => hasCost(match) && !isAssisted(match.game)));
  gradedByKind.set(history, byKind);
  const kinds = [...byKind.values()];
  const own = chosen && byKind.get(kindKey({...kindOfMatch(chosen), assisted: false}));
  const games = [own ?? [], ...kinds].find(({length}) => length >= fewestGames) ?? kinds.at(0) ?? [];
  return games.slice(0, 2 * recentGames);
}

/** The games whose costs the statistics cannot do without. */
export function gamesToGrade(history: Match[]): Match[] {
  return [...new Set([...progressGames(history), ...history.slice(0, recentGames)])].filter(hasCost);
}

export function areGraded(games: Match[], costs: Costs): boolean {
  return games.every(({id}) => id in costs);
}

/** For `progressGames` that `areGraded`. */
export function progressOf(games: Match[], costs: Costs): Progress | null {
  if (games.length < fewestGames) return null;
  const all = games.map(({id}) => costs[id]);
  const [latest, earlier] = [all.slice(0, recentGames), all.slice(recentGames)];
  const meanOf = (some: Cost[], figure: (each: Cost) => number): number =>
    some.reduce((sum, each) => sum + figure(each), 0) / some.length;
  const totalIn = ({total}: Cost): number => total;
  const cost = meanOf(latest, totalIn);
  const hasEarlier = earlier.length >= fewestGames;
  const slipsIn = (some: Cost[], tip: Tip): number => some.filter(({slips}) => slips.includes(tip)).length;
  return {
    games: all.map(({total}) => total).reverse(),
    cost,
    earlierCost: hasEarlier ? meanOf(earlier, totalIn) : null,
    slips: meanOf(latest, brokenRowsIn),
    earlierSlips: hasEarlier ? meanOf(earlier, brokenRowsIn) : null,
    tips: tips.map((tip) => ({
      tip,
      games: slipsIn(latest, tip),
      earlierGames: hasEarlier ? slipsIn(earlier, tip) : null,
    })),
    habit:
      cost < leastCost
        ? null
        : meanOf(latest, ({ruledOut}) => ruledOut) > cost / 2
          ? 'ruled-out'
          : 'weak-guess',
  };
}

export function brokenRowsIn({slips}: Cost): number {
  return slips.filter((tip) => tip === 'fit').length;
}

/** The skill to work on, or that both have been learned. */
export function standingOf({slips, tips}: Progress): Tip | 'learned' {
  if (slips > fewSlips) return 'fit';
  return tips.some(({tip, games}) => tip === 'tell-apart' && games > 0) ? 'tell-apart' : 'learned';
}
