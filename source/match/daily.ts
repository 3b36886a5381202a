// The streak of daily puzzles: days in a row whose puzzle was begun on its own date, and won.

import {outcome} from '../engine/game.js';
import {type Day, dayBefore} from './calendar.js';
import {dayOf, type Match} from './match.js';

/** `lastDay` ends the streak: today, or yesterday while today's puzzle `isDue`. */
export type Daily = Readonly<{streak: number; lastDay: Day; isDue: boolean}>;

/** It looks at no more days than it has to, and counts `most` at most. */
export function dailyOf(today: Day, endingOn: (date: Day) => Match | undefined, most = Infinity): Daily {
  const isDue = !endingOn(today);
  const lastDay = isDue ? dayBefore(today) : today;
  let streak = 0;
  for (let day = lastDay; streak < most && keepsStreak(endingOn(day)); day = dayBefore(day)) streak++;
  return {streak, lastDay, isDue};
}

export function isStreakAtStake({streak, isDue}: Daily): boolean {
  return isDue && streak > 0;
}

function keepsStreak(match?: Match): boolean {
  return match !== undefined && match.date === match.startedOn && outcome(match.game) === 'won';
}

export function dailyStreaks(matches: Match[], today: Day): {dailyStreak: number; bestDailyStreak: number} {
  const byDate = new Map(matches.map((match) => [match.date, match]));
  const streakOn = new Map<Day, number>();
  for (const day of matches.filter(keepsStreak).map(dayOf).sort())
    streakOn.set(day, (streakOn.get(dayBefore(day)) ?? 0) + 1);
  return {
    dailyStreak: dailyOf(today, (date) => byDate.get(date)).streak,
    bestDailyStreak: Math.max(0, ...streakOn.values()),
  };
}
