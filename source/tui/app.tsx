import {Box, Text} from 'ink';
import {type ReactNode, useMemo, useRef, useSyncExternalStore} from 'react';
import {isSameData} from '../engine/arrays.js';
import {activeBoard, currentRow, due, isPuzzle, mainBoard} from '../engine/game.js';
import {countsInStatistics} from '../match/match.js';
import {findScreen, lookedBackOn} from '../state/context.js';
import {deductionInHand} from '../state/hint-in-hand.js';
import type {State} from '../state/state.js';
import type {Store} from '../state/store.js';
import {talliedDraft} from '../state/tally.js';
import {playCommand} from '../text/commands.js';
import {shareLines} from '../text/share.js';
import {DemoBar, type DemoStatus} from './components/demo-bar.js';
import {KeyBar} from './components/key-bar.js';
import {LayoutContext, Region} from './components/region.js';
import {type Controls, ControlsContext} from './hooks/use-controls.js';
import {type PaletteName, type Theme, ThemeContext, themeOf} from './hooks/use-theme.js';
import {fits, layoutFor, smallest, stageOf} from './layout/index.js';
import type {Size} from './layout/rect.js';
import type {Content} from './layout/regions.js';
import {MenuScreen} from './menu/menu-screen.js';
import {hasOnlyHint} from './play/message-text.js';
import {PlayScreen} from './play/play-screen.js';
import {ReviewScreen, reviewContent} from './review/review-screen.js';
import {SolutionScreen} from './review/solution-screen.js';
import {ChallengeScreen} from './screens/challenge-screen.js';
import {HelpScreen} from './screens/help-screen.js';
import {ShareScreen} from './screens/share-screen.js';
import {StatsScreen} from './stats/stats-screen.js';

type AppProps = Readonly<{
  store: Store;
  controls: Controls;
  window: Size;
  palette?: PaletteName;
  demo?: DemoStatus;
}>;

export function App({store, controls, window, palette, demo}: AppProps): ReactNode {
  const state = useSyncExternalStore(store.subscribe, store.getState);
  const theme = useMemo(() => themeOf(state.settings, palette), [state.settings, palette]);
  const {content, screen} = viewOf(state, theme);
  const layout = useUnchanged(layoutFor(window, content));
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
          {/* Hidden, not gone: the box still takes a demo's keys, and any that were waiting. */}
          <Box width={width} height={height} display={fits(window) ? 'flex' : 'none'}>
            {screen}
            <Region name="keys">{demo ? <DemoBar {...demo} /> : <KeyBar state={state} />}</Region>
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

type View = Readonly<{content: Content; screen: ReactNode}>;

/** What the layout needs to know, and what fills it. With no `default`, a new screen has to be listed. */
function viewOf(state: State, {t, glyphs}: Theme): View {
  const page = (screen: ReactNode): View => ({content: {kind: 'page'}, screen});
  const top = state.ui.screens.at(-1);
  switch (top?.name) {
    case 'help':
      return page(<HelpScreen state={state} page={top.page} />);
    case 'menu':
      return {content: {kind: 'menu'}, screen: <MenuScreen state={state} menu={top} />};
    case 'share':
      return page(<ShareScreen title={t.share.title} lines={shareLines(state, t, glyphs)} page={top.page} />);
    case 'solution':
      return {
        content: {kind: 'solution', length: lookedBackOn(state).match.game.rules.length},
        screen: <SolutionScreen state={state} step={top.step} />,
      };
    case 'challengeCode':
      return page(<ShareScreen title={t.challenge.send} lines={[playCommand(top.challengeCode)]} />);
    case 'newChallenge':
    case 'enterCode':
      return {content: {kind: 'prompt'}, screen: <ChallengeScreen state={state} name={top.name} />};
    case 'stats':
      return {
        content: {kind: 'stats', hasGames: Boolean(state.fetched.statistics?.played)},
        screen: <StatsScreen state={state} row={top.row} />,
      };
    case 'review':
      return {content: reviewContent(state, top), screen: <ReviewScreen state={state} screen={top} />};
    case 'notes':
    case 'confirm':
    case 'telling':
    case undefined: {
      const {game} = state.match;
      const content: Content = {
        kind: 'game',
        length: game.rules.length,
        hasRival: game.boards.length > 1,
        isRivalsTurn: activeBoard(game) !== mainBoard(game),
        notesOpen: findScreen(state, 'notes') !== undefined,
        isStepping: deductionInHand(state) !== undefined,
        hasTally: talliedDraft(state) !== undefined,
        hasOnlyHint: hasOnlyHint(state, t),
        isOver: !due(game),
        rows: currentRow(game),
        isPuzzle: isPuzzle(game),
        counts: countsInStatistics(state.match),
      };
      return {content, screen: <PlayScreen state={state} />};
    }
  }
}
