import {guessHint} from '../../source/coach/guess-hint.js';
import {range} from '../../source/engine/arrays.js';
import type {Position} from '../../source/engine/game.js';
import {presets} from '../../source/engine/rules.js';
import {advise} from '../../source/solver/advice.js';
import {humanGame} from '../human-games.js';
import {seeded} from '../seeded.js';
import {percentile, report, timed} from './measure.js';

/** The guess hint with its build, against the best guess alone, on every turn of 1,000 classic games. */
export async function benchGuessHints(): Promise<void> {
  const [rules, random] = [presets.classic, seeded(1)];
  const positions = range(1, 1000).flatMap((game): Position[] => {
    const clues = humanGame(rules, random, game % 5 === 0 ? 1 + random(5) : 0);
    return clues.map((_, turn) => ({
      rules,
      strict: false,
      clues: clues.slice(0, turn),
      turnsLeft: rules.turns - turn,
    }));
  });
  const bestAlone = (position: Position): unknown => advise(rules, position.clues, position);

  // The two take turns by batches that outlast the solver's memory, so that neither gains from the other.
  const [alone, built]: number[][] = [[], []];
  for (const position of positions.slice(-200)) guessHint(position);
  for (let start = 0; start < positions.length; start += 2000) {
    for (const [times, ask] of [
      [alone, bestAlone],
      [built, guessHint],
    ] as const)
      for (const position of positions.slice(start, start + 2000))
        times.push(await timed(() => ask(position)));
  }
  for (const [name, share] of [
    ['median', 0.5],
    ['99th percentile', 0.99],
  ] as const) {
    report(`Guess hint with its build, ${name}`, percentile(built, share), 'ms');
    report('  against the best guess alone', percentile(built, share) / percentile(alone, share), 'x', 2);
  }
}
