import {type Build, buildOf} from '../coach/build.js';
import {presets} from '../engine/rules.js';
import {score} from '../engine/score.js';
import type {Messages} from '../i18n/en/index.js';
import {buildLines} from './build.js';
import {clueRows, type Paragraph} from './format.js';

// The four rules, and the one example that teaches them.

const rules = presets.classic;
const number = '9063';
const clues = ['4580', '2165', '7138', '2394'].map((guess) => ({guess, score: score(number, guess)}));

export const example = {rules, clues, build: (): Build => buildOf(number, {rules, clues})};

/** For line mode. */
export function methodLines(t: Messages): string[] {
  const steps = t.method.rules.map((rule, index) => `${index + 1}. ${rule}`);
  const indented = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);
  return [
    t.method.title,
    ...indented([...steps, '', ...clueRows(clues), ...buildLines(example.build(), t)]),
    '',
    t.method.tellApartTitle,
    ...indented(t.method.tellApart),
  ];
}

/** The rules, to stay in view during a game. */
export function methodParagraphs(t: Messages): Paragraph[] {
  return t.method.rules.map((rule, index) => ({text: rule, label: `${index + 1}. `, isApart: true}));
}
