import {isPuzzle, outcome, triesOf, turnsTaken} from '../engine/game.js';
import type {Messages} from '../i18n/en/index.js';
import {countsInStatistics, dayOf, type Match} from '../match/match.js';
import {brokenRowsIn, type Costs, recentGames} from '../match/progress.js';
import {kindOfMatch, type Statistics, type Totals, totalsOf} from '../match/statistics.js';
import {tabulate} from './columns.js';
import {puzzleCommand} from './commands.js';
import {dotted, formatGuesses} from './format.js';
import {kindName} from './kinds.js';
import {progressText} from './progress.js';
import {tagsOf, unusualRules} from './tags.js';

export function overviewLines(stats: Statistics, t: Messages): string[] {
  const levels = stats.puzzles.map((totals) => t.stats.puzzleLevel(t.levels[totals.level], totals));
  const puzzles = levels.length > 0 ? [t.stats.puzzles(dotted(levels, t))] : [];
  if (stats.played === 0) return puzzles.length > 0 ? puzzles : [t.stats.none];
  return [
    dotted(
      [
        t.stats.allKinds(t.stats.games(stats.played, stats.won)),
        stats.assisted > 0 && t.stats.assisted(stats.assisted),
      ],
      t,
    ),
    dotted(
      [
        t.stats.streak(stats.streak, stats.bestStreak),
        t.stats.dailyStreak(stats.dailyStreak, stats.bestDailyStreak),
      ],
      t,
    ),
    ...puzzles,
  ];
}

/** For an ending, from the second game of its kind on. */
export function standingText(match: Match, statistics: Statistics | undefined, t: Messages): string {
  const totals = statistics && countsInStatistics(match) ? totalsOf(statistics, match) : undefined;
  return statistics && totals?.average && totals.played > 1
    ? t.stats.standing(totals.average.toFixed(1), statistics.streak)
    : '';
}

export function averageParts({average, par}: Totals, t: Messages): string[] {
  return [
    average !== null && t.stats.average(formatGuesses(average)),
    par !== null && t.stats.par(formatGuesses(par)),
  ].filter((part) => part !== false);
}

function totalsParts(totals: Totals, t: Messages): (string | false)[] {
  const {played, won, drawn} = totals;
  return [t.stats.games(played, won), drawn > 0 && t.stats.drawn(drawn), ...averageParts(totals, t)];
}

/** For each game or puzzle: its number, date, result, broken rows and kind. Games are numbered as `--game` takes them. */
export function gameCells(matches: Match[], {history}: Statistics, costs: Costs, t: Messages): string[][] {
  return matches.map((match) => {
    const {game, origin} = match;
    if (isPuzzle(game))
      return [
        '',
        dayOf(match),
        t.stats.puzzleResult(game.givenUpBy ? 0 : triesOf(game)),
        '',
        dotted([...tagsOf(match, t), ...unusualRules(game.rules, t)], t),
      ];
    const name = origin === 'challenge' ? t.tags.challenge : t.modes[origin === 'daily' ? origin : game.mode];
    const result = t.stats.results[outcome(game) ?? 'lost'](turnsTaken(game));
    const broken = match.id in costs ? brokenRowsIn(costs[match.id]) : 0;
    return [
      `${history.indexOf(match) + 1}`,
      dayOf(match),
      result,
      broken > 0 ? t.stats.brokenRows(broken) : '',
      kindName(kindOfMatch(match), t, name),
    ];
  });
}

const recentPuzzles = 3;

/** The latest, each with the command that plays it again. */
function puzzleLines(stats: Statistics, t: Messages): string[] {
  const puzzles = stats.listed.filter(({game}) => isPuzzle(game)).slice(0, recentPuzzles);
  const lines = tabulate(gameCells(puzzles, stats, {}, t), 'rllll').flatMap((line, index) => [
    line,
    `    ${puzzleCommand(puzzles[index].game)}`,
  ]);
  return lines.length > 0 ? [t.stats.latestPuzzles, ...lines] : [];
}

export function statsLines(stats: Statistics, costs: Costs, t: Messages): string[] {
  const overview = overviewLines(stats, t);
  if (stats.played === 0) return [...overview, ...puzzleLines(stats, t)];
  const kinds = stats.groups.map((totals) => [kindName(totals, t), dotted(totalsParts(totals, t), t)]);
  const [usual] = stats.groups;
  const spread = usual.spread.flatMap((wins, index) => (wins > 0 ? t.stats.winsIn(wins, index + 1) : []));
  return [
    ...overview,
    ...tabulate(kinds, 'll').toSpliced(1, 0, ...(usual.won > 0 ? [`  ${dotted(spread, t)}`] : [])),
    '',
    ...progressText(stats, costs, t).flatMap(({text}) => text || []),
    '',
    t.stats.latest,
    ...tabulate(gameCells(stats.history.slice(0, recentGames), stats, costs, t), 'rllll'),
    ...puzzleLines(stats, t),
  ];
}
