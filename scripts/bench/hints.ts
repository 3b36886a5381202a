import {guessHint} from '../../source/coach/guess-hint.js';
import {range} from '../../source/engine/arrays.js';
import {packedFits} from '../../source/engine/clues.js';
import {drawSecret} from '../../source/engine/code.js';
import {gap} from '../../source/engine/draft.js';
import type {Position} from '../../source/engine/game.js';
import {presets} from '../../source/engine/rules.js';
import {adviseAmong, adviseFit} from '../../source/solver/advice.js';
import {humanGame} from '../human-games.js';
import {seeded} from '../seeded.js';
import {percentile, report, timed} from './measure.js';

/** Hints against the solver's part of one, which is to find its own guess and the best that fits: on every turn of 1,000 classic games. */
export async function benchGuessHints(): Promise<void> {
  const [rules, random] = [presets.classic, seeded(1)];
  const positions = range(1, 1000).flatMap((game) => {
    const clues = humanGame(rules, random, game % 5 === 0 ? 1 + random(5) : 0);
    return clues.map((_, turn) => ({
      rules,
      strict: false,
      clues: clues.slice(0, turn),
      turnsLeft: rules.turns - turn,
      draft: [...drawSecret(rules, random)]
        .map((digit, place) => (place > 0 && random(2) ? gap : digit))
        .join(''),
    }));
  });

  const solve = ({clues, turnsLeft}: Position): unknown => {
    const secrets = packedFits(rules, clues);
    return adviseFit(rules, secrets, {turnsLeft}, adviseAmong(rules, secrets, {turnsLeft}));
  };

  // They take turns by batches that outlast the solver's memory, so that none gains from another.
  const [solved, afresh, fromDraft]: number[][] = [[], [], []];
  for (const position of positions.slice(-200)) guessHint(position);
  for (let start = 0; start < positions.length; start += 2000) {
    const batch = positions.slice(start, start + 2000);
    for (const position of batch) solved.push(await timed(() => solve(position)));
    for (const {draft: _, ...position} of batch) afresh.push(await timed(() => guessHint(position)));
    for (const position of batch) fromDraft.push(await timed(() => guessHint(position)));
  }
  for (const [name, share] of [
    ['median', 0.5],
    ['99th percentile', 0.99],
  ] as const) {
    const usual = percentile(solved, share);
    report(`The solver's part of a hint, ${name}`, usual, 'ms');
    report('  the hint for an empty box', percentile(afresh, share) / usual, 'x', 1.5);
    report('  the hint from a draft', percentile(fromDraft, share) / usual, 'x', 1.5);
  }
}
