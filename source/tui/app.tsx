import {Box, Text} from 'ink';
import {type ReactNode, useMemo, useSyncExternalStore} from 'react';
import {contextOf} from '../state/state.js';
import type {Store} from '../state/store.js';
import type {Size} from '../system/terminal.js';
import {HelpScreen} from './help-screen.js';
import type {InputProps} from './input-box.js';
import {KeyBar} from './key-bar.js';
import {fits, smallest} from './layout.js';
import {MenuScreen} from './menu-screen.js';
import {PlayScreen} from './play-screen.js';
import {ReviewScreen} from './review-screen.js';
import {ShareScreen} from './share-screen.js';
import {StatsScreen} from './stats-screen.js';
import {ViewContext, viewOf} from './view.js';

type AppProps = Readonly<{store: Store; size: Size; isDemo?: boolean}>;

export function App({store, size, isDemo}: AppProps): ReactNode {
  const state = useSyncExternalStore(store.subscribe, store.getState);
  const view = useMemo(() => viewOf(state.settings, size, isDemo), [state.settings, size, isDemo]);
  return (
    <ViewContext value={view}>
      {!fits(size) && (
        <Box width={size.columns}>
          <Text>{view.t.tooSmall(smallest.columns, smallest.rows)}</Text>
        </Box>
      )}
      {/* Hidden, not gone: the box still takes the keys that are typed meanwhile. */}
      <Box flexDirection="column" width={view.width} display={fits(size) ? 'flex' : 'none'}>
        <Screen state={state} dispatch={store.dispatch} />
        <KeyBar context={contextOf(state)} />
      </Box>
    </ViewContext>
  );
}

function Screen({state, dispatch}: InputProps): ReactNode {
  const screen = state.screens.at(-1);
  switch (screen?.name) {
    case 'help':
      return <HelpScreen state={state} page={screen.page} />;
    case 'menu':
      return <MenuScreen state={state} menu={screen} />;
    case 'review':
      return <ReviewScreen state={state} screen={screen} />;
    case 'stats':
      return <StatsScreen screen={screen} />;
    case 'share':
      return <ShareScreen match={state.match} page={screen.page} />;
    default:
      return <PlayScreen state={state} dispatch={dispatch} />;
  }
}
