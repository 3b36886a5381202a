import {Box, type TextProps} from 'ink';
import {Fragment, type ReactNode} from 'react';
import {range, wrapIndex} from '../../engine/arrays.js';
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

/** The parts of a section, with a blank line between them if they all then fit a page. */
export function withAir(height: number, ...parts: ReactNode[][]): ReactNode[] {
  const airy = parts.flatMap((rows, index) => (index > 0 ? [<Line key="air" />, ...rows] : rows));
  return airy.length <= height ? airy : parts.flat();
}

export type Section = Readonly<{name: string; rows: ReactNode[]}>;

type PagesProps = Readonly<{
  title: string;
  page: number;
  sections(size: Size): Section[];
}>;

/** In cells. A wide window lists the sections beside the page. */
const widths = {page: 80, contents: 30};

/** Sections that ↑ and ↓ leaf through. Each begins a page, and takes as many as it needs. */
export function Pages({title, page, sections}: PagesProps): ReactNode {
  const {glyphs} = useTheme();
  const {run} = useControls();
  const {width: whole, height} = useLayout().regions.body ?? smallest;
  const width = Math.min(whole, widths.page);
  const all = sections({width, height});
  const hasContents = all.length > 1 && whole >= widths.page + widths.contents;
  const pages = all.flatMap(({name, rows}) =>
    range(0, Math.ceil(rows.length / height) - 1).map((part) => ({
      name,
      rows: rows.slice(part * height, (part + 1) * height),
    })),
  );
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
        <Box>
          {hasContents && (
            <Box
              flexDirection="column"
              width={widths.contents}
              rowGap={2 * all.length <= height ? 1 : 0}
              flexShrink={0}
            >
              {all.map(({name}) => (
                <Line key={name} {...(name === pages[index].name ? {bold: true} : {dimColor: true})}>
                  {`${name === pages[index].name ? glyphs.pointer : ' '} ${name}`}
                </Line>
              ))}
            </Box>
          )}
          <Box flexDirection="column" width={width}>
            {pages[index].rows.map((row, position) => (
              <Fragment key={position}>{row}</Fragment>
            ))}
          </Box>
        </Box>
      </Region>
    </>
  );
}
