import type {TextProps} from 'ink';
import {Fragment, type ReactNode} from 'react';
import {wrapIndex} from '../../engine/arrays.js';
import {wrapText} from '../../text/columns.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {smallest} from '../layout/index.js';
import {Line, Lines} from './line.js';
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
  heading?: string[];
  sections(width: number): ReactNode[][];
}>;

/** Rows that ↑ and ↓ leaf through. A section begins a new page unless it fits on the one before. */
export function Pages({title, page, heading = [], sections}: PagesProps): ReactNode {
  const {glyphs} = useTheme();
  const {run} = useControls();
  const {width, height: room} = useLayout().regions.body ?? smallest;
  const top = heading.length > 0 && heading.length < room / 2 ? [...heading, ''] : [];
  const height = room - top.length;
  const pages: ReactNode[][] = [];
  for (const rows of sections(width)) {
    const last = pages.at(-1);
    if (last && last.length + rows.length < height) last.push(<Line />, ...rows);
    else
      for (let start = 0; start < rows.length; start += height) pages.push(rows.slice(start, start + height));
  }
  const index = wrapIndex(page, pages.length);
  return (
    <>
      <Pane
        name="main"
        title={title}
        asides={pages.length > 1 ? [`${glyphs.upDown} ${index + 1}/${pages.length}`] : []}
        onAsideClick={() => run('page')}
      />
      <Region name="body">
        {top.length > 0 && <Lines lines={top} />}
        {pages[index].map((row, place) => (
          <Fragment key={place}>{row}</Fragment>
        ))}
      </Region>
    </>
  );
}
