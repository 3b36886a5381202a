import {Text} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {range} from '../../engine/arrays.js';
import type {Code} from '../../engine/code.js';
import {marksOf} from '../../engine/score.js';
import type {ShownReview} from '../../state/shown-review.js';
import {verdictWord} from '../../text/coaching.js';
import {padEnd, tabulate} from '../../text/columns.js';
import {figureCells} from '../../text/review.js';
import {Line} from '../components/line.js';
import {List} from '../components/list.js';
import {useRegion} from '../components/region.js';
import {Tiles} from '../components/tile.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {colorOfVerdict} from '../play/board-row.js';

const tileSize = {width: 3, height: 1, gap: 1, rowGap: 1};

type TurnTableProps = Readonly<{review: ShownReview; row: number; showsFigures: boolean; secret?: Code}>;

/** A review's turns, with their verdicts or their figures. With room to spare, the guesses are revealed tiles. */
export function TurnTable({review, row, showsFigures, secret}: TurnTableProps): ReactNode {
  const {turns} = review;
  const {t, colors, strong} = useTheme();
  const {dispatch} = useControls();
  const {width, height} = useRegion();
  const tilesWidth = turns[0].guess.length * (tileSize.width + tileSize.gap);
  const cells = figureCells(review, t).map((line, index) =>
    showsFigures ? line : [...line.slice(0, 4), index > 0 ? verdictWord(turns[index - 1], t) : '', line[4]],
  );
  const alignment = showsFigures ? 'rllrlrr' : 'rllrll';
  const fit = (table: string[]): boolean => table.every((line) => stringWidth(line) + 2 <= width);

  const tiled = tabulate(
    cells.map((line) => line.with(1, padEnd(line[1], tilesWidth - 1))),
    alignment,
  );
  const hasTiles = secret !== undefined && height >= 2 * turns.length + 1 && fit(tiled);
  // The narrowest table does without the count and the better guess.
  const brief = cells.map((line) => (showsFigures ? line.toSpliced(3, 2) : line.slice(0, 5).toSpliced(3, 1)));
  const [heading, ...lines] = hasTiles
    ? tiled
    : ([3, 2].map((gap) => tabulate(cells, alignment, gap)).find(fit) ??
      tabulate(brief, showsFigures ? 'rllrr' : 'rlll'));
  const hasHeading = height > 3 || height > turns.length;

  function rowOf(number: number): ReactNode {
    const [line, {guess}] = [lines[number - 1], turns[number - 1]];
    const color = colorOfVerdict(turns[number - 1], colors);
    const style = number === row ? strong(color) : {color};
    if (!hasTiles) return <Text {...style}>{line}</Text>;
    const start = String(turns.at(-1)?.row).length + 2;
    return (
      <>
        <Text bold={number === row}>{line.slice(0, start)}</Text>
        <Tiles
          tiles={marksOf(secret, guess).map((kind, place) => ({digit: guess[place], kind}))}
          size={tileSize}
        />
        <Text {...style}>{line.slice(start + tilesWidth)}</Text>
      </>
    );
  }

  return (
    <>
      {hasHeading && <Line dimColor>{`  ${heading}`}</Line>}
      {hasTiles && <Line />}
      <List
        count={turns.length}
        selected={row}
        height={height - (hasHeading ? 1 : 0)}
        rowGap={hasTiles ? 1 : 0}
        rowsOf={(first, last) => range(first, last).map(rowOf)}
        onClick={(clicked) => dispatch({type: 'select', row: clicked})}
      />
    </>
  );
}
