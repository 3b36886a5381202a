// The library. Every name here is promised for good, so each one checks what it is given.
import {allFits, type Clue, firstFit} from './engine/clues.js';
import {type Code, drawSecret as draw, parseCode} from './engine/code.js';
import {parseScore} from './engine/parse-score.js';
import {findRulesProblem, presets, type Rules} from './engine/rules.js';
import {type Score, score as scoreOf} from './engine/score.js';
import {type ReviewedTurn, review as reviewClues} from './solver/review.js';
import {type Solution, solve as solveClues} from './solver/solve.js';

export type {Clue, Rules, Solution};
export type Review = Readonly<{par: number | null; turns: Omit<ReviewedTurn, 'detail'>[]}>;
export {parseCode, presets};

/** Scores a guess against a secret: `score('1234', '1563')` is `1A1B`. */
export function score(secret: Code, guess: Code): Score {
  if (!/^\d{2,6}$/.test(secret) || !/^\d+$/.test(guess) || guess.length !== secret.length) {
    throw new RangeError(
      `Cannot score ${guess} against ${secret}: they need the same number of digits, 2 to 6`,
    );
  }
  return scoreOf(secret, guess);
}

/** Draws a secret uniformly. `random` gives a number from 0 up to 1, as `Math.random` does. */
export function drawSecret(rules: Rules, random: () => number): Code {
  checked(rules, []);
  return draw(rules, (bound) => Math.floor(random() * bound));
}

/** Every secret that fits the clues, in rising order. */
export function possibleSecrets(rules: Rules, clues: readonly Clue[] = []): Code[] {
  return allFits(rules, checked(rules, clues));
}

/** The best next guess, or the suspects if the clues contradict each other. */
export function solve(
  rules: Rules,
  clues: readonly Clue[] = [],
  constraints?: {turnsLeft?: number; strict?: boolean},
): Solution {
  return solveClues(rules, checked(rules, clues), constraints);
}

/** What each guess of a game cost, and what luck gave. */
export function review(rules: Rules, clues: readonly Clue[]): Review {
  const tidy = checked(rules, clues);
  if (!firstFit(rules, tidy)) throw new RangeError('No secret fits these clues');
  const {par, turns} = reviewClues(rules, tidy);
  return {par, turns: turns.map(({detail: _, ...turn}) => turn)};
}

function checked(rules: Rules, clues: readonly Clue[]): Clue[] {
  const fault = findRulesProblem(rules);
  if (fault) throw new RangeError(`Invalid rules: ${fault}`);
  return clues.map((clue) => {
    const guess = parseCode(rules, clue.guess);
    if (!guess.ok) throw new RangeError(`Invalid guess ${clue.guess}: ${guess.problem.reason}`);
    const parsed = parseScore(rules, clue.score);
    if (!parsed.ok) throw new RangeError(`Invalid score ${clue.score}: ${parsed.problem.reason}`);
    return {guess: guess.value, score: parsed.value};
  });
}
