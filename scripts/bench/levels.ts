import {allFits, type Clue} from '../../source/engine/clues.js';
import {levels} from '../../source/engine/modes.js';
import {presets} from '../../source/engine/rules.js';
import {score} from '../../source/engine/score.js';
import {computerGuess} from '../../source/solver/opponent.js';
import {seeded} from '../seeded.js';
import {report} from './measure.js';

/** Each level against every classic secret, with turns to spare. */
export function benchLevels(): void {
  const rules = {...presets.classic, turns: 99};
  const secrets = allFits(rules, []);
  for (const level of levels) {
    const random = seeded(1);
    const taken = secrets.map((secret) => {
      const clues: Clue[] = [];
      while (clues.at(-1)?.guess !== secret) {
        const guess = computerGuess(rules, clues, level, random);
        clues.push({guess, score: score(secret, guess)});
      }
      return clues.length;
    });
    report(`${level}: average`, taken.reduce((sum, each) => sum + each) / secrets.length, 'guesses');
    report('  found within 8', (100 * taken.filter((each) => each <= 8).length) / secrets.length, '%');
  }
}
