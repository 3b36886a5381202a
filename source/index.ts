// The library. Every name here is promised for good.

import {review as reviewClues} from './coach/review.js';
import type {TurnFigures} from './coach/turn.js';
import type {Verdict} from './coach/verdict.js';
import {allFits, type Clue, type Correction, firstFit} from './engine/clues.js';
import {type Code, type CodeProblem, drawSecret as draw, parseCode as parse} from './engine/code.js';
import type {Result} from './engine/result.js';
import {type PresetName, presets, type Rules} from './engine/rules.js';
import {type Score, score as scoreOf} from './engine/score.js';
import {
  checkedClues,
  checkedRules,
  checkedSwitch,
  checkedText,
  invalid,
  typedRules,
} from './library/arguments.js';
import type {Group} from './solver/groups.js';
import {type Solution, solve as solveClues} from './solver/solve.js';

export type {Clue, Code, CodeProblem, Correction, Group, PresetName, Result, Rules, Score, Solution, Verdict};

export type Turn = TurnFigures;
export type Review = Readonly<{par: number | null; turns: Turn[]}>;
export {presets};

/** Reads a number as people type it, or says why it is none under these rules. */
export function parseCode(rules: Rules, text: string): Result<Code, CodeProblem> {
  return parse(typedRules(rules), checkedText('text', text));
}

/** Scores a guess against a secret: `score('1234', '1563')` is `1A1B`. */
export function score(secret: Code, guess: Code): Score {
  if (!/^\d{2,6}$/.test(checkedText('secret', secret))) throw invalid('secret', secret, '2 to 6 digits');
  if (!/^\d+$/.test(checkedText('guess', guess)) || guess.length !== secret.length)
    throw invalid('guess', guess, `${secret.length} digits`);
  return scoreOf(secret, guess);
}

/** Draws a secret uniformly. `random` gives a number from 0 up to 1, as `Math.random` does. */
export function drawSecret(rules: Rules, random: () => number): Code {
  return draw(checkedRules(rules), (bound) => {
    if (typeof random !== 'function') throw invalid('random', random, 'a function');
    const value = random();
    if (!(value >= 0 && value < 1)) throw invalid('random', value, 'it to give a number from 0 up to 1');
    return Math.floor(value * bound);
  });
}

/** Every secret that fits the clues, in rising order. */
export function possibleSecrets(rules: Rules, clues: readonly Clue[] = []): Code[] {
  const checked = checkedRules(rules);
  return allFits(checked, checkedClues(checked, clues));
}

/** The best next guess, or the suspects if the clues contradict each other. */
export function solve(
  rules: Rules,
  clues: readonly Clue[] = [],
  constraints?: {turnsLeft?: number; strict?: boolean},
): Solution {
  const checked = checkedRules(rules);
  const turnsLeft = constraints?.turnsLeft ?? Infinity;
  if (typeof turnsLeft !== 'number' || Number.isNaN(turnsLeft))
    throw invalid('turnsLeft', turnsLeft, 'a number');
  return solveClues(checked, checkedClues(checked, clues), {
    turnsLeft,
    strict: checkedSwitch('strict', constraints?.strict),
  });
}

/** What each guess of a game cost, and what luck gave. */
export function review(rules: Rules, clues: readonly Clue[]): Review {
  const checked = checkedRules(rules);
  const tidy = checkedClues(checked, clues);
  if (!firstFit(checked, tidy)) throw new RangeError('No secret fits these clues');
  const {par, turns} = reviewClues(checked, tidy);
  return {par, turns: turns.map(({figures}) => figures)};
}
