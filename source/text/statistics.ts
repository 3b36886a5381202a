import {range} from '../engine/lists.js';
import type {Messages} from '../i18n/index.js';
import {formatCount} from '../i18n/numbers.js';
import type {Statistics, Tally} from '../match/statistics.js';
import {tabulate} from './columns.js';
import {formatGuesses} from './format.js';
import {barText, dotted, type Glyphs} from './glyphs.js';

export function overviewLines(stats: Statistics, t: Messages, glyphs: Glyphs): string[] {
  if (stats.played === 0) return [t.stats.none];
  return [
    dotted(
      [t.stats.games(stats.played, stats.won), stats.assisted > 0 && t.stats.assisted(stats.assisted)],
      glyphs,
    ),
    t.stats.streak(stats.streak, stats.bestStreak),
    t.stats.dailyStreak(stats.dailyStreak, stats.bestDailyStreak),
  ];
}

export function tallyTitle(
  {mode, level, rules, strict, assisted}: Tally,
  t: Messages,
  glyphs: Glyphs,
): string {
  const tags = [level !== null && t.levels[level], strict && t.tags.strict, assisted && t.tags.assisted];
  return dotted([t.modes[mode], ...tags, ...t.rules(rules), t.turns(rules.turns)], glyphs);
}

export function tallySummary({played, won, drawn, average, par}: Tally, t: Messages, glyphs: Glyphs): string {
  const figures = [
    average !== null && t.stats.average(formatGuesses(average)),
    par !== null && t.stats.par(formatGuesses(par)),
  ];
  return dotted([t.stats.games(played, won), drawn > 0 && t.stats.drawn(drawn), ...figures], glyphs);
}

/** A bar for each number of guesses. If that would take more than `height` lines, neighbours share a bar. */
export function spreadLines({spread}: Tally, glyphs: Glyphs, width: number, height: number): string[] {
  const used = Math.max(Math.min(spread.length, height), spread.findLastIndex((wins) => wins > 0) + 1);
  const step = Math.ceil(used / height);
  const bars = range(0, Math.ceil(used / step) - 1).map((index) => {
    const [first, last] = [index * step + 1, Math.min(index * step + step, used)];
    const wins = spread.slice(first - 1, last).reduce((sum, each) => sum + each);
    return {label: first === last ? `${first}` : `${first}-${last}`, wins};
  });
  const most = Math.max(...bars.map(({wins}) => wins));
  const rows = bars.map(({label, wins}) => [
    label,
    wins > 0 ? `${barText(wins, most, width, glyphs)} ${formatCount(wins)}` : glyphs.dot,
  ]);
  return tabulate(rows, 'rl', 1);
}

export function statsLines(stats: Statistics, t: Messages, glyphs: Glyphs): string[] {
  const groups = stats.groups.flatMap((tally) => [
    '',
    tallyTitle(tally, t, glyphs),
    tallySummary(tally, t, glyphs),
    ...(tally.won > 0 ? [t.stats.spread, ...spreadLines(tally, glyphs, 30, 12)] : []),
  ]);
  return [...overviewLines(stats, t, glyphs), ...groups];
}
