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
}>;

/** Rows with a pointer, scrolled to keep it in view. */
export function List({count, selected, rowsOf, onClick, height}: ListProps): ReactNode {
  const {colors, glyphs} = useTheme();
  const room = Math.min(height, count);
  const first = firstShown(count, room, selected + (room > 2 ? 1 : 0));
  return (
    <Clickable onClick={({y}) => onClick(first + y)}>
      {rowsOf(first, first + room - 1).map((row, index) => (
        <Line key={index}>
          <Text color={colors.accent}>{first + index === selected ? `${glyphs.pointer} ` : '  '}</Text>
          {row}
        </Line>
      ))}
    </Clickable>
  );
}
