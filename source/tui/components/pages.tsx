import {Box, type TextProps} from 'ink';
import {Fragment, type ReactNode} from 'react';
import {wrapIndex} from '../../engine/arrays.js';
import {wrapText} from '../../text/columns.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {smallest} from '../layout/index.js';
import type {Size} from '../layout/rect.js';
import {Line} from './line.js';
import {Pane} from './pane.js';
import {Region, useLayout} from './region.js';

/** A sentence as rows of a page. */
export function paragraph(text: string, width: number, style: TextProps = {}): ReactNode[] {
  return wrapText(text, width).map((line, index) => (
    <Line key={index} {...style}>
      {line}
    </Line>
  ));
}

type PagesProps = Readonly<{
  title: string;
  page: number;
  sections(size: Size): ReactNode[][];
}>;

/** From this width on, a page has two columns. */
const twoColumnsWidth = 100;

/** Rows that ↑ and ↓ leaf through. A section begins a new column unless it fits in the one before. */
export function Pages({title, page, sections}: PagesProps): ReactNode {
  const {glyphs} = useTheme();
  const {run} = useControls();
  const {width: whole, height} = useLayout().regions.body ?? smallest;
  const perPage = whole >= twoColumnsWidth ? 2 : 1;
  const width = Math.floor((whole + 2) / perPage) - 2;

  const columns: ReactNode[][] = [];
  for (const rows of sections({width, height})) {
    const last = columns.at(-1);
    if (last && last.length + rows.length < height) last.push(<Line />, ...rows);
    else
      for (let start = 0; start < rows.length; start += height)
        columns.push(rows.slice(start, start + height));
  }
  const pages = Math.ceil(columns.length / perPage);
  const index = wrapIndex(page, pages);

  return (
    <>
      <Pane
        name="main"
        title={title}
        asides={pages > 1 ? [`${glyphs.upDown} ${index + 1}/${pages}`] : []}
        onAsideClick={() => run('page')}
      />
      <Region name="body">
        <Box columnGap={2}>
          {columns.slice(index * perPage, (index + 1) * perPage).map((rows, column) => (
            <Box key={column} flexDirection="column" width={width} flexShrink={0}>
              {rows.map((row, place) => (
                <Fragment key={place}>{row}</Fragment>
              ))}
            </Box>
          ))}
        </Box>
      </Region>
    </>
  );
}
