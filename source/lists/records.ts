import {dsvFormat} from 'd3-dsv';
import {normalize, withoutSeparators} from '../engine/notation/normalize.js';

// Cutting a text into the records of a table.
// Cells are tidied only afterwards, since a full-width comma in one is no delimiter.

/** It begins on `line`, and a quoted cell may carry its `text` over several. Its `literal` lines are cut with no regard for quotes. */
export type TableRecord = Readonly<{line: number; text: string; cells: string[]; literal?: string[][]}>;

export type Format = (lines: readonly string[]) => TableRecord[];

const tidyCell = (cell: string): string =>
  normalize(cell)
    .replace(/\s+/g, ' ')
    .replace(/^[*`'=" ]+|(?<![*`" ])[*`" ]+$/g, '');

const delimited =
  (delimiter: string): Format =>
  (lines) => {
    // A quote counts only if it closes at the end of a cell. On the clipboard, spreadsheets escape no other.
    const opening = new RegExp(`(?<=^|${delimiter}) *(?:("[^"]*(?:""[^"]*)*") *(?=${delimiter}|$)|"+)`, 'gm');
    let next = 0;
    return dsvFormat(delimiter).parseRows(lines.join('\n').replace(opening, '$1'), (cells) => {
      const line = next + 1;
      next += cells.join().split('\n').length;
      const own = lines.slice(line - 1, next);
      const text = own.join('\n');
      const literal = text.includes('"') ? own.map((each) => each.split(delimiter).map(tidyCell)) : [];
      return {line, text, cells: cells.map(tidyCell), literal};
    });
  };

/** Markdown allows each line of a table to have them or not. */
const outerPipes = /^[|｜]|(?<!\\)[|｜]$/g;

const unquoted =
  (between: RegExp): Format =>
  (lines) =>
    lines.map((text, index) => ({
      line: index + 1,
      text,
      cells: text.trim().replace(outerPipes, '').split(between).map(tidyCell),
    }));

const markdown = unquoted(/(?<!\\)[|｜]/);

export const spaced = unquoted(/\s+(?!\s|\(\p{L})/u);

/** The least likely to stand in a cell first. */
export const formats: Format[] = [
  delimited('\t'),
  delimited(';'),
  markdown,
  ...[...',；，'].map(delimited),
  spaced,
];

/** The names in a header of any format. Single spaces part them only if nothing else does. */
export function namesIn(line: string): string[] {
  const cutAt = (between: RegExp): string[] => normalize(line).split(between).map(tidyCell).filter(Boolean);
  const names = cutAt(/[,;|\t]| {2}/);
  return names.length > 1 ? names : cutAt(/ (?!\()/);
}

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
