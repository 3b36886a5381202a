import {type Clue, packedFits} from '../source/engine/clues.js';
import {drawSecret, type Random} from '../source/engine/code.js';
import type {Rules} from '../source/engine/rules.js';
import {score} from '../source/engine/score.js';
/** Seeded rows that exactly one number fits, with none to spare. */
export function randomPuzzle(rules: Rules, random: Random): Clue[] {
  const secret = drawSecret(rules, random);
  const isEnough = (some: Clue[]): boolean => packedFits(rules, some).length === 1;
  const clues: Clue[] = [];
  while (!isEnough(clues)) {
    const guess = drawSecret(rules, random);
    if (guess !== secret) clues.push({guess, score: score(secret, guess)});
  }
  return clues.reduce((kept, clue) => {
    const fewer = kept.filter((each) => each !== clue);
    return isEnough(fewer) ? fewer : kept;
  }, clues);
}
