import {Box, Text, type TextProps} from 'ink';
import type {ReactNode} from 'react';
import {shorten} from '../../text/columns.js';
import {useTheme} from '../hooks/use-theme.js';
import {useRegion} from './region.js';

/** One row of the screen, which never wraps and so never pushes another away. */
export function Line({children = ' ', ...style}: TextProps): ReactNode {
  const {width} = useRegion();
  const {glyphs} = useTheme();
  return (
    <Box height={1} flexShrink={0}>
      <Text wrap="truncate" {...style}>
        {typeof children === 'string' ? shorten(children, width, glyphs.more) : children}
      </Text>
    </Box>
  );
}

export function Lines({lines, ...style}: TextProps & {lines: string[]}): ReactNode {
  return lines.map((line, index) => (
    <Line key={index} {...style}>
      {line}
    </Line>
  ));
}
