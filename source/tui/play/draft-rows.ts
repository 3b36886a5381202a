import type {Offer} from '../../coach/tally.js';
import type {Rows} from '../../engine/clues.js';
import {type Draft, gap, tallyOf} from '../../engine/draft.js';
import {marksOf} from '../../engine/score.js';
import type {TileData, TileKind} from '../components/tile.js';
import type {RowData} from './board-row.js';

// The picture of a draft: its digits lit in the rows, and each row's tally. A hint, a check, a retry and a lesson all draw it.

/** `cited` rows are marked, and `plainKind` says how a digit looks that the draft has not taken. */
type Marks = Readonly<{
  cited: readonly number[];
  offer?: Offer;
  plainKind?(digit: string, place: number): TileKind;
}>;

/** The rows, and the draft under them. */
export function draftRows(draft: Draft, {rules, clues}: Rows, {cited, offer, plainKind}: Marks): RowData[] {
  const rows = clues.map((clue, index): RowData => {
    const marks = marksOf(draft, clue.guess);
    const offered = offer?.row?.row === index + 1 ? offer.picks : [];
    const tiles = [...clue.guess].map((digit, offset): TileData => {
      if (marks[offset] !== 'miss') return {digit, kind: marks[offset] === 'a' ? 'kept' : 'moved'};
      if (offered.some((pick) => pick.digit === digit && (pick.offset === offset || offer?.row?.a === 0)))
        return {digit, kind: 'offered'};
      return {digit, kind: plainKind?.(digit, offset + 1) ?? 'played', isFaint: true};
    });
    const marker = cited.includes(index + 1) ? 'cited' : undefined;
    return {number: index + 1, marker, tiles, score: clue.score, tally: tallyOf(draft, clue, rules)};
  });
  return [...rows, {number: clues.length + 1, marker: 'pointer', tiles: draftTiles(draft)}];
}

export function draftTiles(draft: Draft): TileData[] {
  return [...draft].map((digit) => (digit === gap ? {digit: '', kind: 'waiting'} : {digit, kind: 'typed'}));
}
