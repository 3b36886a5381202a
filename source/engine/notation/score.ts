import {accept, type Result, refuse} from '../result.js';
import {digitsOf, type Rules} from '../rules.js';
import {type Score, toScore} from '../score.js';
import {lazyPattern} from './lazy-pattern.js';
import {normalize, withoutSeparators} from './normalize.js';
import {noPegs, pegNames, scoreFillers} from './vocabulary.js';

export type ScoreProblem =
  | {reason: 'not-a-score'}
  | {reason: 'impossible-score'; score: Score; why: 'too-many' | 'too-few' | 'nowhere-else'};

const fillers = lazyPattern(`(?<=\\p{L}[ ,]{1,3})(?:${scoreFillers})(?!\\p{L})`, 'gu');
const nothing = new RegExp(`^(?:${noPegs})$`);

/** The counts in a score as it was written. `bIsA` tells that its notation's B stands for the A's, as for bulls. */
export function readScore(text: string): {a: number; b: number; bIsA: boolean} | undefined {
  const unsigned = normalize(text)
    .toLowerCase()
    .trim()
    .replace(/^\+ ?(\d)[ ,]{0,2}[-−–] ?(\d)$/, '$1$2')
    .replace(/^[-−–] ?(\d)[ ,]{0,2}\+ ?(\d)$/, '$2$1');
  const bare = withoutSeparators(unsigned.replace(fillers(), ''))
    .replace(/(?<=\D)\/(?=\d)/, '')
    .replace(nothing, '00')
    .replace(/^(\d)\/?(\d)$/, '$1a$2b');
  if (!/^(\d\p{L}+){1,2}$/u.test(bare)) return undefined;
  const parts = bare.match(/\d\p{L}+/gu) ?? [];
  for (const names of pegNames) {
    const [a, b] = names.map((name) => parts.find((part) => name.test(part.slice(1))));
    if (Number(a !== undefined) + Number(b !== undefined) < parts.length) continue;
    return {a: Number(a?.[0] ?? 0), b: Number(b?.[0] ?? 0), bIsA: names[0].test('b')};
  }
  return undefined;
}

/** Reads a score as people type it: `1A2B`, `2b1a`, `1 2`, `+1 -2`, `1 bull 2 cows`, or `2B` for `0A2B`. */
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
