import {dsvFormat} from 'd3-dsv';
import {normalize, withoutSeparators} from '../engine/notation/normalize.js';

// Cutting a text into the records of a table.
// Cells are tidied only afterwards, since a full-width comma in one is no delimiter.

/** It begins on `line`, and a quoted cell may carry its `text` over several. A quote that `isOpen` has swallowed the lines below. */
export type TableRecord = Readonly<{line: number; text: string; cells: string[]; isOpen?: boolean}>;

export type Format = (lines: readonly string[]) => TableRecord[];

const tidyCell = (cell: string): string =>
  normalize(cell)
    .replace(/\s+/g, ' ')
    .replace(/^[*`'=" ]+|(?<![*`" ])[*`" ]+$/g, '');

const delimited =
  (delimiter: string): Format =>
  (lines) => {
    let next = 0;
    const text = lines.join('\n').replaceAll(`${delimiter} "`, `${delimiter}"`);
    return dsvFormat(delimiter).parseRows(text, (cells) => {
      const line = next + 1;
      next += cells.join().split('\n').length;
      const own = lines.slice(line - 1, next).join('\n');
      const isClosed = (cell: string): boolean =>
        `${own}${delimiter}`.includes(`"${cell.replaceAll('"', '""')}"${delimiter}`);
      return {
        line,
        text: own,
        cells: cells.map(tidyCell),
        isOpen: cells.some((cell) => cell.includes('\n') && !isClosed(cell)),
      };
    });
  };

const unquoted =
  (between: RegExp): Format =>
  (lines) =>
    lines.map((text, index) => ({line: index + 1, text, cells: text.trim().split(between).map(tidyCell)}));

const markdown = unquoted(/(?<!\\)[|｜]/);

export const spaced = unquoted(/\s+/);

/** The least likely to stand in a cell first. */
export const formats: Format[] = [
  delimited('\t'),
  delimited(';'),
  markdown,
  ...[...',；，'].map(delimited),
  spaced,
];

/** The digits of a guess that a spreadsheet has taken for a quantity. One that it may have rounded is left as it is. */
export function guessIn(cell: string): string {
  const [, lead, decimals = '', exponent] = /^(\d)[.,](\d+)e\+?0?(\d)$/i.exec(cell) ?? [];
  if (lead)
    return decimals.length >= Number(exponent) && !Number(decimals.slice(Number(exponent)))
      ? lead + decimals.slice(0, Number(exponent))
      : cell;
  if (/^\d{1,3}[.']\d{3}$/.test(cell)) return /^\d{2,}\.000$/.test(cell) ? cell : cell.replace(/\D/, '');
  return withoutSeparators(cell.replace(/(?<=\d\d)[.,]0{1,2}$/, ''));
}
