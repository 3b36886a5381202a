import {guessHint} from '../../source/coach/guess-hint.js';
import {range} from '../../source/engine/arrays.js';
import {packedFits} from '../../source/engine/clues.js';
import {drawSecret} from '../../source/engine/code.js';
import {gap} from '../../source/engine/draft.js';
import {presets} from '../../source/engine/rules.js';
import {humanGame} from '../human-games.js';
import {seeded} from '../seeded.js';
import {percentile, report, timed} from './measure.js';

/** Hints from a draft, and with one number left, against the hint for an empty box: on every turn of 1,000 classic games. */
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

  // The two take turns by batches that outlast the solver's memory, so that neither gains from the other.
  const [afresh, fromDraft, oneLeft]: number[][] = [[], [], []];
  for (const position of positions.slice(-200)) guessHint(position);
  for (let start = 0; start < positions.length; start += 2000) {
    const batch = positions.slice(start, start + 2000);
    for (const {draft: _, ...position} of batch) {
      afresh.push(await timed(() => guessHint(position)));
      if (packedFits(rules, position.clues).length === 1) oneLeft.push(afresh[afresh.length - 1]);
    }
    for (const position of batch) fromDraft.push(await timed(() => guessHint(position)));
  }
  for (const [name, share] of [
    ['median', 0.5],
    ['99th percentile', 0.99],
    ['worst', 1],
  ] as const) {
    const usual = percentile(afresh, share);
    report(`Hint for an empty box, ${name}`, usual, 'ms');
    report('  from a draft', percentile(fromDraft, share) / usual, 'x', 1);
    report('  with one number left', percentile(oneLeft, share) / usual, 'x', 1);
  }
}
