import {packedFits} from '../engine/clues.js';
import type {Position} from '../engine/game.js';
import {type Advice, adviseAmong, adviseFit} from '../solver/advice.js';
import {type Build, buildOf} from './build.js';

/** The `best` guess, and where there is one, the best that `fits` with its build. The two differ if the best is a test. */
export type GuessHint = Readonly<{best: Advice; fits?: Advice & Readonly<{build: Build}>}>;

export function guessHint({rules, clues, strict, turnsLeft}: Position): GuessHint {
  const secrets = packedFits(rules, clues);
  const best = adviseAmong(rules, secrets, {strict, turnsLeft});
  if (clues.length === 0 || secrets.length === 1) return {best};
  const fit = adviseFit(rules, secrets, {strict, turnsLeft}, best);
  return keepsChance(fit, best, turnsLeft)
    ? {best, fits: {...fit, build: buildOf(fit.guess, {rules, clues})}}
    : {best};
}

/** Whether it wins in time as often as the best guess does, as far as that is known. */
function keepsChance(fit: Advice, best: Advice, turnsLeft: number): boolean {
  if (best.certain) return fit.certain;
  // With two turns left, one secret is found for each score.
  return turnsLeft === 2 ? fit.groups.length >= best.groups.length : (fit.found ?? 0) >= (best.found ?? 0);
}
