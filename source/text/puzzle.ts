// Rows put into words, as a lock puzzle has them.

import type {Walkthrough} from '../coach/walkthrough.js';
import type {Rows} from '../engine/clues.js';
import {type Game, isPuzzle} from '../engine/game.js';
import {pegsOf, type Score} from '../engine/score.js';
import type {Messages} from '../i18n/en/index.js';
import {tabulate} from './columns.js';
import {clueRows} from './format.js';
import {walkthroughLines} from './reasoning.js';

export function scoreInWords(score: Score, t: Messages): string {
  const {a, b} = pegsOf(score);
  return t.inWords(a, b);
}

/** The rows that a game begins with. A puzzle's are in words too. */
export function givenLines(game: Game, t: Messages): string[] {
  const words = game.given.map(({score}) => (isPuzzle(game) ? scoreInWords(score, t) : ''));
  return tabulate(
    clueRows(game.given).map((row, index) => [row, words[index]]),
    'll',
  );
}

/** The solution of a puzzle, from its first step to its answer. */
export function solutionLines({number, deductions}: Walkthrough, rows: Rows, t: Messages): string[] {
  return [...walkthroughLines(deductions, rows, t), t.solve.answer(number)];
}
