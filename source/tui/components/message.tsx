import {Text, type TextProps} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {keyHint} from '../../state/context.js';
import type {State} from '../../state/state.js';
import type {Paragraph, Tone} from '../../text/format.js';
import {useControls} from '../hooks/use-controls.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';
import {paginate} from '../layout/paginate.js';
import type {Size} from '../layout/rect.js';
import {Clickable} from './clickable.js';
import {Line} from './line.js';
import {useRegion} from './region.js';

type MessageProps = Readonly<{
  paragraphs: Paragraph[];
  /** Where the space bar turns pages. Otherwise a text that is too long only ends in a mark. */
  page?: number;
  /** The whole region, unless it is given. */
  size?: Size;
}>;

export function Message({paragraphs, page, size}: MessageProps): ReactNode {
  const theme = useTheme();
  const region = useRegion();
  const pages = paginate(paragraphs, size ?? region, theme.t.space, stringWidth(moreMark(theme, page)));
  return <PagedText pages={pages} page={page} />;
}

export function moreMark({t, glyphs}: Theme, page?: number): string {
  return page === undefined ? ` ${glyphs.more}` : ` ${glyphs.more} [${t.spaceKey}]`;
}

/** One of some pages of lines. If another follows, its last line ends in a mark. */
export function PagedText({pages, page}: {pages: Paragraph[][]; page?: number}): ReactNode {
  const theme = useTheme();
  const {colors, strong} = theme;
  const {run} = useControls();
  const index = (page ?? 0) % pages.length;
  const styles: Record<Tone, TextProps> = {
    plain: {},
    strong: strong(),
    accent: strong(colors.accent),
    alarm: strong(colors.bad),
    dim: {dimColor: true},
  };

  return (
    <Clickable onClick={page === undefined ? undefined : () => run('readOn')}>
      {pages[index].map(({text, tone = 'plain', label}, line, lines) => (
        <Line key={line}>
          {label && <Text color={colors.accent}>{label}</Text>}
          <Text {...styles[tone]}>{text || ' '}</Text>
          {index < pages.length - 1 && line === lines.length - 1 && (
            <Text color={colors.accent}>{moreMark(theme, page)}</Text>
          )}
        </Line>
      ))}
    </Clickable>
  );
}

/** The page to show, where a key turns it. */
export function pageOf(state: State): number | undefined {
  return keyHint(state, 'readOn').length > 0 ? state.ui.messagePage : undefined;
}
