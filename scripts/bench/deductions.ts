import type {Claim} from '../../source/engine/claims.js';
import {presets} from '../../source/engine/rules.js';
import {deduce} from '../../source/solver/deduction/deduce.js';
import {humanGame} from '../human-games.js';
import {seeded} from '../seeded.js';
import {percentile, report} from './measure.js';

/** A hint on every turn of 1,000 classic games, for a player who remembers the earlier ones. */
export function benchDeductions(): void {
  const random = seeded(1);
  const [times, lengths]: number[][] = [[], []];
  for (let games = 0; games < 1000; games++) {
    const clues = humanGame(presets.classic, random);
    const told: Claim[] = [];
    for (let turn = 1; turn < clues.length; turn++) {
      const start = performance.now();
      const deduction = deduce(presets.classic, clues.slice(0, turn), {told, noted: []});
      times.push(performance.now() - start);
      if (deduction) lengths.push(deduction.steps.length);
      told.push(...(deduction?.proven ?? []));
    }
  }
  const share = (test: (length: number) => boolean): number =>
    (100 * lengths.filter(test).length) / lengths.length;
  report(
    `Of ${lengths.length} deductions, not explained in four steps`,
    share((length) => length === 0 || length > 4),
    '%',
    10,
  );
  report(
    '  only citing their rows',
    share((length) => length === 0),
    '%',
  );
  report('  time, 99th percentile', percentile(times, 0.99), 'ms', 100);
}
