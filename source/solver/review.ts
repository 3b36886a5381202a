import {type Clue, type Correction, correctionsFor, packedFits} from '../engine/clues.js';
import {type Code, pack, unpack} from '../engine/code.js';
import {isSameData} from '../engine/lists.js';
import {narrow} from '../engine/packed-score.js';
import type {Rules} from '../engine/rules.js';
import {type Score, winningScore} from '../engine/score.js';
import {adviseAmong} from './advice.js';
import {parOf, proofFor, turnLimit} from './proof.js';
import {type Group, groupsOf} from './split.js';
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
      /** The guess that the verdict is measured against. */
      hint: Code;
      /** The numbers that the score left, if they are few. */
      remaining?: Code[];
    }>;
}>;

/** In a won game, par + all costs − all luck is the number of guesses taken. */
export type Review = Readonly<{par: number | null; turns: ReviewedTurn[]}>;

const mostListed = 8;

export function review(rules: Rules, clues: readonly Clue[], strict = false): Review {
  let secrets = packedFits(rules, []);
  const turns = clues.map((clue, index) => {
    const turn = reviewTurn({rules, secrets, earlier: clues.slice(0, index), strict}, clue);
    secrets = narrow(secrets, clue);
    return turn;
  });
  return {par: parOf(rules) ?? null, turns};
}

function reviewTurn(position: TurnPosition, {guess, score}: Clue): ReviewedTurn {
  const {rules, secrets, earlier, strict} = position;
  const groups = groupsOf(secrets, pack(guess), rules.length);
  const left = narrow(secrets, {guess, score});
  const advice = adviseAmong(rules, secrets);
  const total = advice.total === undefined ? undefined : playOut(position, guess)?.total;
  const figures =
    total === undefined || advice.total === undefined
      ? undefined
      : {
          cost: (total - advice.total) / secrets.length,
          luck:
            total / secrets.length -
            1 -
            (score === winningScore(rules) ? 0 : (proofFor(rules, left)?.total ?? 0) / left.length),
        };

  const turnsLeft = rules.turns - earlier.length;
  const isClose = turnLimit(turnsLeft) < Infinity;
  const hint = strict || isClose ? adviseAmong(rules, secrets, {turnsLeft, strict}) : advice;
  const shortfall = shortfallOf(position, guess, hint, total);

  // An estimate that splits the numbers just as the played guess does is that guess under other names.
  const isRenamed = (other: Code): boolean =>
    isSameData(groups, groupsOf(secrets, pack(other), rules.length));
  const leader = isClose ? hint.guess : advice.guess;
  const isBest = isClose ? shortfall?.loss === 0 && !shortfall.missed : figures?.cost === 0;
  const best = isBest || (!figures && !shortfall && isRenamed(leader)) ? guess : leader;
  return {
    guess,
    score,
    before: secrets.length,
    after: left.length,
    best,
    ruledOutBy: correctionsFor(guess, earlier).at(0),
    bestRefused: strict && !secrets.includes(pack(best)),
    probe: !secrets.includes(pack(guess)),
    groups: {played: groups, best: groupsOf(secrets, pack(best), rules.length)},
    cost: figures?.cost ?? null,
    luck: figures?.luck ?? null,
    exact: figures !== undefined,
    verdict: shortfall ? verdictOf(shortfall.loss) : null,
    detail: {
      hint: hint.guess,
      loss: shortfall?.loss ?? 0,
      missed: shortfall?.missed,
      remaining: left.length <= mostListed ? left.map((code) => unpack(code, rules.length)) : undefined,
    },
  };
}
