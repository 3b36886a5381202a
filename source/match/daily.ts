// The daily streak: days in a row whose daily was begun on its own date, and won.

import {type Outcome, outcome} from '../engine/game.js';
import {type Day, dayBefore} from './calendar.js';
import {dayOf, type Match} from './match.js';

/** `lastDay` ends the streak: today, or yesterday while today's daily `isDue`. */
export type Daily = Readonly<{streak: number; lastDay: Day; isDue: boolean; week: DailyResult[]}>;

/** A week has seven, with today's last. */
export type DailyResult = Readonly<{day: Day; result?: Outcome}>;

/** It looks at no more days than it has to, and counts `most` at most. */
export function dailyOf(today: Day, endingOn: (date: Day) => Match | undefined, most = Infinity): Daily {
  const isDue = !endingOn(today);
  const lastDay = isDue ? dayBefore(today) : today;
  let streak = 0;
  for (let day = lastDay; streak < most && keepsStreak(endingOn(day)); day = dayBefore(day)) streak++;
  const days = [today];
  while (days.length < Math.min(7, most)) days.unshift(dayBefore(days[0]));
  const week = days
    .map((day) => ({day, match: endingOn(day)}))
    .map(({day, match}) => ({day, result: match && outcome(match.game)}));
  return {streak, lastDay, isDue, week};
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
