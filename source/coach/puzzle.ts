// Sets puzzles: a few rows that one number fits, which take reasoning of a given level.

import {range} from '../engine/arrays.js';
import {type Clue, isOnlyFit} from '../engine/clues.js';
import {type Code, drawSecret, type Random} from '../engine/code.js';
import {countCodes, type Rules} from '../engine/rules.js';
import {score, winningScore} from '../engine/score.js';
import type {Difficulty} from '../engine/steps.js';
import {type Evidence, evidenceOf} from './deduction/evidence.js';
import {sumsOf} from './deduction/sums.js';
import {deductionsOf, isExplained, levelWithoutSupposing} from './deduction/work-through.js';

/** Rows to begin a game with, and a secret that fits them. */
export type Start = Readonly<{given: Clue[]; secret: Code}>;

/**
 * Only the smallest rules lack a level, and where they have one, a try in ten finds it. Any others have every level,
 * however rare, so the search goes on until it ends.
 */
function mostTries(rules: Rules): number {
  return countCodes(rules) <= 12 || (rules.length === 2 && rules.repeats) ? 200 : Infinity;
}

/** More would not fit a screen, or a head. */
const mostRows = ({length}: Rules): number => length + 3;
const mostSuppositions = 2;

/** Nothing under rules that have no puzzle of that level. */
export function setPuzzle(rules: Rules, difficulty: Difficulty, random: Random): Start | undefined {
  for (let tries = 0; tries < mostTries(rules); tries++) {
    const puzzle = tryPuzzle(rules, difficulty, random);
    if (puzzle) return puzzle;
  }
  return undefined;
}

/** Draws more rows than enough, and drops every one that the level can do without. */
function tryPuzzle(rules: Rules, difficulty: Difficulty, random: Random): Start | undefined {
  const secret = drawSecret(rules, random);
  const guesses = new Set(range(1, mostRows(rules) + 3).map(() => drawSecret(rules, random)));
  guesses.delete(secret);
  const drawn = [...guesses].map((guess) => ({guess, score: score(secret, guess)}));

  // What is true of the secret need be found only once.
  const solved = evidenceOf(rules, [{guess: secret, score: winningScore(rules)}]);
  const evidenceFrom = (clues: Clue[]): Evidence => {
    const rows = clues.map((clue, index) => ({...clue, row: index + 1}));
    return {...solved, rows, sums: sumsOf(rules, rows)};
  };
  const levelOf = (clues: Clue[]): Difficulty => levelWithoutSupposing(evidenceFrom(clues)) ?? 'hard';
  const isEnough = (clues: Clue[]): boolean =>
    difficulty === 'hard' ? isOnlyFit(rules, clues, secret) : ['easy', difficulty].includes(levelOf(clues));
  if (!isEnough(drawn)) return undefined;

  const given = drawn.reduce((kept, clue) => {
    const fewer = kept.filter((each) => each !== clue);
    return isEnough(fewer) ? fewer : kept;
  }, drawn);
  if (given.length > mostRows(rules) || levelOf(given) !== difficulty) return undefined;
  return isReadable(evidenceFrom(given)) ? {given, secret} : undefined;
}

/** Whether every step can be explained, with few suppositions. */
function isReadable(evidence: Evidence): boolean {
  let suppositions = 0;
  for (const steps of deductionsOf(evidence)) {
    suppositions += steps.filter(({kind}) => kind === 'suppose').length;
    if (suppositions > mostSuppositions || !isExplained([steps])) return false;
  }
  return true;
}
