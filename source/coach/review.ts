import {isSameData} from '../engine/arrays.js';
import {type Clue, type Correction, correctionsFor, packedFits} from '../engine/clues.js';
import {type Code, pack, unpack} from '../engine/code.js';
import {narrow} from '../engine/packed-score.js';
import type {Rules} from '../engine/rules.js';
import {type Score, winningScore} from '../engine/score.js';
import type {Advice} from '../solver/advice.js';
import {adviseAmong} from '../solver/advice.js';
import {type Group, groupsOf} from '../solver/groups.js';
import {averageOf, proofFor, turnLimit} from '../solver/proof.js';
import {playOut, type Shortfall, shortfallOf, type TurnPosition, type Verdict, verdictOf} from './verdict.js';

/** Figures are in guesses, and `null` where the game is too large to know them. */
export type ReviewedTurn = Readonly<{
  guess: Code;
  score: Score;
  /** How many numbers were possible before the guess, and after its score. */
  before: number;
  after: number;
  best: Code;
  cost: number | null;
  luck: number | null;
  exact: boolean;
  verdict: Verdict | null;
  /** The earliest row that had already ruled the guess out. */
  ruledOutBy?: Correction;
  /** The best guess is one that strict play would have refused. */
  bestRefused: boolean;
  /** The guess could not be the secret. */
  probe: boolean;
  groups: Readonly<{played: Group[]; best: Group[]}>;
  /** For the words of a review, and not part of its JSON or of the library. */
  detail: Shortfall &
    Readonly<{
      /** Its number on the board. */
      row: number;
      /** The guess that the verdict is measured against. */
      hint: Code;
      /** The numbers that the score left, if they are few. */
      remaining?: Code[];
    }>;
}>;

/** In a won game, par + all costs − all luck is the number of guesses taken. */
export type Review = Readonly<{par: number | null; turns: ReviewedTurn[]}>;

const mostListed = 8;

/** The first `given` rows were nobody's guesses, and are not reviewed. */
export type ReviewOptions = Readonly<{strict?: boolean; given?: number; onTurn?: (turn: number) => void}>;

export function review(rules: Rules, clues: readonly Clue[], options: ReviewOptions = {}): Review {
  const {strict = false, given = 0, onTurn} = options;
  let secrets = packedFits(rules, clues.slice(0, given));
  const par = averageOf(rules, secrets) ?? null;
  const turns = clues.slice(given).map((clue, index) => {
    onTurn?.(index + 1);
    const position = {rules, secrets, strict, turnsLeft: rules.turns - index};
    secrets = narrow(secrets, clue);
    return reviewTurn(position, clues.slice(0, given + index), clue);
  });
  return {par, turns};
}

/** Cost and luck are measured against the optimum, which knows no limit on turns and no strict play. The verdict is measured against the hint. */
function reviewTurn(position: TurnPosition, earlier: readonly Clue[], {guess, score}: Clue): ReviewedTurn {
  const {rules, secrets, strict} = position;
  const groupsFor = (code: Code): Group[] => groupsOf(secrets, pack(code), rules.length);
  const left = narrow(secrets, {guess, score});
  const advice = adviseAmong(rules, secrets, position);
  const figures = figuresOf(position, {guess, score});
  const shortfall = shortfallOf(position, guess, advice);
  const best = bestOf(position, guess, advice, {cost: figures?.cost, loss: shortfall?.loss});
  return {
    guess,
    score,
    before: secrets.length,
    after: left.length,
    best,
    ruledOutBy: correctionsFor(guess, earlier).at(0),
    bestRefused: strict && !secrets.includes(pack(best)),
    probe: !secrets.includes(pack(guess)),
    groups: {played: groupsFor(guess), best: groupsFor(best)},
    cost: figures?.cost ?? null,
    luck: figures?.luck ?? null,
    exact: figures !== undefined,
    verdict: shortfall ? verdictOf(shortfall.loss) : null,
    detail: {
      row: earlier.length + 1,
      hint: advice.guess,
      loss: shortfall?.loss ?? 0,
      missed: shortfall?.missed,
      remaining: left.length <= mostListed ? left.map((code) => unpack(code, rules.length)) : undefined,
    },
  };
}

/** The released field: the advice where the turns decide it and otherwise the optimum, unless the played guess is as good. */
function bestOf(
  {rules, secrets, strict, turnsLeft}: TurnPosition,
  guess: Code,
  advice: Advice,
  {cost, loss}: {cost?: number; loss?: number},
): Code {
  const mindsTurns = turnLimit(turnsLeft) < Infinity || advice.isSafer;
  if ((mindsTurns ? loss : cost) === 0) return guess;
  const leader = strict && !mindsTurns ? adviseAmong(rules, secrets).guess : advice.guess;
  if (cost !== undefined || loss !== undefined) return leader;
  // An estimate is no better than a guess that splits the numbers alike.
  const [played, estimated] = [guess, leader].map((code) => groupsOf(secrets, pack(code), rules.length));
  return isSameData(played, estimated) ? guess : leader;
}

function figuresOf(position: TurnPosition, clue: Clue): {cost: number; luck: number} | undefined {
  const {rules, secrets} = position;
  const least = proofFor(rules, secrets)?.total;
  const total = least && playOut(position, clue.guess)?.total;
  if (!least || !total) return undefined;
  const toGo = clue.score === winningScore(rules) ? 0 : (averageOf(rules, narrow(secrets, clue)) ?? 0);
  return {cost: (total - least) / secrets.length, luck: total / secrets.length - 1 - toGo};
}

/** The guesses that a game's choices wasted, and how many of them went on numbers that a row had ruled out. */
export type Cost = Readonly<{total: number; ruledOut: number}>;

/** For rules that have a book. A cost knows no limit on turns, so the searches by turns are spared. */
export function costOf(rules: Rules, clues: readonly Clue[]): Cost {
  const {turns} = review({...rules, turns: Infinity}, clues);
  const sumOf = (some: ReviewedTurn[]): number => some.reduce((sum, {cost}) => sum + (cost ?? 0), 0);
  return {total: sumOf(turns), ruledOut: sumOf(turns.filter(({ruledOutBy}) => ruledOutBy))};
}
