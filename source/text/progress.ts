// The player's progress, as sentences and as a chart.

import {range} from '../engine/arrays.js';
import type {Messages} from '../i18n/en/index.js';
import {type Progress, recentGames, trendOf} from '../match/progress.js';
import {padStart} from './columns.js';
import type {Paragraph} from './format.js';
import type {Glyphs} from './glyphs.js';

export function progressParagraphs(progress: Progress | null, t: Messages): Paragraph[] {
  if (!progress) return [{text: t.progress.tooFew, tone: 'dim'}];
  const {games, cost, earlierCost, habit} = progress;
  const trend =
    earlierCost === null ? '' : t.progress.trends[trendOf(cost, earlierCost)](earlierCost.toFixed(1));
  return [
    {text: t.progress.cost(cost.toFixed(1), Math.min(games.length, recentGames), trend), tone: 'strong'},
    {text: habit ? t.progress.habits[habit] : t.progress.noHabit},
  ];
}

/** A column for each game, the top line first, with the scale at the left. The latest game's is the last cell. */
export function costChart(costs: number[], height: number, {eighths}: Glyphs): string[] {
  const top = Math.max(1, Math.ceil(Math.max(...costs)));
  return range(1, height).map((line) => {
    const below = 8 * (height - line);
    // A game that cost nothing still shows.
    const cells = costs.map((cost) => Math.max(1, Math.round((cost / top) * 8 * height)) - below);
    const label = padStart(line === 1 ? `${top}` : line === height ? '0' : '', `${top}`.length);
    return [label, ...cells.map((filled) => eighths[Math.max(0, Math.min(8, filled))])].join(' ');
  });
}
