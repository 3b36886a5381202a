import {Text} from 'ink';
import type {ReactNode} from 'react';
import {useTheme} from '../hooks/use-theme.js';
import {firstShown} from '../layout/rect.js';
import {Clickable} from './clickable.js';
import {Line} from './line.js';

type ListProps = Readonly<{
  count: number;
  /** Rows count from 1. */
  selected: number;
  /** The rows in view, which may be lined up with each other. */
  rowsOf(first: number, last: number): ReactNode[];
  onClick(row: number): void;
  height: number;
  /** Only for rows that all fit with it. */
  rowGap?: number;
}>;

/** Rows with a pointer, scrolled to keep it in view. */
export function List({count, selected, rowsOf, onClick, height, rowGap = 0}: ListProps): ReactNode {
  const {colors, glyphs} = useTheme();
  const room = Math.min(height, count);
  const first = firstShown(count, room, selected + (room > 2 ? 1 : 0));
  return (
    <Clickable rowGap={rowGap} onClick={({y}) => onClick(first + Math.floor(y / (1 + rowGap)))}>
      {rowsOf(first, first + room - 1).map((row, index) => (
        <Line key={index}>
          <Text color={colors.accent}>{first + index === selected ? `${glyphs.pointer} ` : '  '}</Text>
          {row}
        </Line>
      ))}
    </Clickable>
  );
}
