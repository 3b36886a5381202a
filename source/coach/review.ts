import {isSameData} from '../engine/arrays.js';
import {type Clue, type Correction, correctionsFor, packedFits} from '../engine/clues.js';
import {type Code, type Packed, pack, unpack} from '../engine/code.js';
import {narrow} from '../engine/packed-score.js';
import type {Rules} from '../engine/rules.js';
import {type Score, winningScore} from '../engine/score.js';
import {type Advice, adviseAmong} from '../solver/advice.js';
import {type Group, groupsOf} from '../solver/groups.js';
import {averageOf, proofFor, turnLimit} from '../solver/proof.js';
import {type Breach, plainestBreach} from './breach.js';
import {playOut, type Shortfall, shortfallOf, type TurnPosition} from './shortfall.js';
import {follows, slipOf} from './slips.js';
import {fewLeft, type Slip, type Tip, tips} from './tips.js';
import {type Verdict, verdictOf} from './verdict.js';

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
  /** Its number on the board. */
  row: number;
  isWin: boolean;
  /** Against the hint, as the verdict measures it. */
  loss: number;
  missed?: Shortfall['missed'];
  slip?: Slip;
  /** The one guess that the review offers for this turn: the slip's, or else the hint. */
  better?: Readonly<{guess: Code; groups: Group[]; isTest: boolean}>;
  /** The tips that the guess follows, if it has a verdict. */
  followed: Tip[];
  breach?: Breach;
  /** The numbers that were left before the guess, if they were few. */
  few?: Code[];
}>;

/** In a won game, par + all costs − all luck is the number of guesses taken. */
export type Review = Readonly<{par: number | null; turns: ReviewedTurn[]}>;

/** The first `given` rows were nobody's guesses, and are not reviewed. */
export type ReviewOptions = Readonly<{
  strict?: boolean;
  given?: number;
  onTurn?: (turn: ReviewedTurn) => void;
}>;

export function review(rules: Rules, clues: readonly Clue[], options: ReviewOptions = {}): Review {
  const {strict = false, given = 0, onTurn} = options;
  let secrets = packedFits(rules, clues.slice(0, given));
  const par = averageOf(rules, secrets) ?? null;
  const turns = clues.slice(given).map((clue, index) => {
    const position = {rules, secrets, strict, turnsLeft: rules.turns - index};
    secrets = narrow(secrets, clue);
    const turn = reviewTurn(position, clues.slice(0, given + index), clue, secrets);
    onTurn?.(turn);
    return turn;
  });
  return {par, turns};
}

/** Cost and luck are measured against the optimum, which knows no limit on turns and no strict play. The verdict is measured against the hint. */
function reviewTurn(
  position: TurnPosition,
  earlier: readonly Clue[],
  {guess, score}: Clue,
  left: Packed[],
): ReviewedTurn {
  const {rules, secrets, strict} = position;
  // Under large rules, each split takes a look at a million numbers.
  const splits: Record<Code, Group[]> = {};
  function groupsFor(code: Code): Group[] {
    splits[code] ??= groupsOf(secrets, pack(code), rules.length);
    return splits[code];
  }

  const advice = adviseAmong(rules, secrets, position);
  splits[advice.guess] = advice.groups;
  const figures = figuresOf(position, {guess, score});
  const shortfall = shortfallOf(position, guess, advice);
  const best = bestOf(position, guess, advice, {cost: figures?.cost, loss: shortfall?.loss, groupsFor});
  const choice = {position, earlier, advice};
  const isWin = score === winningScore(rules);
  const loss = shortfall?.loss ?? 0;
  const slip = isWin ? undefined : slipOf(guess, loss, choice);
  const better = slip?.better ?? advice.guess;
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
    row: earlier.length + 1,
    isWin,
    loss,
    missed: shortfall?.missed,
    slip,
    better:
      loss > 0
        ? {guess: better, groups: groupsFor(better), isTest: !secrets.includes(pack(better))}
        : undefined,
    followed: shortfall ? tips.filter((tip) => follows(tip, guess, choice)) : [],
    breach: plainestBreach(guess, earlier),
    few: secrets.length <= fewLeft ? secrets.map((code) => unpack(code, rules.length)) : undefined,
  };
}

/** The released field: the advice where the turns decide it and otherwise the optimum, unless the played guess is as good. */
function bestOf(
  {rules, secrets, strict, turnsLeft}: TurnPosition,
  guess: Code,
  advice: Advice,
  {cost, loss, groupsFor}: {cost?: number; loss?: number; groupsFor(code: Code): Group[]},
): Code {
  const mindsTurns = turnLimit(turnsLeft) < Infinity || advice.isSafer;
  if ((mindsTurns ? loss : cost) === 0) return guess;
  const leader = strict && !mindsTurns ? adviseAmong(rules, secrets).guess : advice.guess;
  if (cost !== undefined || loss !== undefined) return leader;
  // An estimate is no better than a guess that splits the numbers alike.
  return isSameData(groupsFor(guess), groupsFor(leader)) ? guess : leader;
}

function figuresOf(position: TurnPosition, clue: Clue): {cost: number; luck: number} | undefined {
  const {rules, secrets} = position;
  const least = proofFor(rules, secrets)?.total;
  const total = least && playOut(position, clue.guess)?.total;
  if (!least || !total) return undefined;
  const toGo = clue.score === winningScore(rules) ? 0 : (averageOf(rules, narrow(secrets, clue)) ?? 0);
  return {cost: (total - least) / secrets.length, luck: total / secrets.length - 1 - toGo};
}

/** The guesses that a game's choices cost, the part of that on numbers that broke a row, and the tips that slipped. */
export type Cost = Readonly<{total: number; ruledOut: number; slipped: Tip[]}>;

/** For rules that have a book. */
export function costOf(rules: Rules, clues: readonly Clue[], strict: boolean): Cost {
  const {turns} = review(rules, clues, {strict});
  const sumOf = (some: ReviewedTurn[]): number => some.reduce((sum, {cost}) => sum + (cost ?? 0), 0);
  return {
    total: sumOf(turns),
    ruledOut: sumOf(turns.filter(({ruledOutBy}) => ruledOutBy)),
    slipped: tips.filter((tip) => turns.some(({slip}) => slip?.tip === tip)),
  };
}
