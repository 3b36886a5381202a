import {Box, Text} from 'ink';
import {type ReactNode, type Ref, useMemo, useSyncExternalStore} from 'react';
import {contextOf} from '../state/selectors.js';
import type {Store} from '../state/store.js';
import type {InputProps} from './components/input-box.js';
import {KeyBar} from './components/key-bar.js';
import {ThemeContext, themeOf} from './hooks/use-theme.js';
import type {TextBoxHandle} from './input/text-box.js';
import {fits, smallest} from './layout.js';
import {HelpScreen} from './screens/help-screen.js';
import {MenuScreen} from './screens/menu-screen.js';
import {PlayScreen} from './screens/play-screen.js';
import {ReviewScreen} from './screens/review-screen.js';
import {ShareScreen} from './screens/share-screen.js';
import {StatsScreen} from './screens/stats-screen.js';
import type {Size} from './terminal.js';

type AppProps = Readonly<{store: Store; size: Size; box?: Ref<TextBoxHandle>; isDemo?: boolean}>;

export function App({store, size, box, isDemo}: AppProps): ReactNode {
  const state = useSyncExternalStore(store.subscribe, store.getState);
  const view = useMemo(() => themeOf(state.settings, size, isDemo), [state.settings, size, isDemo]);
  return (
    <ThemeContext value={view}>
      {!fits(size) && (
        <Box width={size.columns}>
          <Text>{view.t.tooSmall(smallest.columns, smallest.rows)}</Text>
        </Box>
      )}
      {/* Hidden, not gone: the box still takes the keys that are typed meanwhile. */}
      <Box flexDirection="column" width={view.width} display={fits(size) ? 'flex' : 'none'}>
        <Screen state={state} dispatch={store.dispatch} box={box} />
        <KeyBar context={contextOf(state)} />
      </Box>
    </ThemeContext>
  );
}

function Screen({state, dispatch, box}: InputProps): ReactNode {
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
      return <PlayScreen state={state} dispatch={dispatch} box={box} />;
  }
}
