import {type Clue, packedFits} from '../engine/clues.js';
import {narrow} from '../engine/packed-score.js';
import type {Rules} from '../engine/rules.js';
import {averageOf} from '../solver/proof.js';
import {Judge, losesSureWin, type TurnPosition} from './judge.js';
import type {Tip} from './tips.js';
import {type ReviewedTurn, reviewTurn, tellingApart} from './turn.js';

/** In a won game, par + all costs − all luck is the number of guesses taken. */
export type Review = Readonly<{par: number | null; turns: ReviewedTurn[]}>;

/** The first `given` rows were nobody's guesses, and are not reviewed. A turn that is in the `memory` is not reviewed again. */
export type ReviewOptions = Readonly<{
  strict?: boolean;
  given?: number;
  onTurn?: (turn: ReviewedTurn) => void;
  memory?: Map<string, ReviewedTurn>;
}>;

export function review(rules: Rules, clues: readonly Clue[], options: ReviewOptions = {}): Review {
  const {strict = false, given = 0, onTurn, memory} = options;
  const positionAt = (row: number): TurnPosition => ({
    rules,
    strict,
    secrets: packedFits(rules, clues.slice(0, row - 1)),
    turnsLeft: rules.turns - (row - 1 - given),
  });

  let position = positionAt(given + 1);
  const par = averageOf(rules, position.secrets) ?? null;
  const turns = clues.slice(given).map((clue, index) => {
    const earlier = clues.slice(0, given + index);
    const key = JSON.stringify([rules, strict, position.turnsLeft, earlier, clue]);
    const left = narrow(position.secrets, clue);
    const turn = memory?.get(key) ?? reviewTurn(position, earlier, clue, left);
    memory?.set(key, turn);
    onTurn?.(turn);
    position = {...position, secrets: left, turnsLeft: position.turnsLeft - 1};
    return turn;
  });

  const isLost = position.turnsLeft === 0 && turns.at(-1)?.mark !== 'found';
  return {par, turns: isLost ? turns.map((turn) => withLostWin(turn, positionAt)) : turns};
}

/** In a lost game, a guess that fits is also to learn from if it gave up a certain win. */
function withLostWin(turn: ReviewedTurn, positionAt: (row: number) => TurnPosition): ReviewedTurn {
  if (turn.mark !== 'fits' || !turn.advice.certain) return turn;
  const position = positionAt(turn.row);
  if (!losesSureWin(position, turn.figures.guess)) return turn;
  const slip = turn.slip ?? tellingApart(new Judge(position, turn.advice).hint(), 0);
  return slip.tip === 'tell-apart' ? {...turn, slip: {...slip, lostWin: true}} : turn;
}

/** The guesses that a game's choices cost, the part of that on numbers that broke a row, and the tip of each slip. */
export type Cost = Readonly<{total: number; ruledOut: number; slips: Tip[]}>;

/** For rules that have a book. */
export function costOf({turns}: Review): Cost {
  const sumOf = (some: ReviewedTurn[]): number =>
    some.reduce((sum, {figures}) => sum + (figures.cost ?? 0), 0);
  return {
    total: sumOf(turns),
    ruledOut: sumOf(turns.filter(({figures}) => figures.probe)),
    slips: turns.flatMap(({slip}) => slip?.tip ?? []),
  };
}
