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

export function ruleLines(t: Messages): string[] {
  return t.method.rules.map((rule, index) => `${index + 1}. ${rule}`);
}

/** For line mode. */
export function methodLines(t: Messages): string[] {
  const worked = [...ruleLines(t), '', ...clueRows(clues), ...buildLines(example.build(), t)];
  return [t.method.title, ...worked.map((line) => line && `  ${line}`)];
}

/** The rules in short, to stay in view during a game. */
export function methodParagraphs(t: Messages): Paragraph[] {
  return t.method.short.map((rule, index) => ({text: `${index + 1}. ${rule}`, hang: 3}));
}
