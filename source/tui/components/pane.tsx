import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import stringWidth from 'string-width';
import {isSameData} from '../../engine/arrays.js';
import {shorten} from '../../text/columns.js';
import {dotted, type Glyphs} from '../../text/glyphs.js';
import {useTheme} from '../hooks/use-theme.js';
import type {Rect} from '../layout/rect.js';
import type {PaneName} from '../layout/regions.js';
import {Clickable} from './clickable.js';
import {Placed, useLayout} from './region.js';

type PaneProps = Readonly<{
  title?: string;
  /** For the right of the top line, which shows the first that fits. */
  asides?: string[];
  color?: string;
  onAsideClick?: () => void;
}>;

/** The frame that the layout has under this name, if any. */
export function Pane({name, ...props}: PaneProps & {name: PaneName}): ReactNode {
  const rect = useLayout().panes[name];
  return rect && <Frame at={rect} {...props} />;
}

/** A border with labels in its top line, which Ink's own cannot have. It is memoized, as most keys leave it as it is. */
export const Frame = memo(function Frame({
  at,
  title = '',
  asides = [],
  color,
  onAsideClick,
}: PaneProps & {at: Rect}): ReactNode {
  const {frame, more} = useTheme().glyphs;
  const left = title && ` ${shorten(title, at.width - 5, more)} `;
  const right = asides
    .filter(Boolean)
    .map((aside) => ` ${aside} `)
    .find((aside) => stringWidth(left + aside) + 5 <= at.width);
  const rightWidth = stringWidth(right ?? '');
  return (
    <>
      {at.height > 1 ? (
        <Placed at={at} borderStyle={frame} borderColor={color} borderDimColor={!color} />
      ) : (
        <Placed at={at}>
          <Text color={color} dimColor={!color}>
            {frame.top.repeat(at.width)}
          </Text>
        </Placed>
      )}
      <Placed
        at={{
          ...at,
          x: at.x + Math.min(2, at.width - 2 - stringWidth(left)),
          width: stringWidth(left),
          height: 1,
        }}
      >
        <Text bold>{left}</Text>
      </Placed>
      <Placed at={{x: at.x + at.width - 2 - rightWidth, y: at.y, width: rightWidth, height: 1}}>
        <Clickable onClick={onAsideClick}>
          <Text dimColor>{right}</Text>
        </Clickable>
      </Placed>
    </>
  );
}, isSameData);

/** Ever shorter joinings of the parts, the last part going first. */
export function shortenings(parts: string[], glyphs: Glyphs): string[] {
  return parts.map((_, index) => dotted(parts.slice(0, parts.length - index), glyphs));
}
