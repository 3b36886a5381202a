import {type ComponentProps, type ReactNode, useEffect} from 'react';
import {activeBoard, type Board, currentRow, due, lastRow, mainBoard, rivalBoard} from '../../engine/game.js';
import {isBetweenPeople, isScoredByHand} from '../../engine/modes.js';
import {countCodes} from '../../engine/rules.js';
import type {Messages} from '../../i18n/en/index.js';
import {countsInStatistics, shownNotes} from '../../match/match.js';
import {hasProgressIn} from '../../match/progress.js';
import {kindOfMatch} from '../../match/statistics.js';
import type {CommandName} from '../../state/commands.js';
import {
  contextOf,
  findScreen,
  gameIsOnItsWay,
  keyCommands,
  phaseOf,
  showsPossible,
} from '../../state/context.js';
import {possibleNow} from '../../state/possible.js';
import {reviewOf} from '../../state/reviews.js';
import type {State} from '../../state/state.js';
import {dotted} from '../../text/glyphs.js';
import {reviewTitle} from '../../text/review.js';
import {kindName} from '../../text/statistics.js';
import {rowsOf} from '../board-rows.js';
import {BoardView} from '../components/board.js';
import {Chart} from '../components/chart.js';
import {Ending} from '../components/ending.js';
import {Example} from '../components/example.js';
import {InputBox} from '../components/input-box.js';
import {Message, pageOf} from '../components/message.js';
import {NotesGrid} from '../components/notes-grid.js';
import {Pane} from '../components/pane.js';
import {Possible} from '../components/possible.js';
import {ProgressView} from '../components/progress.js';
import {Region, useLayout} from '../components/region.js';
import {Legend} from '../components/score.js';
import {Titles} from '../components/titles.js';
import {TurnDetail} from '../components/turn-detail.js';
import {gameMessage, reviewSummary} from '../game-message.js';
import {useControls} from '../hooks/use-controls.js';
import {useIsThinking} from '../hooks/use-is-thinking.js';
import {useTheme} from '../hooks/use-theme.js';

/** The persistent panel: the turn, the live history and the input box, and whatever else the layout has room for. */
export function PlayScreen({state}: {state: State}): ReactNode {
  const {t} = useTheme();
  const {dispatch} = useControls();
  const {regions} = useLayout();
  const {game} = state.match;
  const isOver = phaseOf(state) === 'over';
  const isThinking = useIsThinking(state);
  const rival = rivalBoard(game);

  const withStatistics = regions.lower !== undefined && countsInStatistics(state.match);
  const isBusy = gameIsOnItsWay(state);
  useEffect(() => {
    if (!due(game) && !isBusy) dispatch({type: 'analyse', withStatistics});
  }, [game, isBusy, withStatistics, dispatch]);

  const boardView = (board: Board): ReactNode => (
    <BoardView
      key={state.match.id}
      rows={rowsOf(state, board)}
      rules={{...game.rules, turns: lastRow(game)}}
      rowsUsed={currentRow(game)}
      isOver={isOver}
      showsCount={showsPossible(state)}
      focus={state.selectedRow}
      onClick={isScoredByHand(board) && !isOver ? (row) => dispatch({type: 'select', row}) : undefined}
    />
  );

  return (
    <>
      <Titles state={state} />
      <Region name="board">{boardView(regions.rival ? mainBoard(game) : activeBoard(game))}</Region>
      <Region name="rival">{rival && boardView(rival)}</Region>
      {isOver ? <AfterPanes state={state} /> : <AidPanes state={state} />}
      <Region name="legend">
        <Legend />
      </Region>
      <Region name="input">
        <InputBox state={state} title={boxTitle(state, t)} />
      </Region>
      <Region name="message">
        {isOver ? (
          <Ending state={state} />
        ) : (
          <Message
            paragraphs={isThinking ? [{text: t.thinking}] : gameMessage(state, t)}
            page={pageOf(state)}
          />
        )}
      </Region>
    </>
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
  if (state.selectedRow) return t.box.fix(state.selectedRow, clues[state.selectedRow - 1].guess);
  return waiting ? t.box.score(waiting) : t.columns.score;
}

/** The notes and what is possible. Where either is of no use, its place teaches the scoring. */
function AidPanes({state}: {state: State}): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {run} = useControls();
  const {panes} = useLayout();
  const {game} = state.match;
  const board = activeBoard(game);
  const cursor = findScreen(state, 'notes');
  const takesNotes = board.guesser !== 'computer';
  const count = showsPossible(state) ? possibleNow(game.rules, board.clues) : undefined;
  const isFirstLook = board.clues.length === 0 && takesNotes && !panes.lower;
  return (
    <>
      <Pane
        name="upper"
        title={
          takesNotes
            ? dotted([t.notes.title, isBetweenPeople(board) && t.players[board.guesser]], glyphs)
            : t.help.howToScore
        }
        asides={keyCommands(state).some(({name}) => name === 'notes') ? ['tab'] : []}
        color={cursor && colors.accent}
        onAsideClick={() => run('notes')}
      />
      <Region name="upper">
        {takesNotes ? (
          <NotesGrid rules={game.rules} notes={shownNotes(state.match, board)} cursor={cursor} />
        ) : (
          <Example />
        )}
      </Region>
      <Pane
        name="lower"
        title={count === undefined ? t.help.title : t.board.possible(count)}
        asides={count === undefined ? [] : [t.board.outOf(countCodes(game.rules))]}
      />
      <Region name="lower">
        {count === undefined || isFirstLook ? (
          takesNotes && <Example />
        ) : (
          <Possible count={count} rules={game.rules} />
        )}
      </Region>
    </>
  );
}

/** After the game, the same panes hold its lesson and the player's chart, or the lesson's turn if it does not count. */
function AfterPanes({state}: {state: State}): ReactNode {
  const {t, glyphs} = useTheme();
  const {run} = useControls();
  const {match, statistics} = state;
  const review = reviewOf(state, mainBoard(match.game));
  const isCounted = countsInStatistics(match);
  const hasProgress = statistics && hasProgressIn(statistics.history);
  const turn = review?.turns.find(({detail}) => detail.row === review.lesson?.row) ?? review?.turns.at(0);
  const keyFor = (name: CommandName): Pick<ComponentProps<typeof Pane>, 'asides' | 'onAsideClick'> => ({
    asides: keyCommands(state).flatMap(({keys, ...command}) =>
      command.name === name ? `${keys[0]} ${t.commands[name][0]}` : [],
    ),
    onAsideClick: () => run(name),
  });
  return (
    <>
      <Pane name="upper" title={reviewTitle(mainBoard(match.game), t)} {...keyFor('review')} />
      <Region name="upper">
        {review && <Message paragraphs={reviewSummary(state, review, t, glyphs)} />}
      </Region>
      {isCounted ? (
        <Pane
          name="lower"
          title={hasProgress ? t.progress.title : kindName(kindOfMatch(match), t, glyphs)}
          {...keyFor('stats')}
        />
      ) : (
        <Pane name="lower" title={turn && t.review.split(turn.detail.row, turn.before)} />
      )}
      <Region name="lower">
        {isCounted
          ? statistics &&
            (hasProgress ? <ProgressView state={state} /> : <Chart statistics={statistics} match={match} />)
          : turn && <TurnDetail turn={turn} />}
      </Region>
    </>
  );
}
