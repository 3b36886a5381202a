import {deduce} from '../../source/coach/deduction/deduce.js';
import {evidenceOf} from '../../source/coach/deduction/evidence.js';
import {isExplained, levelWithoutSupposing, workThrough} from '../../source/coach/deduction/work-through.js';
import {setPuzzle} from '../../source/coach/puzzle.js';
import {range} from '../../source/engine/arrays.js';
import {presets} from '../../source/engine/rules.js';
import {difficulties, hardestOf, type Step} from '../../source/engine/steps.js';
import {humanGame} from '../human-games.js';
import {randomPuzzle} from '../puzzles.js';
import {seeded} from '../seeded.js';
import {percentile, report, timed} from './measure.js';

/** A hint on every turn of 1,000 classic games, for a player who remembers the earlier ones. */
function benchHints(): void {
  const random = seeded(1);
  const [times, lengths]: number[][] = [[], []];
  for (let games = 0; games < 1000; games++) {
    const clues = humanGame(presets.classic, random);
    const told: Step[] = [];
    for (let turn = 1; turn < clues.length; turn++) {
      const start = performance.now();
      const steps = deduce(presets.classic, clues.slice(0, turn), {told, noted: []})?.steps;
      times.push(performance.now() - start);
      if (steps) lengths.push(isExplained([steps]) ? steps.length : 0);
      told.push(...(steps ?? []));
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

/** Puzzles of three and four digits, each worked through and held against the level that it needs. */
function benchWorkedPuzzles(): void {
  const random = seeded(1);
  const puzzles = range(1, 1000).map((index) => {
    const rules = index % 2 === 0 ? presets.classic : presets.short;
    const evidence = evidenceOf(rules, randomPuzzle(rules, random));
    return {walkthrough: workThrough(evidence), needs: levelWithoutSupposing(evidence) ?? 'hard'};
  });
  report(
    'Of 1,000 puzzles, worked at a level above their need',
    puzzles.filter(({walkthrough, needs}) => hardestOf(walkthrough.flat()) !== needs).length,
    '',
    0,
  );
  report(
    '  with a step that only cites its rows',
    puzzles.filter(({walkthrough}) => !isExplained(walkthrough)).length,
    '',
  );
}

async function benchNewPuzzles(): Promise<void> {
  for (const [rules, count, target] of [
    [presets.short, 300, 300],
    [presets.classic, 300, 300],
    [presets.long, 100, 2000],
  ] as const) {
    const random = seeded(1);
    const slowest: number[] = [];
    for (const level of difficulties) {
      const times: number[] = [];
      while (times.length < count) times.push(await timed(() => setPuzzle(rules, level, random)));
      slowest.push(percentile(times, 0.99));
    }
    report(
      `New puzzle of ${rules.length} digits, slowest level, 99th percentile`,
      Math.max(...slowest),
      'ms',
      target,
    );
  }
}

export async function benchDeductions(): Promise<void> {
  benchHints();
  benchWorkedPuzzles();
  await benchNewPuzzles();
}
