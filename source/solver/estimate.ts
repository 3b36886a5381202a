import {range} from '../engine/arrays.js';
import {codeAtIndex, type Packed, pack} from '../engine/code.js';
import {win} from '../engine/packed-score.js';
import {countCodes, type Rules} from '../engine/rules.js';
import {splitterOf} from './splitter.js';

/** Effort is counted in scores, not in time, so that every machine gives the same answer. */
const mostScores = 5_000_000;
const mostSecrets = 4000;
const mostGuesses = 100_000;

export type EstimateOptions = Readonly<{
  /** Only one of these will do, if they are given. Each can be the secret. */
  among?: readonly Packed[];
  /** The number of different scores comes before their evenness. */
  widest: boolean;
}>;

/** The guess whose score tells the most, looking one move ahead; in a large game, judged on samples. */
export function estimate(rules: Rules, possible: readonly Packed[], options: EstimateOptions): Packed {
  const some = (codes: readonly Packed[], size: number): Packed[] =>
    sample(codes.length, size).map((index) => codes[index]);
  const secrets = some(possible, mostSecrets);
  const affordable = Math.min(mostGuesses, Math.floor(mostScores / secrets.length));
  const fitting = options.among ? some(options.among, affordable) : some(possible, affordable >> 1);
  const others = options.among ? [] : sample(countCodes(rules), affordable - fitting.length);
  const tests = others.map((index) => pack(codeAtIndex(rules, BigInt(index))));

  const sizesFor = splitterOf(secrets, rules.length);
  let best = {guess: possible[0], doubt: Infinity};
  for (const guess of [...fitting, ...tests]) {
    const sizes = sizesFor(guess);
    // The doubt that is left, in proportion to its entropy. A chance to win at once counts against it.
    let doubt = -sizes[win];
    for (const size of sizes) {
      if (size > 0) doubt += size * Math.log(size) - (options.widest ? mostScores : 0);
    }
    if (doubt < best.doubt - 1e-6) best = {guess, doubt};
  }
  return best.guess;
}

/** Indexes below `count`. Steps of the golden ratio spread evenly, and never fall in with a pattern of digits. */
function sample(count: number, size: number): number[] {
  if (count <= size) return range(0, count - 1);
  const step = (Math.sqrt(5) - 1) / 2;
  return range(1, size).map((index) => Math.floor(((index * step) % 1) * count));
}
