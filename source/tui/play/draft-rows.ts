import {type Draft, gap, offDigits, tallyOf} from '../../engine/draft.js';
import {marksOf} from '../../engine/score.js';
import type {Rows} from '../../text/reasons.js';
import type {TileData, TileKind} from '../components/tile.js';
import type {RowData} from './board-row.js';

// The picture of a draft: its digits lit in the rows, and each row's tally. A hint, a check, a retry and a lesson all draw it.

/** The rows, and the draft under them. `cited` rows are marked, and `plainKind` says how a digit looks that the draft leaves open. */
export function draftRows(
  draft: Draft,
  {rules, clues}: Rows,
  cited: readonly number[],
  plainKind: (digit: string, place: number) => TileKind = () => 'played',
): RowData[] {
  const off = offDigits(draft, clues);
  const rows = clues.map((clue, index): RowData => {
    const marks = marksOf(draft, clue.guess);
    const tiles = [...clue.guess].map((digit, place): TileData => {
      const plain = plainKind(digit, place + 1);
      const unused = off.includes(digit) && plain !== 'out' ? 'off' : plain;
      return {digit, kind: ({a: 'kept', b: 'moved', miss: unused} as const)[marks[place]]};
    });
    const marker = cited.includes(index + 1) ? 'cited' : undefined;
    return {number: index + 1, marker, tiles, score: clue.score, tally: tallyOf(draft, clue, rules)};
  });
  return [...rows, {number: clues.length + 1, marker: 'pointer', tiles: draftTiles(draft)}];
}

export function draftTiles(draft: Draft): TileData[] {
  return [...draft].map((digit) => (digit === gap ? {digit: '', kind: 'waiting'} : {digit, kind: 'typed'}));
}
