import {Box} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import {Clickable} from '../components/clickable.js';
import {useRegion} from '../components/region.js';
import type {TileData} from '../components/tile.js';
import {useAnimation} from '../hooks/use-animation.js';
import {type BoardShape, type Needs, offsetAt} from '../layout/board.js';
import {firstShown} from '../layout/rect.js';
import {BoardRow, type RowData} from './board-row.js';

/** In milliseconds. */
const durations = {pegs: 240, reveal: 440};

type BoardProps = Pick<Needs, 'rowsUsed' | 'isOver'> &
  Readonly<{
    shape: BoardShape;
    rows: RowData[];
    /** The row to keep in view, in place of the latest. */
    focus?: number;
    onClick?: (row: number, offset: number) => void;
  }>;

/** If the rows do not all fit, it shows those up to the one in focus. */
export function BoardView({rows, shape, focus, onClick, ...needs}: BoardProps): ReactNode {
  const region = useRegion();
  const played = rows.filter(({score}) => score).length;
  const pegs = useAnimation(played, durations.pegs);
  const revealed = useAnimation(needs.isOver, durations.reveal) * played;
  const room = Math.min(shape.columns * shape.rowsPerColumn, rows.length);
  const first = firstShown(rows.length, room, focus ?? needs.rowsUsed);

  function animated(row: RowData): RowData {
    const isHidden = needs.isOver && row.score && row.number > revealed;
    const tiles = isHidden ? row.tiles.map(({digit}): TileData => ({digit, kind: 'played'})) : row.tiles;
    // While the rows scroll, the pointer shows how far.
    const isScrolled = focus !== undefined && room < needs.rowsUsed;
    const marker = row.marker ?? (isScrolled && row.number === focus ? 'pointer' : undefined);
    return {...row, marker, tiles, progress: row.number === played ? pegs : 1};
  }

  return (
    <Box>
      {range(0, shape.columns - 1).map((column) => (
        <Box key={column} flexDirection="column" width={Math.floor(region.width / shape.columns)}>
          {rows
            .slice(first - 1, first - 1 + room)
            .slice(column * shape.rowsPerColumn, (column + 1) * shape.rowsPerColumn)
            .map((row, index) => {
              const isShort = row.number > shape.tallRows;
              const gap = row.number <= shape.tallRows + 1 ? shape.tile.rowGap : shape.shortGap;
              return (
                <Clickable
                  key={row.number}
                  marginTop={index === 0 ? shape.top : gap}
                  onClick={onClick && (({x}) => onClick(row.number, offsetAt(x, shape)))}
                >
                  <BoardRow shape={shape} isShort={isShort} {...animated(row)} />
                </Clickable>
              );
            })}
        </Box>
      ))}
    </Box>
  );
}
