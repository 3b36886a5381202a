import {Box} from 'ink';
import type {ReactNode} from 'react';
import {isOneOf} from '../../engine/arrays.js';
import {
  activeBoard,
  type Board,
  currentRow,
  isPuzzle,
  lastRow,
  mainBoard,
  rivalBoard,
} from '../../engine/game.js';
import {isBetweenPeople} from '../../engine/modes.js';
import type {Messages} from '../../i18n/en/index.js';
import {contextOf, keyHint, phaseOf, takesDraft} from '../../state/context.js';
import {deductionInHand} from '../../state/hint-in-hand.js';
import type {State} from '../../state/state.js';
import {talliedDraft} from '../../state/tally.js';
import {InputBox} from '../components/input-box.js';
import {Message, pageOf} from '../components/message.js';
import {Region, useLayout, useRegion} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {useSolverWait} from '../hooks/use-wait.js';
import {boardShape, type Needs} from '../layout/board.js';
import {smallest} from '../layout/index.js';
import {AfterPanes} from './after-panes.js';
import {AidPanes} from './aid-panes.js';
import {BoardView} from './board.js';
import {rowsOf} from './board-data.js';
import {Ending} from './ending.js';
import {HintSteps} from './hint-steps.js';
import {gameMessage} from './message-text.js';
import {isReadingHint} from './news.js';
import {Titles} from './titles.js';

/** The persistent panel: the turn, the live history and the input box, and whatever else the layout has room for. */
export function PlayScreen({state}: {state: State}): ReactNode {
  const {t} = useTheme();
  const {dispatch} = useControls();
  const {regions} = useLayout();
  const {game} = state.match;
  const isOver = phaseOf(state) === 'over';
  const wait = useSolverWait(state);
  const rival = rivalBoard(game);
  const working = deductionInHand(state);

  const needs: Needs = {
    rules: game.rules,
    rows: isOver ? currentRow(game) : lastRow(game),
    rowsUsed: currentRow(game),
    isOver,
    beside: talliedDraft(state) && !working ? 'tally' : besideOf(state),
    allowsLarge: !state.settings.ascii,
  };
  const shape = boardShape(regions.board ?? smallest, needs);
  function click(row: number, offset: number): void {
    if (row === activeBoard(game).clues.length + 1 && takesDraft(state))
      dispatch({type: 'edit', edit: {offset}});
  }
  const boardView = (board: Board): ReactNode => (
    <BoardView
      key={state.match.id}
      rows={rowsOf(state, board, board === mainBoard(game) ? working : undefined)}
      shape={shape}
      rowsUsed={needs.rowsUsed}
      isOver={isOver}
      focus={state.ui.scrolledTo ?? state.ui.selectedRow ?? working?.citedRows.at(-1)}
      onClick={board === activeBoard(game) && !isOver ? click : undefined}
    />
  );

  return (
    <>
      <Titles state={state} isCountInRows={shape.widths.count > 0} />
      <Region name="board">{boardView(regions.rival ? mainBoard(game) : activeBoard(game))}</Region>
      <Region name="rival">{rival && boardView(rival)}</Region>
      {isOver ? <AfterPanes state={state} wait={wait} /> : <AidPanes state={state} working={working} />}
      <Region name="input">
        <InputBox state={state} title={boxTitle(state, t)} />
      </Region>
      <Region name="message">
        {isOver ? (
          <Ending state={state} wait={regions.lesson ? '' : wait} />
        ) : (
          <DeskMessage state={state} wait={wait} />
        )}
      </Region>
    </>
  );
}

function besideOf(state: State): Needs['beside'] {
  if (isPuzzle(state.match.game)) return 'words';
  return state.settings.possible ? 'count' : undefined;
}

/** Beside or under the box. A long hint is read here if it has no pane of its own. */
function DeskMessage({state, wait}: {state: State; wait: string}): ReactNode {
  const {t} = useTheme();
  const {height} = useRegion();
  const hasKnowledge = useLayout().regions.known !== undefined;
  if (wait) return <Message paragraphs={[{text: wait}]} />;
  if (!hasKnowledge && isReadingHint(state)) return <HintSteps state={state} />;
  const said = gameMessage(state, t, {hasKnowledge});
  const rows = mainBoard(state.match.game).clues.length;
  // With nothing else to say, a newcomer is told of drafts on the first turns that have rows to fit.
  const tellsOfDrafts =
    said.length === 0 && state.visit.isNewcomer && isOneOf(rows, 2, 3) && !talliedDraft(state);
  const tip = keyHint(state, 'toggleCheck').length > 0 ? t.method.tryIt : '';
  return (
    <Box flexDirection="column" height={height} justifyContent={hasKnowledge ? 'center' : 'flex-start'}>
      <Message paragraphs={tellsOfDrafts ? [{text: tip, tone: 'dim'}] : said} page={pageOf(state)} />
    </Box>
  );
}

function boxTitle(state: State, t: Messages): string {
  const phase = phaseOf(state);
  const board = activeBoard(state.match.game);
  if (isBetweenPeople(board))
    return t.box[phase === 'hiding' ? 'secretOf' : 'guessOf'](t.players[board.guesser]);
  if (phase === 'hiding' || contextOf(state) === 'telling') return t.box.secret;
  if (phase !== 'scoring') return phase === 'solving' ? t.box.answer : t.box.guess;
  const {clues, waiting} = mainBoard(state.match.game);
  if (state.ui.selectedRow) return t.box.fix(state.ui.selectedRow, clues[state.ui.selectedRow - 1].guess);
  return waiting ? t.box.score(waiting) : t.columns.score;
}
