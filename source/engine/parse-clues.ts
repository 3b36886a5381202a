// Lists of clues as people post them. What could be read in two ways is refused, never guessed at.

import type {Clue} from './clues.js';
import {type CodeProblem, parseCode} from './code.js';
import {parseScore, readScore, type ScoreProblem} from './parse-score.js';
import {accept, type Result, refuse} from './result.js';
import type {Rules} from './rules.js';
import {normalize, withoutSeparators} from './text.js';

const mostClues = 10_000;

/** Where in a list something stands. Lines count from 1. */
type Place = Readonly<{line: number; text: string}>;

/** A clue that has been found in the text, but not yet held against any rules. */
export type WrittenClue = Place & Readonly<{guess: string; score: string}>;

export type ListProblem = Place &
  (CodeProblem | ScoreProblem | {reason: 'not-a-clue' | 'ambiguous-pair' | 'ambiguous-b' | 'too-many-clues'});

/** `1. `, or line mode's `1/8 `, which may also end its row with a count in brackets. */
const numbering = /^\d{1,5}(?:[.)]\s+|、\s*)(?=\d\d)/;
const printedRow = /^\d+\/\d+\s+([^(]*)(?:\([^()]*\))?$/;

const link = /\s*(?:=>?|:|->|→)\s*/.source;
const part = /\d ?[a-z]+/.source;
const score = `${part}(?:[ ,-]{0,3}${part})?|\\d[ ,-]{0,3}\\d|0|out`;
const clue = new RegExp(`(\\d{2,})(?:(${link})|[ ,;]+)(${score})(?:[ ,;、]+|[.。]?$)`, 'iy');

/** Spaces and commas inside a guess are only safe where it is a whole argument with one `=`. */
export function tidyArgument(argument: string): string {
  const [guess, score, ...more] = withoutSeparators(argument).split('=');
  const isOneClue =
    more.length === 0 &&
    /^\d{2,6}$/.test(guess) &&
    readScore(score ?? '') &&
    !/[\r\n]./s.test(argument.trim());
  return isOneClue ? `${guess}=${score}` : argument;
}

export function findClues(text: string): Result<WrittenClue[], ListProblem> {
  const clues: WrittenClue[] = [];
  for (const [index, written] of text.split(/\r\n|[\r\n\u0085\u2028\u2029]/).entries()) {
    const line = index + 1;
    const tidy = normalize(written).replace(/\s+/g, ' ').trim();
    const body = (printedRow.exec(tidy)?.[1] ?? tidy.replace(numbering, '')).trim();
    for (let at = 0; at < body.length; at = clue.lastIndex) {
      clue.lastIndex = at;
      const match = clue.exec(body);
      if (!match) return refuse({line, text: body.slice(at), reason: 'not-a-clue'});
      const [whole, guess, linked, score] = match;
      const place = {line, text: whole.replace(/[ ,;、]+$/, '')};
      // `12 10` may as well be two guesses, or one of four digits.
      if (guess.length === 2 && !linked && !/[a-z]/i.test(score))
        return refuse({...place, reason: 'ambiguous-pair'});
      if (clues.push({...place, guess, score}) > mostClues)
        return refuse({...place, reason: 'too-many-clues'});
    }
  }
  const lone = clues.find(({score}) => /^\d ?b$/i.test(score));
  return lone && clues.some(({score}) => readScore(score)?.bIsBull)
    ? refuse({...lone, reason: 'ambiguous-b'})
    : accept(clues);
}

export function checkClues(rules: Rules, written: readonly WrittenClue[]): Result<Clue[], ListProblem> {
  const clues: Clue[] = [];
  for (const {line, text, ...each} of written) {
    const guess = parseCode(rules, each.guess);
    if (!guess.ok) return refuse({line, text, ...guess.problem});
    const score = parseScore(rules, each.score);
    if (!score.ok) return refuse({line, text, ...score.problem});
    clues.push({guess: guess.value, score: score.value});
  }
  return accept(clues);
}
