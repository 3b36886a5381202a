// The hints that a board keeps.

import {range} from './arrays.js';
import {isSameClaim, proves} from './claims.js';
import type {Clue} from './clues.js';
import type {Board, Move} from './game.js';
import type {Rules} from './rules.js';
import {type Hint, provenBy, stepKinds} from './steps.js';
/** A fact that comes without its steps, as in an older save, is kept by itself. */
export function hintsAfter(
  {clues, hints}: Board,
  {fact, steps = [], guess}: Extract<Move, {type: 'hint'}>,
): readonly Hint[] {
  const after = clues.length;
  const isReadable = steps.every(
    ({kind, rows}) => rows.length >= stepKinds[kind].rows && rows.every((row) => clues[row - 1]),
  );
  if (isReadable && (guess || steps.length > 0)) return [...hints, {after, steps, guess}];
  if (!fact || provenBy(hints.at(-1)?.steps ?? []).some((claim) => isSameClaim(claim, fact))) return hints;
  return [...hints, {after, steps: [{kind: 'cite', rows: [], premises: [], conclusions: [fact]}]}];
}

/** The board with other scores. A hint goes with the rows that it rested on. */
export function withClues(rules: Rules, board: Board, clues: readonly Clue[]): Board {
  const isSame = (row: number): boolean => board.clues[row - 1].score === clues.at(row - 1)?.score;
  const stands = ({after, steps, guess}: Hint): boolean =>
    range(1, after).every(isSame) ||
    (!guess &&
      steps.every(({rows}) => rows.every(isSame)) &&
      provenBy(steps).every((claim) => proves(rules, clues, claim)));
  const hints = board.hints
    .filter(stands)
    .map((hint) => ({...hint, after: Math.min(hint.after, clues.length)}));
  return {...board, clues, hints};
}

/** The rows whose guess a hint gave on that turn. */
export function hintedRows({clues, hints}: Board): number[] {
  return hints.flatMap(({after, guess}) => (guess && clues.at(after)?.guess === guess ? after + 1 : []));
}
