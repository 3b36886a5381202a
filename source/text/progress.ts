import type {Messages} from '../i18n/en/index.js';
import type {Match} from '../match/match.js';
import {
  type Costs,
  fewestGames,
  type Progress,
  progressGames,
  progressOf,
  recentGames,
  standingOf,
} from '../match/progress.js';
import {kindOfMatch, type Statistics} from '../match/statistics.js';
import type {Paragraph} from './format.js';
import {kindName} from './kinds.js';

/** The games that progress is about and what they show, or why there are too few of them. */
export function progressText({history}: Statistics, costs: Costs, t: Messages, chosen?: Match): Paragraph[] {
  const games = progressGames(history, chosen);
  const progress = progressOf(games, costs);
  if (!progress)
    return [{text: t.progress.tooFew(fewestGames, games.length)}, {text: t.progress.notCounted, tone: 'dim'}];
  const kind = kindName(kindOfMatch(games[0]), t);
  return [{text: t.progress.of(kind), tone: 'dim', isApart: true}, ...progressParagraphs(progress, t)];
}

/** How often each skill slipped, which to work on, and last how far from perfect play the player is. */
export function progressParagraphs(progress: Progress, t: Messages): Paragraph[] {
  const {games, cost, earlierCost, slips, earlierSlips, tips} = progress;
  const latest = Math.min(games.length, recentGames);
  const earlier =
    earlierSlips === null
      ? undefined
      : {games: games.length - latest, rows: Math.round(earlierSlips * (games.length - latest))};
  const untold = tips.find(({tip}) => tip === 'tell-apart');
  return [
    {text: t.progress.brokenRows(Math.round(slips * latest), latest, earlier)},
    {text: untold?.games ? t.progress.toldFew(untold.games, untold.earlierGames) : ''},
    {text: t.progress.standings[standingOf(progress)], tone: 'accent', isApart: true},
    {text: t.progress.cost(cost.toFixed(1), earlierCost?.toFixed(1)), tone: 'dim', isApart: true},
  ];
}
