import {Box, type BoxProps, type DOMElement} from 'ink';
import {type ReactNode, useLayoutEffect, useRef} from 'react';
import {useControls} from '../hooks/use-controls.js';
import {rectOf} from '../layout/measure.js';
import {contains, type Point} from '../layout/rect.js';

type ClickableProps = BoxProps & Readonly<{onClick?: (offset: Point) => void; children: ReactNode}>;

/** A box that is told where in it a click fell. */
export function Clickable({onClick, ...box}: ClickableProps): ReactNode {
  const {clickTargets} = useControls();
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    function offer(point: Point): boolean {
      const rect = ref.current && rectOf(ref.current);
      if (!onClick || !rect || !contains(rect, point)) return false;
      onClick({x: point.x - rect.x, y: point.y - rect.y});
      return true;
    }
    clickTargets.add(offer);
    return () => void clickTargets.delete(offer);
  }, [clickTargets, onClick]);
  return <Box ref={ref} flexDirection="column" flexShrink={0} {...box} />;
}
