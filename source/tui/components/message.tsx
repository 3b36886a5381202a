import {Text, type TextProps} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {keyCommands} from '../../state/context.js';
import type {State} from '../../state/state.js';
import type {Paragraph, Tone} from '../../text/format.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import type {Size} from '../layout/rect.js';
import {paginate} from '../paragraphs.js';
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
  const {t, colors, glyphs} = useTheme();
  const {run} = useControls();
  const region = useRegion();
  const mark = page === undefined ? ` ${glyphs.more}` : ` ${glyphs.more} [${t.spaceKey}]`;
  const pages = paginate(paragraphs, size ?? region, t.space, stringWidth(mark));
  const index = (page ?? 0) % pages.length;
  const styles: Record<Tone, TextProps> = {
    plain: {},
    strong: {bold: true},
    accent: {bold: true, color: colors.accent},
    alarm: {bold: true, color: colors.bad},
    dim: {dimColor: true},
  };
  return (
    <Clickable onClick={page === undefined ? undefined : () => run('readOn')}>
      {pages[index].map(({text, tone = 'plain'}, line, lines) => (
        <Line key={line}>
          <Text {...styles[tone]}>{text}</Text>
          {index < pages.length - 1 && line === lines.length - 1 && <Text color={colors.accent}>{mark}</Text>}
        </Line>
      ))}
    </Clickable>
  );
}

/** The page to show, where a key turns it. */
export function pageOf(state: State): number | undefined {
  return keyCommands(state).some(({name}) => name === 'readOn') ? state.messagePage : undefined;
}
