import type {Messages} from '../i18n/en/index.js';
import {type Progress, recentGames, standingOf, trendOf} from '../match/progress.js';
import type {Paragraph} from './format.js';

/** Broken rows a game, what that says of the method, and how far from perfect play the player is. */
export function progressParagraphs(progress: Progress | null, t: Messages): Paragraph[] {
  if (!progress) return [{text: t.progress.tooFew, tone: 'dim'}];
  const {games, cost, earlierCost, slips, earlierSlips} = progress;
  const standing = standingOf(progress);
  const trend =
    earlierCost === null ? '' : t.progress.trends[trendOf(cost, earlierCost)](earlierCost.toFixed(1));
  return [
    {
      text: t.progress.brokenRows(
        slips.toFixed(1),
        Math.min(games.length, recentGames),
        earlierSlips?.toFixed(1),
      ),
      tone: 'strong',
    },
    {text: standing ? t.progress[standing] : '', tone: 'accent'},
    {text: t.progress.cost(cost.toFixed(1), trend)},
  ];
}
