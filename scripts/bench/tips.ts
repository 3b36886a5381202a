import {range} from '../../source/engine/arrays.js';
import {allFits} from '../../source/engine/clues.js';
import {presets} from '../../source/engine/rules.js';
import {pupilGame, pupils} from '../pupils.js';
import {seeded} from '../seeded.js';
import {report} from './measure.js';

const rounds = 5;

/** What each tip is worth: players who know more and more of them, against every classic secret. */
export function benchTips(): void {
  const rules = {...presets.classic, turns: 99};
  const secrets = range(1, rounds).flatMap(() => allFits(rules, []));
  const lessons = {
    'Forgets half of the older rows': pupils.careless,
    'Plays a number that fits every row': pupils.fitting,
    '  and builds on the first score': pupils.building,
    '  and tells the last few apart': pupils.telling,
  };
  for (const [name, pupil] of Object.entries(lessons)) {
    const random = seeded(1);
    const total = secrets.reduce((sum, secret) => sum + pupilGame(pupil, rules, secret, random).length, 0);
    report(name, total / secrets.length, 'guesses');
  }
}
