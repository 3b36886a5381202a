import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {dotted} from '../../text/glyphs.js';
import {useTheme} from '../hooks/use-theme.js';
import {Divider, Frame} from './parts.js';

type PanelProps = Readonly<{title: string; tags?: string[]; color?: string; children: ReactNode}>;

/** The frame around every screen. Tags that do not fit its top line are left out, the last first. */
export function Panel({title, tags = [], color, children}: PanelProps): ReactNode {
  const {t, compact, width, bodyHeight, glyphs, isDemo} = useTheme();
  const labels = isDemo ? [t.demo] : tags.map((_, index) => dotted(tags.slice(0, index + 1), glyphs));
  const top = {
    width,
    color,
    left: title,
    right: labels.findLast((label) => stringWidth(title + label) + 9 <= width),
  };
  if (!compact) {
    return (
      <Frame {...top} height={bodyHeight + 2} padding={2}>
        {children}
      </Frame>
    );
  }
  return (
    <>
      <Divider {...top} />
      <Box flexDirection="column" height={bodyHeight} paddingX={1}>
        {children}
      </Box>
    </>
  );
}
