// One line of a list: how line mode prints it, and how it is read.

import {lazyPattern} from '../engine/notation/lazy-pattern.js';
import {normalize} from '../engine/notation/normalize.js';
import {readScore} from '../engine/notation/score.js';
import {noPegs, scoreFillers} from '../engine/notation/vocabulary.js';
import {accept, type Result, refuse} from '../engine/result.js';
import {withoutLayout} from './layout.js';
import {readSentence, unknownWordIn} from './sentence.js';
import {rowLabels} from './vocabulary.js';
/** A clue that has been found in the text, but not yet held against any rules. */
export type WrittenRow = Readonly<{text: string; guess: string; score: string; isNumbered: boolean}>;

/** `word` is the first that was not understood. */
export type RowProblem = Readonly<
  {text: string; word?: string} & ({reason: 'not-a-clue' | 'ambiguous-pair'} | {reason: 'not-a-score'})
>;

/** The counts of a score that does not say what they count. */
export function bareCountsOf({score}: WrittenRow): number[] | undefined {
  return /^(\d)[ ,/-]*(\d)$/.exec(score)?.slice(1).map(Number);
}

/** `1/8  1234  0A1B  (1,440 left)` */
export function printRow(row: number, lastRow: number, ...cells: (string | false)[]): string {
  return [`${row}/${lastRow}`, ...cells].filter(Boolean).join('  ');
}

const printedRow = /^\d+\/\d+ ([^(]*)(?:\([^()]*\))?$/;

const label = String.raw`(?:${rowLabels}) ?#?(?:\d{1,5}[次行列]?(?!\d))?[ :.)–—-]{0,3}|\(\d{1,5}\) ?|\d{1,5}(?:[.)] |[)、] ?)|[*•-] `;
/** This could also be the start of a guess, so it has to be the right number. */
const bareLabel = String.raw`^(?<number>\d{1,5})(?:[.:]|[ ,;:]{1,3})`;
const spacedAfterLabel = lazyPattern(String.raw`^(?:${rowLabels}) ?(\d)(?= \d\b)`, 'iu');
const link = String.raw` ?(?:=>?|:|->|[→⇒➡]\ufe0f?|[–—]|(?<= )- |-(?=\d?\p{L})) ?`;
const digits = String.raw`(?<guess>\d{2,}|\d(?:,? \d|,\d){1,5}(?=${link}| \d? ?\p{L}))`;
const head = String.raw`(?:${label}|${bareLabel})??${digits}(?:(?<link>${link})|[ ,;]+|(?=\p{Script=Han}))`;

const count = String.raw`\d ?\p{L}+(?: (?:${scoreFillers})(?!\p{L}))*`;
const signs = String.raw`\+ ?\d[ ,]{0,2}[-−–] ?\d|[-−–] ?\d[ ,]{0,2}\+ ?\d`;
const score = String.raw`${count}(?:[ ,;/-]{0,3}(?:(?:${scoreFillers}) )?${count})?|${signs}|\d[ ,;/-]{0,3}\d|${noPegs}`;

const inWords = lazyPattern(String.raw`${head}(?<score>(?:(?!\d\d).){2,200})`, 'iuy');
const inFigures = lazyPattern(`${head}(?<score>${score})(?:[.。]?[ ,;、]+|[.。]?$)`, 'iuy');

/** The cells of a spreadsheet lose their quotes, and a circled number becomes a plain label. */
function tidied(line: string): string {
  const tidy = normalize(line.replace(/(?<!\p{No} ?)(\p{No})(?= ?\p{Nd})/gu, '#1 '))
    .replace(/"(\d{1,3}),(\d{3})"/g, '$1$2')
    .replace(/"/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[ ,;、]{4,}/g, ',')
    .replace(/^[ ,;]+|[ ,;]+$/g, '');
  return printedRow.exec(tidy)?.[1].trim() ?? tidy;
}

/** A longer line can only be clues in figures, one after another. */
const longestPosted = 400;

/** The clues in a line. `next` is the number that its first one would have. */
export function readRow(line: string, next: number): Result<WrittenRow[], RowProblem> {
  // In "Guess 6 4 5 0", the 6 is not the number of the row.
  const body = tidied(line).replace(spacedAfterLabel(), (whole, digit) =>
    Number(digit) === next ? whole : digit,
  );
  const asWritten = readClues(body, next);
  if (asWritten.ok || body.length > longestPosted) return asWritten;
  const plain = tidied(withoutLayout(body));
  const stripped = readClues(plain, next);
  return stripped.ok ? stripped : refuse({...asWritten.problem, word: unknownWordIn(plain)});
}

function readClues(body: string, next: number): Result<WrittenRow[], RowProblem> {
  const rows: WrittenRow[] = [];
  for (let at = 0; at < body.length; ) {
    inWords().lastIndex = inFigures().lastIndex = at;
    const words = inWords().exec(body);
    const sentence =
      words?.groups && readSentence(words.groups.score, words.groups.guess.replace(/\D/g, '').length);
    const match = sentence ? words : inFigures().exec(body);
    const {number, guess, link, score = ''} = match?.groups ?? {};
    if (!match || (number && Number(number) !== next))
      return refuse({text: body.slice(at), reason: 'not-a-clue'});

    const text = match[0].replace(/[ ,;、]+$/, '');
    const row = {
      text,
      guess,
      score: sentence || score.replace(';', ','),
      isNumbered: !text.startsWith(guess) || !!number,
    };
    if (!readScore(row.score)) return refuse({text: body.slice(at), reason: 'not-a-score'});
    // `12 10` may as well be two guesses, or one of four digits.
    if (guess.length === 2 && !link && !/[\p{L}+/]/u.test(score))
      return refuse({text, reason: 'ambiguous-pair'});
    rows.push(row);
    at += match[0].length;
  }
  return accept(rows);
}
