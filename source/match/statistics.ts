import {range} from '../engine/arrays.js';
import {
  type GameConfig,
  isAssisted,
  isPuzzle,
  mainBoard,
  outcome,
  triesOf,
  turnsTaken,
} from '../engine/game.js';
import type {Level} from '../engine/modes.js';
import {type Rules, rulesKey} from '../engine/rules.js';
import {type Difficulty, difficulties} from '../engine/steps.js';
import type {Day} from './calendar.js';
import {dailyStreaks} from './daily.js';
import {countsInStatistics, levelIn, type Match, variantsOf} from './match.js';

/** Games that are alike enough to share an average. */
export type GameKind = GameConfig & Readonly<{level: Level | null; assisted: boolean}>;

export type Totals = GameKind &
  Readonly<{
    played: number;
    won: number;
    drawn: number;
    /** Of the wins: the average of their guesses, and how many took 1, 2, 3 and so on. */
    average: number | null;
    spread: number[];
    par: number | null;
  }>;

/** A `clean` puzzle was solved with no hint and no wrong answer. */
export type PuzzleTotals = Readonly<{level: Difficulty; played: number; solved: number; clean: number}>;

export type Statistics = Readonly<{
  played: number;
  won: number;
  assisted: number;
  streak: number;
  bestStreak: number;
  dailyStreak: number;
  bestDailyStreak: number;
  /** The most played first. */
  groups: Totals[];
  puzzles: PuzzleTotals[];
  /** Every game that counts, the latest first. */
  history: Match[];
  /** Those, and the finished puzzles among them. */
  listed: Match[];
}>;

/** The games that count, the latest first. `finished` runs the other way. */
export function countedMatches(finished: Match[]): Match[] {
  return firstEndings(finished).filter(countsInStatistics).reverse();
}

function firstEndings(finished: Match[]): Match[] {
  const firstById = new Map<string, Match>();
  for (const match of finished)
    if (!variantsOf(match).some(({id}) => firstById.has(id))) firstById.set(match.id, match);
  return [...firstById.values()];
}

export async function summarize(
  finished: Match[],
  today: Day,
  parOf: (rules: Rules) => Promise<number | null>,
): Promise<Statistics> {
  const listed = firstEndings(finished)
    .filter((match) => countsInStatistics(match) || (isPuzzle(match.game) && match.origin === 'random'))
    .reverse();
  const history = listed.filter(countsInStatistics);
  const matches = history.toReversed();

  let streak = 0;
  let bestStreak = 0;
  for (const match of matches) {
    streak = isWon(match) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const totals = await Promise.all([...groupByKind(matches).values()].map((group) => addUp(group, parOf)));
  return {
    played: matches.length,
    won: matches.filter(isWon).length,
    assisted: matches.filter((match) => isAssisted(match.game)).length,
    streak,
    bestStreak,
    ...dailyStreaks(matches, today),
    groups: totals.sort((one, other) => other.played - one.played),
    puzzles: puzzleTotals(listed.filter(({game}) => isPuzzle(game))),
    history,
    listed,
  };
}

function isWon(match: Match): boolean {
  return outcome(match.game) === 'won';
}

export function kindOfMatch({game, level}: Match): GameKind {
  const {mode, rules, strict} = game;
  return {mode, rules, strict, level: levelIn(mode, level) ?? null, assisted: isAssisted(game)};
}

export function kindKey({mode, rules, strict, level, assisted}: GameKind): string {
  return [mode, rulesKey(rules), strict, level, assisted].join();
}

export function groupByKind(matches: Match[]): Map<string, Match[]> {
  const groups = new Map<string, Match[]>();
  for (const match of matches) {
    const key = kindKey(kindOfMatch(match));
    if (!groups.get(key)?.push(match)) groups.set(key, [match]);
  }
  return groups;
}

/** The totals that a game like this one counts toward. */
export function totalsOf({groups}: Statistics, match: Match): Totals | undefined {
  return groups.find((group) => kindKey(group) === kindKey(kindOfMatch(match)));
}

async function addUp(matches: Match[], parOf: (rules: Rules) => Promise<number | null>): Promise<Totals> {
  const [first] = matches;
  const {rules} = first.game;
  const guesses = matches.filter(isWon).map((match) => turnsTaken(match.game));
  return {
    ...kindOfMatch(first),
    played: matches.length,
    won: guesses.length,
    drawn: matches.filter((match) => outcome(match.game) === 'draw').length,
    average: guesses.length > 0 ? guesses.reduce((sum, each) => sum + each) / guesses.length : null,
    spread: range(1, rules.turns).map((turns) => guesses.filter((each) => each === turns).length),
    // Par is an average over random secrets, and evil has none.
    par: mainBoard(first.game).secret === undefined ? null : await parOf(rules),
  };
}

function puzzleTotals(puzzles: Match[]): PuzzleTotals[] {
  return difficulties.flatMap((level) => {
    const played = puzzles.filter(({difficulty}) => difficulty === level);
    const solved = played.filter(isWon);
    const clean = solved.filter(({game}) => !isAssisted(game) && triesOf(game) === 1);
    return played.length > 0
      ? {level, played: played.length, solved: solved.length, clean: clean.length}
      : [];
  });
}
