// A score in words, as lock puzzles give it. A sentence is understood whole, or not at all.

import {isPegName, scoreFillers} from '../engine/notation/vocabulary.js';
import {type Score, toScore} from '../engine/score.js';
import {rowLabels, scoreLabels, sentenceWords} from './vocabulary.js';

// An English word must end where its pattern does.
const words = new RegExp(
  sentenceWords.map(([, pattern]) => `((?:${pattern})(?!(?<=[a-z])[a-z]))`).join('|'),
  'gy',
);

/** One character for each word that means something: "one is right, but misplaced" is `1RM`. */
export function meaningsOf(sentence: string): string | undefined {
  const found = [...sentence.toLowerCase().matchAll(words)];
  if (found.map(([text]) => text).join('').length < sentence.length) return undefined;
  return found.map(([, ...groups]) => sentenceWords[groups.findIndex(Boolean)][0]).join('');
}

/**
 * The meanings that make a score: so many are Right, Wrong, in their Places or Misplaced. `*` is all, `O` the others,
 * and `N` says that these are not there. Each is given its counts, and then the length.
 */
const grammar: [RegExp, (...counts: number[]) => [a: number, b: number] | false][] = [
  [/^(?:0R?|\*W)$/, () => [0, 0]],
  [/^(?:N(?=\d$)|(?=\dW$))(\d)W?$/, (count, length) => count === length && [0, 0]],
  [/^([1-6])R?\*?P(?:O\*?W)?$/, (a) => [a, 0]],
  [/^([1-6])R?\*?M(?:O\*?W)?$/, (b) => [0, b]],
  [/^(\d)R?P(\d)R?M$/, (a, b) => [a, b]],
  [/^(\d)R?M(\d)R?P$/, (b, a) => [a, b]],
  [/^(\d)R(\d)P(?:O\*?M)?$/, (right, a) => a <= right && [a, right - a]],
  [/^(\d)R(\d)MO\*?P$/, (right, b) => b <= right && [right - b, b]],
  [/^(\d)R(\d)P(\d)M$/, (right, a, b) => a + b === right && [a, b]],
  [/^(\d)R(\d)M(\d)P$/, (right, b, a) => a + b === right && [a, b]],
  [/^(\d)WO\*?R?\*?M$/, (wrong, length) => wrong < length && [0, length - wrong]],
  [/^(\d)WO\*?R?\*?P$/, (wrong, length) => wrong < length && [length - wrong, 0]],
];

export function readSentence(sentence: string, length: number): Score | undefined {
  const meanings = (meaningsOf(sentence) ?? '')
    // "Both" is two, unless a count has gone before it.
    .replace(/^B/, '2')
    .replace(/B|\*+/g, '*')
    // Chinese may put "right" before the count, and "all" after it. "All right" counts every digit.
    .replace(/^([RW])(\d)/, '$2$1')
    .replace(/(\d)\*(?=[RW])/, '$1')
    .replace(/^\*R/, `${length}R`)
    // A further digit is not among those that were called right, and nothing says where they are.
    .replace(/^\dR\+.*/, '')
    .replaceAll('+', '');
  for (const [pattern, pegsFor] of grammar) {
    const match = pattern.exec(meanings);
    const pegs = match && pegsFor(...match.slice(1).map(Number), length);
    if (pegs) return toScore(...pegs);
  }
  return undefined;
}

/** The first word that the vocabulary has nowhere. One that is only out of its phrase, as "in" may be, is not to blame. */
export function unknownWordIn(text: string): string | undefined {
  const patterns = [
    ...sentenceWords.map(([, pattern]) => pattern),
    scoreFillers,
    rowLabels,
    scoreLabels,
  ].join();
  const known = new Set(patterns.match(/[a-z]+|\p{Script=Han}{2,}/gu));
  const inChinese = [...known].filter((word) => !/[a-z]/.test(word)).join('|');
  const isKnown = (word: string): boolean =>
    known.has(word) || known.has(word.replace(/s$/, '')) || isPegName(word);
  const blanked = (part: string): string => ' '.repeat(part.length);
  return text
    .replace(new RegExp(`(?<![a-z])(?:${words.source})`, 'gi'), blanked)
    .replace(new RegExp(inChinese, 'g'), blanked)
    .match(/\p{L}+/gu)
    ?.find((word) => !isKnown(word.toLowerCase()));
}
