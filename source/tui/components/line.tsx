import {Text, type TextProps} from 'ink';
import type {ReactNode} from 'react';
import {shorten} from '../../text/columns.js';
import {useTheme} from '../hooks/use-theme.js';
import {useRegion} from './region.js';

/** One row of the screen, which never wraps and so never pushes another away. */
export function Line({children, ...style}: TextProps): ReactNode {
  return typeof children === 'string' || children === undefined ? (
    <Lines lines={[children ?? '']} {...style} />
  ) : (
    <Text wrap="truncate" {...style}>
      {children}
    </Text>
  );
}

/** Rows of plain text. One that is too wide for the region ends in a mark. */
export function Lines({lines, ...style}: TextProps & {lines: string[]}): ReactNode {
  const {width} = useRegion();
  const {glyphs} = useTheme();
  return (
    <Text wrap="truncate" {...style}>
      {lines.map((line) => shorten(line, width, glyphs.more) || ' ').join('\n')}
    </Text>
  );
}
