import type {Messages} from '../i18n/en/index.js';
import {type Progress, recentGames, tipToWorkOn, trendOf} from '../match/progress.js';
import type {Paragraph} from './format.js';

// The player's progress, by tip.

/** For each tip its name, the latest games in which it slipped, and those before them. */
export function tipCells({games, tips}: Progress, t: Messages): string[][] {
  const latest = Math.min(games.length, recentGames);
  return tips.map(({tip, games: slipped, earlierGames}) => [
    t.tips[tip].name,
    t.progress.slipped(slipped, latest),
    earlierGames === null ? '' : t.progress.before(earlierGames, games.length - latest),
  ]);
}

/** What to work on, and how far from perfect play that leaves the player. */
export function progressParagraphs(progress: Progress | null, t: Messages): Paragraph[] {
  if (!progress) return [{text: t.progress.tooFew, tone: 'dim'}];
  const {cost, earlierCost} = progress;
  const tip = tipToWorkOn(progress);
  const trend =
    earlierCost === null ? '' : t.progress.trends[trendOf(cost, earlierCost)](earlierCost.toFixed(1));
  return [
    tip ? {text: t.progress.workOn(t.tips[tip].says), tone: 'accent'} : {text: t.progress.noHabit},
    {text: t.progress.cost(cost.toFixed(1), trend)},
  ];
}
