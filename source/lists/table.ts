import {dsvFormat} from 'd3-dsv';
import {normalize, withoutSeparators} from '../engine/notation/normalize.js';
import {readScore} from '../engine/notation/score.js';
import {isPegName} from '../engine/notation/vocabulary.js';
import {accept, type Result, refuse} from '../engine/result.js';
import {wordsIn} from './header.js';
import {type RowProblem, readRow, type WrittenRow} from './row.js';
import {guessColumn, scoreColumn} from './vocabulary.js';

// A table whose header says which columns hold the guess and its score. The others are passed over.

/** `column` is its name as the header has it, and `word` what stands in its cell. */
export type CellProblem = Readonly<{
  reason: 'bad-cell' | 'empty-cell';
  text: string;
  column: string;
  word?: string;
}>;

/** The header is the line at `index`. A table without `readLine` has columns that cannot be told apart. */
export type Table = Readonly<{
  index: number;
  readLine?(line: string, next: number): Result<WrittenRow[], RowProblem | CellProblem>;
}>;

type Split = (line: string) => string[];

const tidyCell = (cell: string): string => cell.trim().replace(/^[*`'=" ]+|[*`" ]+$/g, '');
const splitAt =
  (delimiter: string): Split =>
  (line) =>
    (dsvFormat(delimiter).parseRows(normalize(line).replace(/ +"/g, '"'))[0] ?? []).map(tidyCell);
const atSpaces: Split = (line) => normalize(line).trim().split(/\s+/).map(tidyCell);
const splits = [...[...'\t;|,'].map(splitAt), atSpaces];

/** A header further down than this is no header. */
export const mostTitles = 50;

/** The last header above the first row, if that row is cut as the header is. */
export function findTable(lines: readonly string[]): Table | undefined {
  const tables = lines.slice(0, mostTitles).flatMap((header, index) => {
    const first =
      /\p{L}/u.test(header) && lines.slice(index + 1, index + mostTitles).find((line) => /\p{N}/u.test(line));
    const found = first
      ? splits.map((split) => tableOf(split(header), split(first), split)).find(Boolean)
      : undefined;
    return found && !readRow(header, 1).ok ? {index, first, ...found} : [];
  });
  const table = tables.findLast(({first}) => first === tables[0].first);
  // Under rows that were read without it, it is a line out of place.
  const isFirst =
    table && lines.slice(0, table.index).every((line) => !/\d/.test(line) || !readRow(line, 1).ok);
  return isFirst ? table : undefined;
}

function tableOf(names: string[], first: string[], split: Split): Pick<Table, 'readLine'> | undefined {
  const columnsOf = (test: (name: string) => unknown): number[] =>
    names.flatMap((name, column) => (test(name.toLowerCase().replace(/ ?\(.*\)|:$/g, '')) ? column : []));
  const named = columnsOf((name) => guessColumn.test(name));
  const counts = columnsOf(countNameOf);
  const labelled = columnsOf((name) => scoreColumn.test(name));
  // "Clue" may as well head the rows' numbers, and "Answer" the secret.
  const scored = labelled.filter((column) => readRow(`00=${first[column]}`, 1).ok);
  const scores = [counts, scored].find((columns) => columns.length > 0) ?? labelled;
  const cells = first.findLastIndex(Boolean) + 1;
  const runsOver = cells > names.findLastIndex(Boolean) + 1;
  if (first.length < 2 || scores.length === 0 || (runsOver && counts.includes(names.findLastIndex(Boolean))))
    return undefined;
  // Words with only spaces between them may as well be a title.
  if (split === atSpaces && (named.length !== 1 || first.length !== names.length)) return undefined;

  const likely = first.flatMap((cell, column) =>
    !scores.includes(column) && /^\d{2,6}$/.test(guessIn(cell)) ? column : [],
  );
  const guesses = named.length > 0 ? named : likely;
  if (guesses.length === 0 || (named.length === 0 && names.length <= scores.length)) return undefined;
  const pegs = counts.map((column) => countNameOf(names[column].toLowerCase().replace(/ ?\(.*\)|:$/g, '')));
  const isClear =
    guesses.length === 1 &&
    (pegs.length > 0 ? pegs.length === 2 && readScore(`1${pegs[0]}0${pegs[1]}`) : scores.length === 1);
  if (!isClear) return {};

  const [guessAt] = guesses;
  return {
    readLine(line, next) {
      const row = split(line);
      const wanted = [guessAt, ...scores];
      if (row.length === 1 && row[0] !== '') return readRow(line, next);
      if (wanted.every((column) => /^[-:–—= ]*$/.test(row[column] ?? ''))) return accept([]);
      const fault = (column: number): Result<never, CellProblem> =>
        refuse({
          reason: row[column] ? 'bad-cell' : 'empty-cell',
          text: line,
          column: names[column],
          word: row[column],
        });

      const guess = guessIn(row[guessAt] ?? '');
      if (!/^\d+$/.test(guess)) return fault(guessAt);
      // A score in the last column may have commas of its own.
      const written = scores.map((column) =>
        row.slice(column, column === names.length - 1 ? undefined : column + 1).join(', '),
      );
      const parts = written.map((cell, index) =>
        pegs[index] ? cell.replace(/^(\d)(?:[.,]0+)?[, ]*$/, `$1${pegs[index]}`) : cell,
      );
      const bad = parts.findIndex((part, index) => (pegs[index] ? !/^\d ?\p{L}+$/u.test(part) : !part));
      if (bad >= 0) return fault(scores[bad]);
      const read = readRow(`${guess.padStart(2, '0')}=${parts.join(' ')}`, next);
      if (!read.ok || read.value.length !== 1) return fault(scores[0]);
      return accept([{...read.value[0], guess, text: line, isNumbered: true}]);
    },
  };
}

/** The name of the A's or the B's, if that is all that a column is called. */
function countNameOf(name: string): string | undefined {
  const [word, ...others] = wordsIn(name).filter(
    (each) => !/^(?:pegs?|count|number|no|of|[数數]量?)$/.test(each),
  );
  return word && others.length === 0 && isPegName(word) ? word : undefined;
}

/** The digits of a guess that a spreadsheet has taken for a quantity. One that it may have rounded is left as it is. */
function guessIn(cell: string): string {
  const [, lead, decimals = '', exponent] = /^(\d)[.,](\d+)e\+?0?(\d)$/i.exec(cell) ?? [];
  if (lead)
    return decimals.length >= Number(exponent) && !Number(decimals.slice(Number(exponent)))
      ? lead + decimals.slice(0, Number(exponent))
      : cell;
  if (/^\d{1,3}[.']\d{3}$/.test(cell)) return /^\d{2,}\.000$/.test(cell) ? cell : cell.replace(/\D/, '');
  return withoutSeparators(cell.replace(/(?<=\d\d)[.,]0{1,2}$/, ''));
}
