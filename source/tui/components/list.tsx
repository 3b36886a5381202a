import type {ReactNode} from 'react';
import {useTheme} from '../hooks/use-theme.js';
import {firstShown} from '../layout/rect.js';
import {Clickable} from './clickable.js';
import {Line} from './line.js';

type ListProps = Readonly<{
  count: number;
  /** Rows count from 1. */
  selected: number;
  /** The text of the rows in view, which may be lined up with each other. */
  linesOf(first: number, last: number): string[];
  colorOf?(row: number): string | undefined;
  onClick(row: number): void;
  height: number;
}>;

/** Rows with a pointer, scrolled to keep it in view. */
export function List({count, selected, linesOf, colorOf, onClick, height}: ListProps): ReactNode {
  const {glyphs} = useTheme();
  const room = Math.min(height, count);
  const first = firstShown(count, room, selected + (room > 2 ? 1 : 0));
  return (
    <Clickable onClick={({y}) => onClick(first + y)}>
      {linesOf(first, first + room - 1).map((text, index) => (
        <Line key={index} bold={first + index === selected} color={colorOf?.(first + index)}>
          {`${first + index === selected ? glyphs.pointer : ' '} ${text}`}
        </Line>
      ))}
    </Clickable>
  );
}
