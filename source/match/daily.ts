import {range} from '../engine/arrays.js';
import {type Game, outcome} from '../engine/game.js';
import {addDays, type Day, daysBetween} from './calendar.js';
import {dayOf, type Match} from './match.js';

// The daily streak: days in a row whose daily was won, and not begun late.

/** `lastDay` ends the streak: today, yesterday while today's daily `isDue`, or tomorrow if a friend's date was played early. */
export type Daily = Readonly<{streak: number; lastDay: Day; isDue: boolean; isBegun?: boolean}>;

/** A daily that was begun after its day is won `late`, and is not in the streak. */
export type DailyResult = Readonly<{day: Day; result?: 'won' | 'late' | 'lost'; game?: Game}>;

/** It looks at no more days than it has to, and counts `most` at most. */
export function dailyOf(today: Day, endingOn: (date: Day) => Match | undefined, most = Infinity): Daily {
  function streakUpTo(lastDay: Day): {streak: number; lastDay: Day} {
    let streak = 0;
    while (streak < most && keepsStreak(endingOn(addDays(lastDay, -streak)))) streak++;
    return {streak, lastDay};
  }
  const isDue = !endingOn(today);
  const [usual, early] = [addDays(today, isDue ? -1 : 0), addDays(today, 1)].map(streakUpTo);
  return {...(early.streak > usual.streak ? early : usual), isDue};
}

/** The seven days that hold this one. Weeks are counted back from today, so that the arrows move within one. */
export function weekOf(day: Day, today: Day, endingOn: (date: Day) => Match | undefined): DailyResult[] {
  const last = day > today ? day : addDays(day, daysBetween(day, today) % 7);
  return range(-6, 0)
    .map((days) => addDays(last, days))
    .map((each) => {
      const ending = endingOn(each);
      return {day: each, result: resultOf(ending), game: ending?.game};
    });
}

function resultOf(match?: Match): DailyResult['result'] {
  if (!match || keepsStreak(match)) return match && 'won';
  return outcome(match.game) === 'won' ? 'late' : 'lost';
}

export function isStreakAtStake({streak, isDue}: Daily): boolean {
  return isDue && streak > 0;
}

function keepsStreak(match?: Match): boolean {
  return match?.date !== undefined && match.startedOn <= match.date && outcome(match.game) === 'won';
}

export function dailyStreaks(matches: Match[], today: Day): {dailyStreak: number; bestDailyStreak: number} {
  const byDate = new Map(matches.map((match) => [match.date, match]));
  const streakOn = new Map<Day, number>();
  for (const day of matches.filter(keepsStreak).map(dayOf).sort())
    streakOn.set(day, (streakOn.get(addDays(day, -1)) ?? 0) + 1);
  return {
    dailyStreak: dailyOf(today, (date) => byDate.get(date)).streak,
    bestDailyStreak: Math.max(0, ...streakOn.values()),
  };
}
