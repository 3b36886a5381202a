// A table whose header says which columns hold the guess and its score. The others are passed over.

import {accept, type Result, refuse} from '../engine/result.js';
import {type Columns, columnsOf} from './header.js';
import {formats, guessIn, spaced, type TableRecord} from './records.js';
import {type RowProblem, readRow, type WrittenRow} from './row.js';

/** `column` is its name as the header has it, and `word` what stands in its cell. */
export type CellProblem = Readonly<
  {text: string} & (
    | {reason: 'bad-cell' | 'empty-cell'; column: string; word?: string}
    | {reason: 'open-quote' | 'extra-cells'}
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

/** The row in a record, or none if its cells are blank. `next` is the number that it would have. */
export function readRecord(
  {text, cells, isOpen}: TableRecord,
  names: string[],
  {guess: guessAt, scores, counts}: Columns,
  next: number,
): Result<WrittenRow[], RowProblem | CellProblem> {
  if (isOpen) return refuse({reason: 'open-quote', text});
  if (cells.length === 1 && cells[0] !== '') return readRow(text, next);
  const wanted = [guessAt, ...scores];
  if (wanted.every((column) => /^[-:–—= ]*$/.test(cells[column] ?? ''))) return accept([]);
  // A remark with a delimiter in it has pushed the later cells along.
  const isRemark = (cell: string, column: number): boolean => !wanted.includes(column) && /\p{L}/u.test(cell);
  if (
    cells.findLastIndex(Boolean) > names.findLastIndex(Boolean) &&
    cells.slice(0, Math.max(...wanted)).some(isRemark)
  )
    return refuse({reason: 'extra-cells', text});
  const fault = (column: number): Result<never, CellProblem> =>
    refuse({
      reason: cells[column] ? 'bad-cell' : 'empty-cell',
      text,
      column: names[column],
      word: cells[column],
    });

  const guess = guessIn(cells[guessAt] ?? '');
  if (!/^\d+$/.test(guess)) return fault(guessAt);
  const parts = scores.map((column, index) => {
    // A score in the last column may have commas of its own.
    const cell = cells.slice(column, column === names.length - 1 ? undefined : column + 1).join(', ');
    return counts ? cell.replace(/^(\d)(?:[.,]0+)?[, ]*$/, `$1${counts[index]}`) : cell;
  });
  const bad = parts.findIndex((part) => (counts ? !/^\d ?\p{L}+$/u.test(part) : !part));
  if (bad >= 0) return fault(scores[bad]);
  const read = readRow(`${guess.padStart(2, '0')}=${parts.join(' ')}`, next);
  if (!read.ok || read.value.length !== 1) return fault(scores[0]);
  return accept([{...read.value[0], guess, text, isNumbered: true}]);
}
