import type {Clue} from '../engine/clues.js';
import type {Messages} from '../i18n/en/index.js';
import {tabulate} from './columns.js';

export function formatGuesses(guesses: number): string {
  return guesses.toFixed(2).replace(/^-(0\.00)$/, '$1');
}

export function formatLuck(luck: number): string {
  return (luck >= 0.005 ? '+' : '') + formatGuesses(luck);
}

/** Text from outside, made short and harmless to a terminal. */
export function sanitize(text: string, longest = 24): string {
  const characters = [...text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '')];
  return characters.length > longest
    ? `${characters.slice(0, longest - 3).join('')}...`
    : characters.join('');
}

export function sentences(t: Messages, ...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(t.space);
}

export function dotted(parts: (string | false | undefined)[], t: Messages): string {
  return parts.filter(Boolean).join(t.dot);
}

export function clueRows(clues: readonly Clue[]): string[] {
  return tabulate(
    clues.map(({guess, score}, index) => [`${index + 1}.`, guess, score]),
    'rll',
    1,
  );
}

export type Tone = 'plain' | 'strong' | 'accent' | 'alarm' | 'dim';

/**
 * The full screen begins a line for each, in its tone and beside its `label`. One that `isApart` gets a blank line
 * above it where there is room. Line mode runs them together.
 */
export type Paragraph = Readonly<{text: string; tone?: Tone; label?: string; isApart?: boolean}>;

export function joined(t: Messages, paragraphs: readonly Paragraph[]): string {
  return sentences(t, ...paragraphs.map(({text}) => text));
}
