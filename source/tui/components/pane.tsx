import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import stringWidth from 'string-width';
import {isSameData} from '../../engine/arrays.js';
import type {Messages} from '../../i18n/en/index.js';
import {shorten} from '../../text/columns.js';
import {dotted} from '../../text/format.js';
import {useTheme} from '../hooks/use-theme.js';
import type {Rect} from '../layout/rect.js';
import type {PaneName} from '../layout/regions.js';
import {Clickable} from './clickable.js';
import {Placed, Region, useLayout} from './region.js';

type PaneProps = Readonly<{
  title?: string;
  /** For the right of the top line, which shows the first that fits. */
  asides?: string[];
  color?: string;
  onAsideClick?: () => void;
}>;

type NamedPaneProps = PaneProps & Readonly<{name: PaneName; children?: ReactNode}>;

/** The frame that the layout has under this name, and the region of that name. Either may have no room. */
export function Pane({name, children, ...props}: NamedPaneProps): ReactNode {
  const rect = useLayout().panes[name];
  return (
    <>
      {rect && <Frame at={rect} {...props} />}
      {name !== 'main' && name !== 'desk' && children && <Region name={name}>{children}</Region>}
    </>
  );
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
export function shortenings(parts: string[], t: Messages): string[] {
  return parts.map((_, index) => dotted(parts.slice(0, parts.length - index), t));
}
