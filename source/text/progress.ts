import type {Messages} from '../i18n/en/index.js';
import {
  type Costs,
  fewestGames,
  leftOutOfProgress,
  type Progress,
  progressGames,
  progressOf,
  recentGames,
  standingOf,
  trendOf,
} from '../match/progress.js';
import {kindOfMatch, type Statistics} from '../match/statistics.js';
import {type Paragraph, sentences} from './format.js';
import type {Glyphs} from './glyphs.js';
import {kindName} from './kinds.js';

/** The games that progress is about and what they show, or why there are too few of them. */
export function progressText({history}: Statistics, costs: Costs, t: Messages, glyphs: Glyphs): Paragraph[] {
  const [progress, games] = [progressOf(history, costs), progressGames(history)];
  if (progress)
    return [
      {text: t.progress.of(kindName(kindOfMatch(games[0]), t, glyphs)), tone: 'dim'},
      ...progressParagraphs(progress, t),
    ];
  const leftOut = leftOutOfProgress(history);
  const causes = [...new Set(leftOut)].map((cause) =>
    t.progress.leftOut[cause](leftOut.filter((each) => each === cause).length),
  );
  return [
    {
      text: sentences(
        t,
        t.progress.tooFew(fewestGames, games.length),
        causes.length > 0 && t.progress.notCounted(causes),
      ),
    },
  ];
}

/** Broken rows a game, what that says of the method, and how far from perfect play the player is. */
export function progressParagraphs(progress: Progress, t: Messages): Paragraph[] {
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
