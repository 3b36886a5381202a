import {type GameConfig, humanGuesses, isAssisted, mainBoard, outcome} from '../engine/game.js';
import {range} from '../engine/lists.js';
import type {Level} from '../engine/modes.js';
import {type Rules, rulesKey} from '../engine/rules.js';
import {type Day, dayBefore} from './calendar.js';
import {levelIn, type Match} from './match.js';

/** Games that are alike enough to share an average. */
export type Tally = GameConfig &
  Readonly<{
    level: Level | null;
    assisted: boolean;
    played: number;
    won: number;
    drawn: number;
    /** Of the wins: the average of their guesses, and how many took 1, 2, 3 and so on. */
    average: number | null;
    spread: number[];
    par: number | null;
  }>;

export type Statistics = Readonly<{
  played: number;
  won: number;
  assisted: number;
  streak: number;
  bestStreak: number;
  dailyStreak: number;
  bestDailyStreak: number;
  /** The most played first. */
  groups: Tally[];
}>;

/** `finished` runs from the oldest game to the latest. */
export function summarize(
  finished: Match[],
  today: Day,
  parOf: (rules: Rules) => number | undefined,
): Statistics {
  const firstById = new Map<string, Match>();
  for (const match of finished) if (!firstById.has(match.id)) firstById.set(match.id, match);
  const matches = [...firstById.values()].filter((match) => humanGuesses(match.game));

  let streak = 0;
  let bestStreak = 0;
  const groups = new Map<string, Match[]>();
  for (const match of matches) {
    streak = isWon(match) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    const {mode, rules, strict} = match.game;
    const key = [mode, rulesKey(rules), strict, levelIn(mode, match.level), isAssisted(match.game)].join();
    if (!groups.get(key)?.push(match)) groups.set(key, [match]);
  }
  return {
    played: matches.length,
    won: matches.filter(isWon).length,
    assisted: matches.filter((match) => isAssisted(match.game)).length,
    streak,
    bestStreak,
    ...dailyStreaks(matches, today),
    groups: [...groups.values()]
      .map((group) => tally(group, parOf))
      .sort((one, other) => other.played - one.played),
  };
}

function isWon(match: Match): boolean {
  return outcome(match.game) === 'won';
}

function tally(matches: Match[], parOf: (rules: Rules) => number | undefined): Tally {
  const [first] = matches;
  const {mode, rules, strict, boards} = first.game;
  const guesses = matches.filter(isWon).map((match) => mainBoard(match.game).clues.length);
  return {
    mode,
    rules,
    strict,
    level: levelIn(mode, first.level) ?? null,
    assisted: isAssisted(first.game),
    played: matches.length,
    won: guesses.length,
    drawn: matches.filter((match) => outcome(match.game) === 'draw').length,
    average: guesses.length > 0 ? guesses.reduce((sum, each) => sum + each) / guesses.length : null,
    spread: range(1, rules.turns).map((turns) => guesses.filter((each) => each === turns).length),
    // Par is an average over random secrets, and the evil host has none.
    par: boards[0].secret === undefined ? null : (parOf(rules) ?? null),
  };
}

/** Days in a row whose puzzle was begun on its own date, and won. Today's may still be to come. */
function dailyStreaks(matches: Match[], today: Day): {dailyStreak: number; bestDailyStreak: number} {
  const onTime = matches.filter((match) => match.date === match.startedOn);
  const streakOn = new Map<Day, number>();
  for (const match of onTime.sort((one, other) => (one.startedOn < other.startedOn ? -1 : 1))) {
    const before = streakOn.get(dayBefore(match.startedOn)) ?? 0;
    streakOn.set(match.startedOn, isWon(match) ? before + 1 : 0);
  }
  return {
    dailyStreak: streakOn.get(today) ?? streakOn.get(dayBefore(today)) ?? 0,
    bestDailyStreak: Math.max(0, ...streakOn.values()),
  };
}
