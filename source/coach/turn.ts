import {isSameData} from '../engine/arrays.js';
import {type Clue, type Correction, correctionsFor} from '../engine/clues.js';
import {type Code, type Packed, pack} from '../engine/code.js';
import {digitsOf, type Rules} from '../engine/rules.js';
import {type Score, winningScore} from '../engine/score.js';
import {type Advice, adviseAmong} from '../solver/advice.js';
import {type Group, groupsOf} from '../solver/groups.js';
import {averageOf, proofFor, turnLimit} from '../solver/proof.js';
import {buildOf} from './build.js';
import {Judge, type TurnPosition} from './judge.js';
import type {Slip, TurnMark} from './tips.js';
import {thresholds, type Verdict, verdictOf} from './verdict.js';

// One turn of a review.

/** What scripts and the library are promised of a turn. Figures are in guesses, and `null` where the game is too large to know them. */
export type TurnFigures = Readonly<{
  guess: Code;
  score: Score;
  /** How many numbers were possible before the guess, and after its score. */
  before: number;
  after: number;
  best: Code;
  /** The earliest row that had already ruled the guess out. */
  ruledOutBy?: Correction;
  /** The best guess is one that strict play would have refused. */
  bestRefused: boolean;
  /** The guess could not be the secret. */
  probe: boolean;
  groups: Readonly<{played: Group[]; best: Group[]}>;
  cost: number | null;
  luck: number | null;
  exact: boolean;
  verdict: Verdict | null;
}>;

export type ReviewedTurn = Readonly<{
  /** Its number on the board. */
  row: number;
  mark: TurnMark;
  slip?: Slip;
  /** The solver's guess on that turn. */
  advice: Advice;
  figures: TurnFigures;
}>;

/** Cost and luck are measured against the optimum, which knows no limit on turns and no strict play. The verdict is measured against the best guess in time. */
export function reviewTurn(
  position: TurnPosition,
  earlier: readonly Clue[],
  {guess, score}: Clue,
  left: Packed[],
): ReviewedTurn {
  const {rules, secrets, strict} = position;
  const judge = new Judge(position);
  const {best: advice} = judge;
  // Under large rules, each split takes a look at a million numbers.
  const splits: Record<Code, Group[]> = {[advice.guess]: advice.groups};
  function groupsFor(code: Code): Group[] {
    splits[code] ??= groupsOf(secrets, pack(code), rules.length);
    return splits[code];
  }

  const isWin = score === winningScore(rules);
  const [least, total] = [proofFor(rules, secrets)?.total, judge.totalFrom(guess)];
  const cost = least && total ? (total - least) / secrets.length : null;
  const luck = total ? total / secrets.length - 1 - (isWin ? 0 : (averageOf(rules, left) ?? 0)) : null;
  const behind = judge.behindBest(guess);
  const best = bestOf(position, guess, advice, {cost, behind, groupsFor});
  const [ruledOutBy] = correctionsFor(guess, earlier);
  return {
    row: earlier.length + 1,
    ...(isWin
      ? {mark: 'found'}
      : ruledOutBy
        ? markOfBreach(guess, behind, judge, earlier, position)
        : markOfFit(behind, judge)),
    advice,
    figures: {
      guess,
      score,
      before: secrets.length,
      after: left.length,
      best,
      ruledOutBy,
      bestRefused: strict && !secrets.includes(pack(best)),
      probe: ruledOutBy !== undefined,
      groups: {played: groupsFor(guess), best: groupsFor(best)},
      cost,
      luck,
      exact: cost !== null,
      verdict: behind === undefined ? null : verdictOf(behind),
    },
  };
}

type Marked = Pick<ReviewedTurn, 'mark' | 'slip'>;

function markOfFit(behind: number | undefined, judge: Judge): Marked {
  return {
    mark: 'fits',
    slip: behind && behind >= thresholds.loose ? tellingApart(judge.hint(), behind) : undefined,
  };
}

export function tellingApart({guess, groups, isTest}: Advice, behind: number): Slip {
  return {tip: 'tell-apart', instead: guess, behind, groups, isTest};
}

/** Where it is not known what the guess cost, it is only said to break a row. */
function markOfBreach(
  guess: Code,
  behind: number | undefined,
  judge: Judge,
  earlier: readonly Clue[],
  {rules}: TurnPosition,
): Marked {
  if (behind === undefined) return {mark: 'breaks'};
  const sweeps = isSweep([...earlier.map((clue) => clue.guess), guess], rules);
  if (behind <= 0 || (sweeps && behind < thresholds.loose)) return {mark: 'test'};
  const instead = judge.bestFit().guess;
  const fitBehind = judge.behindBest(instead);
  if (fitBehind === undefined) return {mark: 'breaks'};
  if (behind <= fitBehind) return {mark: 'test'};
  const build = buildOf(instead, {rules, clues: earlier});
  return {mark: 'breaks', slip: {tip: 'fit', instead, behind, build, isSweep: sweeps}};
}

/** Two or three guesses that each play as many new digits as they can, as 1234 and then 5678 do. Guides teach it. */
function isSweep(guesses: Code[], rules: Rules): boolean {
  const [digits, played] = [digitsOf(rules).length, guesses.length * rules.length];
  const playsMost = (_: Code, index: number): boolean =>
    new Set(guesses.slice(0, index + 1).join('')).size === Math.min(digits, (index + 1) * rules.length);
  return guesses.length <= 3 && played - rules.length < digits && guesses.every(playsMost);
}

/** The solver's guess where the turns decide it and otherwise the optimum, unless the played guess is as good. */
function bestOf(
  {rules, secrets, strict, turnsLeft}: TurnPosition,
  guess: Code,
  advice: Advice,
  {cost, behind, groupsFor}: {cost: number | null; behind?: number; groupsFor(code: Code): Group[]},
): Code {
  const mindsTurns = turnLimit(turnsLeft) < Infinity || advice.isSafer;
  if ((mindsTurns ? behind : cost) === 0) return guess;
  const leader = strict && !mindsTurns ? adviseAmong(rules, secrets).guess : advice.guess;
  if (cost !== null || behind !== undefined) return leader;
  // An estimate is no better than a guess that splits the numbers alike.
  return isSameData(groupsFor(guess), groupsFor(leader)) ? guess : leader;
}
