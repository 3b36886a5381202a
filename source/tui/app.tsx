import {Box, Text} from 'ink';
import {type ReactNode, useMemo, useRef, useSyncExternalStore} from 'react';
import {due, rivalBoard} from '../engine/game.js';
import {isSameData} from '../engine/lists.js';
import {contextOf, shownReview} from '../state/selectors.js';
import type {State} from '../state/state.js';
import type {Store} from '../state/store.js';
import {wrapText} from '../text/columns.js';
import {playCommand, shareLines} from '../text/share.js';
import {KeyBar} from './components/key-bar.js';
import {LayoutContext, Region} from './components/region.js';
import {reviewSummary} from './game-message.js';
import {type Controls, ControlsContext} from './hooks/use-controls.js';
import {type Theme, ThemeContext, themeOf, useTheme} from './hooks/use-theme.js';
import {fits, layoutFor, smallest, stageOf} from './layout/index.js';
import type {Size} from './layout/rect.js';
import type {Content} from './layout/regions.js';
import {ChallengeScreen} from './screens/challenge-screen.js';
import {HelpScreen} from './screens/help-screen.js';
import {MenuScreen} from './screens/menu-screen.js';
import {PlayScreen} from './screens/play-screen.js';
import {ReviewScreen} from './screens/review-screen.js';
import {ShareScreen} from './screens/share-screen.js';
import {StatsScreen} from './screens/stats-screen.js';

type AppProps = Readonly<{
  store: Store;
  controls: Controls;
  window: Size;
  /** Words to show at the end of the key bar. */
  caption?: string;
}>;

export function App({store, controls, window, caption}: AppProps): ReactNode {
  const state = useSyncExternalStore(store.subscribe, store.getState);
  const theme = useMemo(() => themeOf(state.settings), [state.settings]);
  const layout = useUnchanged(layoutFor(window, contentOf(state, theme, window)));
  const {width, height} = stageOf(window);
  return (
    <ControlsContext value={controls}>
      <ThemeContext value={theme}>
        <LayoutContext value={layout}>
          {!fits(window) && (
            <Box width={width}>
              <Text>{theme.t.tooSmall(smallest.width, smallest.height)}</Text>
            </Box>
          )}
          {/* Hidden, not gone: the box still takes the keys that are typed meanwhile. */}
          <Box width={width} height={height} display={fits(window) ? 'flex' : 'none'}>
            <CurrentScreen state={state} />
            <Region name="keys">
              <KeyBar state={state} caption={caption} />
            </Region>
          </Box>
        </LayoutContext>
      </ThemeContext>
    </ControlsContext>
  );
}

/** The value from before, as long as it is equal, so that what depends on it is not drawn again. */
function useUnchanged<Value>(value: Value): Value {
  const kept = useRef(value);
  if (!isSameData(kept.current, value)) kept.current = value;
  return kept.current;
}

function contentOf(state: State, {t, glyphs}: Theme, window: Size): Content {
  const {game} = state.match;
  const context = contextOf(state);
  switch (context) {
    case 'help':
    case 'menu':
    case 'share':
    case 'challengeCode':
      return {kind: 'page'};
    case 'newChallenge':
    case 'enterCode':
      return {kind: 'prompt'};
    case 'stats':
      return {kind: 'list', message: window.width < 60 ? 3 : 2, rows: state.statistics?.history.length ?? 0};
    case 'review': {
      const review = shownReview(state);
      const width = layoutFor(window, {kind: 'list', message: 1, rows: 1}).regions.message?.width ?? 0;
      const lines =
        review && reviewSummary(state, review, t, glyphs).flatMap(({text}) => wrapText(text, width));
      return {kind: 'list', message: Math.max(2, lines?.length ?? 0), rows: (review?.turns.length ?? 0) + 2};
    }
    default:
      return {
        kind: 'game',
        length: game.rules.length,
        hasRival: rivalBoard(game) !== undefined,
        notesOpen: context === 'notes',
        isOver: !due(game),
      };
  }
}

function CurrentScreen({state}: {state: State}): ReactNode {
  const {t, glyphs} = useTheme();
  const screen = state.screens.at(-1);
  switch (screen?.name) {
    case 'help':
      return <HelpScreen state={state} page={screen.page} />;
    case 'menu':
      return <MenuScreen state={state} menu={screen} />;
    case 'review':
      return <ReviewScreen state={state} screen={screen} />;
    case 'stats':
      return <StatsScreen state={state} row={screen.row} />;
    case 'share':
      return (
        <ShareScreen title={t.share.title} lines={shareLines(state.match, t, glyphs)} page={screen.page} />
      );
    case 'challengeCode':
      return <ShareScreen title={t.challenge.send} lines={[playCommand(screen.code)]} />;
    case 'newChallenge':
    case 'enterCode':
      return <ChallengeScreen state={state} name={screen.name} />;
    default:
      return <PlayScreen state={state} />;
  }
}
