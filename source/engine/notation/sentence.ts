// A score in words, as lock puzzles give it. A sentence is understood whole, or not at all.

import {type Score, toScore} from '../score.js';
import {sentenceWords} from './vocabulary.js';

// An English word must end where its pattern does.
const words = new RegExp(
  sentenceWords.map(([, pattern]) => `((?:${pattern})(?!(?<=[a-z])[a-z]))`).join('|'),
  'gy',
);

/** One character for each word that means something: "one is right, but misplaced" is `1RM`. */
function meaningsOf(sentence: string): string | undefined {
  const found = [...sentence.toLowerCase().matchAll(words)];
  if (found.map(([text]) => text).join('').length < sentence.length) return undefined;
  return found.map(([, ...groups]) => sentenceWords[groups.findIndex(Boolean)][0]).join('');
}

/** The meanings that make a score: so many are Right, Wrong, in their Places or Misplaced, and `*` is all. */
const grammar: [RegExp, (...counts: number[]) => [a: number, b: number] | false][] = [
  [/^(?:0R?|\*W)$/, () => [0, 0]],
  [/^([1-6])R?\*?P$/, (a) => [a, 0]],
  [/^([1-6])R?\*?M$/, (b) => [0, b]],
  [/^(\d)R?P(\d)R?M$/, (a, b) => [a, b]],
  [/^(\d)R?M(\d)R?P$/, (b, a) => [a, b]],
  [/^(\d)R(\d)P$/, (right, a) => a <= right && [a, right - a]],
  [/^(\d)R(\d)P(\d)M$/, (right, a, b) => a + b === right && [a, b]],
  [/^(\d)R(\d)M(\d)P$/, (right, b, a) => a + b === right && [a, b]],
];

export function readSentence(sentence: string, length: number): Score | undefined {
  const meanings = meaningsOf(sentence)
    // Chinese may put "right" before the count, and "all right" counts every digit.
    ?.replace(/^R(\d)/, '$1R')
    .replace(/^\*R/, `${length}R`);
  for (const [pattern, pegsFor] of grammar) {
    const match = pattern.exec(meanings ?? '');
    const pegs = match && pegsFor(...match.slice(1).map(Number));
    if (pegs) return toScore(...pegs);
  }
  return undefined;
}
