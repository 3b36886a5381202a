import {Fragment, type ReactNode} from 'react';
import {range, wrapIndex} from '../../engine/lists.js';
import {wrapText} from '../../text/columns.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';
import {Panel} from './panel.js';
import {Line} from './parts.js';

/** A sentence as rows of the panel. */
export function paragraph(
  text: string,
  {bodyWidth}: Theme,
  style: {bold?: boolean; dimColor?: boolean} = {},
): ReactNode[] {
  return wrapText(text, bodyWidth).map((line, index) => (
    <Line key={index} {...style}>
      {line}
    </Line>
  ));
}

type PagesProps = Readonly<{title: string; page: number; sections: ReactNode[][]}>;

/** Rows that ↑ and ↓ leaf through. Each section begins a page, and takes more of them if it must. */
export function Pages({title, page, sections}: PagesProps): ReactNode {
  const {compact, bodyHeight, glyphs} = useTheme();
  const height = compact ? bodyHeight : bodyHeight - 1;
  const pages = sections.flatMap((rows) =>
    range(0, Math.ceil(rows.length / height) - 1).map((index) =>
      rows.slice(index * height, (index + 1) * height),
    ),
  );
  const index = wrapIndex(page, pages.length);
  return (
    <Panel title={title} tags={pages.length > 1 ? [`${glyphs.upDown} ${index + 1}/${pages.length}`] : []}>
      {!compact && <Line />}
      {pages[index].map((row, place) => (
        <Fragment key={place}>{row}</Fragment>
      ))}
    </Panel>
  );
}
