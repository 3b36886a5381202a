import {normalize} from '../engine/notation/normalize.js';
import {readScore} from '../engine/notation/score.js';
import {isPegName} from '../engine/notation/vocabulary.js';
import {accept, type Result, refuse} from '../engine/result.js';
import type {WrittenRow} from './row.js';

// The lines above a list of clues, one of which may say what its columns count.

export type Heading = Readonly<{line: number; text: string}>;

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

export function wordsIn(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/['’]s/g, '')
      .match(/[a-z]+|[^\P{L}a-z]+/gu) ?? []
  );
}

function countNamesIn(text: string): string[] {
  return wordsIn(text).filter(isPegName);
}

/** Two bare counts mean what the header calls them. A header whose names are not known is refused, never ignored. */
export function underHeader<Row extends WrittenRow>(above: Heading[], rows: Row[]): Result<Row[], Heading> {
  const first = rows.find(bareCountsOf);
  const columns = first?.isNumbered ? [3, 4] : [3];
  const namesColumns = ({text}: Heading): boolean =>
    countNamesIn(text).length > 0 ||
    (cellsOf(text).length > 1
      ? cellsOf(text).length >= Math.max(...columns)
      : columns.includes(text.split(/[\s|]+/).filter((word) => /\p{L}/u.test(word)).length));
  const header = first && above.findLast(namesColumns);
  if (!header) return accept(rows);

  const names = countNamesIn(header.text);
  const named = (counts: number[]): string => counts[0] + names[0] + counts[1] + names[1];
  const order = names.length === 2 ? readScore(named([1, 0])) : undefined;
  // "Cows and Bulls" may be only the name of the game.
  const isDoubtful = order?.b === 1 && /\band\b|&/i.test(header.text);
  if (!order || isDoubtful) return refuse(header);
  return accept(
    rows.map((row) => ({...row, score: bareCountsOf(row) ? named(bareCountsOf(row) ?? []) : row.score})),
  );
}
