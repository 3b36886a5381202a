import {allFits} from '../../source/engine/clues.js';
import {presets} from '../../source/engine/rules.js';
import {followTally, type Pupil, pupilGame, pupils} from '../pupils.js';
import {seeded} from '../seeded.js';
import {percentile, report} from './measure.js';

/** What the method is worth, against every classic secret. */
export function benchTips(): void {
  const rules = {...presets.classic, turns: 99};
  const secrets = allFits(rules, []);
  const lessons = {
    'Forgets half of the older rows': pupils.forgetful,
    'Follows the tally, with random picks': pupils.building,
    'Heeds the first lesson: any number that fits': pupils.fitting,
    'Heeds both: of 30 or fewer, the smallest largest group': pupils.counting,
  };
  for (const [name, pupil] of Object.entries(lessons)) {
    const random = seeded(1);
    const total = secrets.reduce((sum, secret) => sum + pupilGame(pupil, rules, secret, random).length, 0);
    report(name, total / secrets.length, 'guesses');
  }

  const random = seeded(2);
  const worstTurns = secrets.map((secret) => {
    let worst = 0;
    const counting: Pupil = (_, clues) => {
      const {number, takenBack} = followTally({rules, clues}, random);
      worst = Math.max(worst, takenBack);
      return number;
    };
    pupilGame(counting, rules, secret, random);
    return worst;
  });
  report(
    'Games in which the tally has a digit taken back',
    (100 * worstTurns.filter(Boolean).length) / secrets.length,
    '%',
    30,
  );
  report('Taken back in the worst turn, in nine games of ten', percentile(worstTurns, 0.9), 'digits', 3);
}
