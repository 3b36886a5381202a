import {Box, type BoxProps} from 'ink';
import {createContext, type ReactNode, useContext} from 'react';
import {smallest} from '../layout/index.js';
import type {Rect, Size} from '../layout/rect.js';
import type {Layout, RegionName} from '../layout/regions.js';

export const LayoutContext = createContext<Layout>({panes: {}, regions: {}});
const RegionContext = createContext<Size>(smallest);

export function useLayout(): Layout {
  return useContext(LayoutContext);
}

/** The size that the nearest `Region` gives its content. */
export function useRegion(): Size {
  return useContext(RegionContext);
}

export function Placed({
  at: {x, y, width, height},
  ...box
}: BoxProps & {at: Rect; children?: ReactNode}): ReactNode {
  return (
    <Box
      position="absolute"
      flexDirection="column"
      marginLeft={x}
      marginTop={y}
      width={width}
      height={height}
      {...box}
    />
  );
}

/** Draws its children in the layout's region of that name, or not at all if there is none. */
export function Region({name, children}: {name: RegionName; children: ReactNode}): ReactNode {
  const rect = useLayout().regions[name];
  return (
    rect && (
      <Placed at={rect}>
        <RegionContext value={rect}>{children}</RegionContext>
      </Placed>
    )
  );
}
