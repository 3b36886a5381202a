// A table whose header says which columns hold the guess and its score. The others are passed over.

import {isSameData} from '../engine/arrays.js';
import {isPegName} from '../engine/notation/vocabulary.js';
import {accept, type Result, refuse} from '../engine/result.js';
import {type Columns, columnsOf} from './header.js';
import {formats, guessIn, spaced, type TableRecord} from './records.js';
import {type RowProblem, readRow, type WrittenRow} from './row.js';

/** `column` is its name as the header has it, and `word` what stands in its cell. */
export type CellProblem = Readonly<
  {text: string} & (
    | {reason: 'bad-cell' | 'empty-cell'; column: string; word?: string}
    | {reason: 'quoted-row' | 'extra-cells' | 'score-in-remark'}
  )
>;

/** The `records` are those of the whole text, the header among them. It has no `columns` if they cannot be told apart. */
export type Table = Readonly<{header: TableRecord; columns?: Columns; records: TableRecord[]}>;

/** A header further down than this is no header. */
export const mostTitles = 50;

/** The last header above the first row, if that row is cut as the header is. */
export function findTable(lines: readonly string[]): Table | undefined {
  const top = lines.slice(0, 2 * mostTitles);
  const found = formats
    .flatMap((format) =>
      format(top).flatMap((header, index, records) => {
        const first =
          header.line <= mostTitles &&
          /\p{L}/u.test(header.text) &&
          records.slice(index + 1).find(({text}) => /\p{N}/u.test(text));
        const columns = first && columnsOf(header.cells, first.cells, format === spaced);
        return columns && !readRow(header.text, 1).ok ? {format, header, first, columns} : [];
      }),
    )
    .sort((one, other) => one.first.line - other.first.line || other.header.line - one.header.line)
    .at(0);
  // Under rows that were read without it, it is a line out of place.
  const isFirst =
    found && top.slice(0, found.header.line - 1).every((line) => !/\d/.test(line) || !readRow(line, 1).ok);
  if (!isFirst) return undefined;
  const {header, columns, format} = found;
  return {header, columns: columns === 'unclear' ? undefined : columns, records: format(lines)};
}

type Read = Result<WrittenRow[], RowProblem | CellProblem>;

/** The row in a record, or none if its cells are blank. `next` is the number that it would have. */
export function readRecord(
  {text, cells, literal = []}: TableRecord,
  names: string[],
  columns: Columns,
  next: number,
): Read {
  const read = readCells(text, cells, names, columns, next);
  // Two stray quotes, such as ditto marks, look like one cell, and would hide whatever is between them.
  const rowLike = literal
    .filter((line) => line.length > 1)
    .map((line) => readCells(text, line, names, columns, next))
    .filter((each) =>
      each.ok ? each.value.length > 0 : literal.length > 1 && each.problem.reason === 'extra-cells',
    );
  const hidesRow =
    rowLike.length > 1 || (read.ok && rowLike.some((each) => each.ok && !isSameData(each, read)));
  return hidesRow ? refuse({reason: 'quoted-row', text}) : read;
}

function readCells(text: string, cells: string[], names: string[], columns: Columns, next: number): Read {
  const {guess: guessAt, scores, order} = columns;
  if (cells.length === 1 && cells[0] !== '') return readRow(text, next);
  if (isPushedAlong(cells, names, columns)) return refuse({reason: 'extra-cells', text});

  // A score in the last column may have commas of its own.
  const end = scores.at(-1) === names.length - 1 ? names.length : cells.length;
  const remarks = cells
    .slice(0, end)
    .filter((_, column) => ![guessAt, ...scores, ...columns.labels].includes(column));
  if ([guessAt, ...scores].every((column) => /^[-:–—= ]*$/.test(cells[column] ?? ''))) {
    // A row may have slipped into the other columns.
    const mayBeRow = holdsRow(cells.join(' '), '2,6') || cells.some((cell) => /^\d{3,6}$/.test(cell));
    return mayBeRow ? refuse({reason: 'score-in-remark', text}) : accept([]);
  }

  const fault = (column: number): Read =>
    refuse({
      reason: cells[column] ? 'bad-cell' : 'empty-cell',
      text,
      column: names[column],
      word: cells[column],
    });
  const guess = guessIn(cells[guessAt] ?? '');
  if (!/^\d{2,}$/.test(guess)) return fault(guessAt);

  const isSplit = scores.length > 1;
  const parts = scores.map((column, index) => {
    const cell = cells.slice(column, column === names.length - 1 ? undefined : column + 1).join(', ');
    return isSplit ? cell.replace(/^(\d)(?:[.,]0+)?[, ]*$/, `$1${order?.[index]}`) : cell;
  });
  const bad = parts.findIndex((part) => (isSplit ? !/^\d ?\p{L}+$/u.test(part) : !part));
  if (bad >= 0) return fault(scores[bad]);
  const score = parts.join(' ');
  const read = readRow(`${guess}=${score}`, next);
  if (!read.ok || read.value.length !== 1) return fault(scores[0]);

  const mayLackCount = !/\d.*\d/.test(score);
  if (holdsRow(remarks.join(' '), `${guess.length}`) || (mayLackCount && remarks.some(holdsCount)))
    return refuse({reason: 'score-in-remark', text});
  return accept([{...read.value[0], text, isNumbered: true}]);
}

/** Whether a delimiter in a remark may have moved the guess or the score to a later column. */
function isPushedAlong(cells: string[], names: string[], {guess, scores, labels}: Columns): boolean {
  const last = Math.max(guess, ...scores);
  const hasEarlierRemark = last >= 1 + scores.length + labels.filter((column) => column < last).length;
  const spilt = cells.slice(last + 1, last + 1 + Math.max(0, cells.length - names.length));
  return hasEarlierRemark && spilt.some((cell) => /\d/.test(cell));
}

/** Whether a number of so many digits stands in it before a score. */
function holdsRow(remark: string, lengths: string): boolean {
  const rows = remark.matchAll(new RegExp(`(?<!\\d)\\d{${lengths}}[^\\da-z]{1,4}\\d ?([a-z]+)`, 'gi'));
  return [...rows].some(([, name]) => isPegName(name.toLowerCase()));
}

function holdsCount(remark: string): boolean {
  const named = [...remark.toLowerCase().matchAll(/\d ?(\p{L}+)/gu)].some(([, name]) => isPegName(name));
  return named || /^\d$/.test(remark) || readRow(`000000=${remark}`, 1).ok;
}
