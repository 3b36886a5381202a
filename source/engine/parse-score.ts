import {accept, type Result, refuse} from './result.js';
import {digitsOf, type Rules} from './rules.js';
import {type Score, toScore} from './score.js';
import {withoutSeparators} from './text.js';

export type ScoreProblem =
  | {reason: 'not-a-score'}
  | {reason: 'impossible-score'; score: Score; why: 'too-many' | 'too-few' | 'nowhere-else'};

/** What each country calls the A's and the B's. A lone `2B` is read by the first. */
const notations = [
  [/^a$/, /^b$/],
  [/^(s|strikes?)$/, /^(b|balls?)$/],
  [/^(h|hits?)$/, /^(b|blows?)$/],
  [/^(b|bulls?)$/, /^(c|cows?)$/],
];

/** The counts in a score as it was written. `bIsBull` tells that it is in bulls and cows. */
export function readScore(text: string): {a: number; b: number; bIsBull: boolean} | undefined {
  const bare = withoutSeparators(text)
    .toLowerCase()
    .replace(/^(0|out)$/, '00')
    .replace(/^(\d)(\d)$/, '$1a$2b');
  if (!/^(\d[a-z]+){1,2}$/.test(bare)) return undefined;
  const parts = bare.match(/\d[a-z]+/g) ?? [];
  for (const names of notations) {
    const [a, b] = names.map((name) => parts.find((part) => name.test(part.slice(1))));
    if (Number(a !== undefined) + Number(b !== undefined) < parts.length) continue;
    return {a: Number(a?.[0] ?? 0), b: Number(b?.[0] ?? 0), bIsBull: names === notations.at(-1)};
  }
  return undefined;
}

/** Reads a score as people type it: `1A2B`, `2b1a`, `1 2`, `1S2B`, `1 bull 2 cows`, or `2B` for `0A2B`. */
export function parseScore(rules: Rules, text: string): Result<Score, ScoreProblem> {
  const counts = readScore(text);
  if (!counts) return refuse({reason: 'not-a-score'});
  const {a, b} = counts;
  const why = whyImpossible(rules, a, b);
  return why ? refuse({reason: 'impossible-score', score: toScore(a, b), why}) : accept(toScore(a, b));
}

function whyImpossible(
  rules: Rules,
  a: number,
  b: number,
): 'too-many' | 'too-few' | 'nowhere-else' | undefined {
  if (a + b > rules.length) return 'too-many';
  if (a === rules.length - 1 && b === 1) return 'nowhere-else';
  // With few digits to choose from, any two codes overlap.
  return !rules.repeats && a + b < 2 * rules.length - digitsOf(rules).length ? 'too-few' : undefined;
}
