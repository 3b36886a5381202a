import {allFits} from '../../source/engine/clues.js';
import {presets} from '../../source/engine/rules.js';
import {pupilGame, pupils} from '../pupils.js';
import {seeded} from '../seeded.js';
import {report} from './measure.js';

/** What the method is worth, against every classic secret. */
export function benchTips(): void {
  const rules = {...presets.classic, turns: 99};
  const secrets = allFits(rules, []);
  const lessons = {
    'Forgets half of the older rows': pupils.forgetful,
    'Follows the four rules, with random picks': pupils.building,
    'Plays any number that fits': pupils.fitting,
  };
  for (const [name, pupil] of Object.entries(lessons)) {
    const random = seeded(1);
    const total = secrets.reduce((sum, secret) => sum + pupilGame(pupil, rules, secret, random).length, 0);
    report(name, total / secrets.length, 'guesses');
  }
}
