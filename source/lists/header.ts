// What the lines above a list say of it: which columns hold the guess and its score, and what two bare counts count.

import {normalize} from '../engine/notation/normalize.js';
import {readScore} from '../engine/notation/score.js';
import {isPegName} from '../engine/notation/vocabulary.js';
import {accept, type Result, refuse} from '../engine/result.js';
import {guessIn} from './records.js';
import {readRow, type WrittenRow} from './row.js';
import {guessColumn, scoreColumn} from './vocabulary.js';

export type Heading = Readonly<{line: number; text: string}>;

/** The names of a score's two counts, in the order in which they are written. */
export type CountNames = readonly [string, string];

/** By their indexes. There are two for the score if the header has `counts`. */
export type Columns = Readonly<{guess: number; scores: number[]; counts?: CountNames}>;

export function isHeading(line: string): boolean {
  return /\p{L}/u.test(line) && !/\p{N}/u.test(line);
}

/** Of a spreadsheet's row. */
export function cellsOf(line: string): string[] {
  return normalize(line)
    .split(/[,;\t]/)
    .filter((cell) => /[^\s"]/.test(cell));
}

export function bareCountsOf({score}: WrittenRow): number[] | undefined {
  return /^(\d)[ ,/-]*(\d)$/.exec(score)?.slice(1).map(Number);
}

/** Nothing if these names are no header of the `first` row. Those with only spaces between them may as well be a title. */
export function columnsOf(
  header: string[],
  first: string[],
  isSpaced: boolean,
): Columns | 'unclear' | undefined {
  const names = header.map((name) => name.toLowerCase().replace(/ ?\(.*\)|:$/g, ''));
  const columnsWith = (test: (name: string, column: number) => unknown): number[] =>
    names.flatMap((name, column) => (test(name, column) ? column : []));
  const named = columnsWith((name) => guessColumn.test(name));
  const counted = columnsWith(countNameOf);
  const labelled = columnsWith((name) => scoreColumn.test(name));
  // "Clue" may as well head the rows' numbers, and "Answer" the secret.
  const scored = labelled.filter((column) => readRow(`00=${first[column]}`, 1).ok);
  const scores = [counted, scored].find((columns) => columns.length > 0) ?? labelled;
  const last = names.findLastIndex(Boolean);
  if (
    first.length < 2 ||
    scores.length === 0 ||
    (first.findLastIndex(Boolean) > last && counted.includes(last))
  )
    return undefined;
  if (isSpaced && (named.length !== 1 || first.length !== names.length)) return undefined;

  const likely = first.flatMap((cell, column) =>
    !scores.includes(column) && /^\d{2,6}$/.test(guessIn(cell)) ? column : [],
  );
  const guesses = named.length > 0 ? named : likely;
  if (guesses.length === 0 || (named.length === 0 && names.length <= scores.length)) return undefined;
  const counts = asCountNames(counted.flatMap((column) => countNameOf(names[column]) ?? []));
  const isClear = guesses.length === 1 && (counted.length > 0 ? counts : scores.length === 1);
  return isClear ? {guess: guesses[0], scores, counts} : 'unclear';
}

/** For rows that are not cut into its columns. A header whose names are not known is refused, never ignored. */
export function countNamesAbove(
  above: Heading[],
  rows: WrittenRow[],
): Result<CountNames | undefined, Heading> {
  const first = rows.find(bareCountsOf);
  const columns = first?.isNumbered ? [3, 4] : [3];
  const namesColumns = ({text}: Heading): boolean =>
    wordsIn(text).some(isPegName) ||
    (cellsOf(text).length > 1
      ? cellsOf(text).length >= Math.max(...columns)
      : columns.includes(text.split(/[\s|]+/).filter((word) => /\p{L}/u.test(word)).length));
  const header = first && above.findLast(namesColumns);
  if (!header) return accept(undefined);
  const counts = asCountNames(wordsIn(header.text).filter(isPegName));
  // "Cows and Bulls" may be only the name of the game.
  const isDoubtful = counts && readScore(scoreOf([1, 0], counts))?.b === 1 && /\band\b|&/i.test(header.text);
  return counts && !isDoubtful ? accept(counts) : refuse(header);
}

/** Two bare counts mean what the header calls them. */
export function withCountsNamed<Row extends WrittenRow>(row: Row, names?: CountNames): Row {
  const counts = bareCountsOf(row);
  return counts && names ? {...row, score: scoreOf(counts, names)} : row;
}

function scoreOf(counts: number[], names: CountNames): string {
  return counts[0] + names[0] + counts[1] + names[1];
}

function asCountNames([one, other, ...more]: string[]): CountNames | undefined {
  return other && more.length === 0 && readScore(scoreOf([1, 0], [one, other])) ? [one, other] : undefined;
}

/** The name of the A's or the B's, if that is all that a column is called. */
function countNameOf(name: string): string | undefined {
  const [word, ...others] = wordsIn(name).filter(
    (each) => !/^(?:pegs?|count|number|no|of|[数數]量?)$/.test(each),
  );
  return word && others.length === 0 && isPegName(word) ? word : undefined;
}

function wordsIn(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/['’]s/g, '')
      .match(/[a-z]+|[^\P{L}a-z]+/gu) ?? []
  );
}
