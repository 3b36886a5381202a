import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {activeBoard, type Board, due, mainBoard, revealedSecret} from '../../engine/game.js';
import {range} from '../../engine/lists.js';
import {isScoredByHand} from '../../engine/modes.js';
import {marksOf, winningScore} from '../../engine/score.js';
import {notesOf} from '../../match/match.js';
import {beliefAbout} from '../../match/notes.js';
import {possibleCounts} from '../../state/possible.js';
import {litDigits, reviewOf, turnOf, typedGuess} from '../../state/selectors.js';
import type {State} from '../../state/state.js';
import {useControls} from '../hooks/use-controls.js';
import {useProgress} from '../hooks/use-progress.js';
import {boardShape} from '../layout/board.js';
import {firstShown} from '../layout/rect.js';
import {BoardRow, type RowData} from './board-row.js';
import {Clickable} from './clickable.js';
import {logShare} from './possible.js';
import {useRegion} from './region.js';
import type {TileData, TileKind} from './tile.js';

/** In milliseconds. */
const durations = {pegs: 240, reveal: 440};

/** The rows of one board. If they do not all fit, it shows the latest, or those up to the chosen one. */
export function BoardView({state, board}: {state: State; board: Board}): ReactNode {
  const region = useRegion();
  const {dispatch} = useControls();
  const {game} = state.match;
  const {rules} = game;
  const turn = due(game);
  const played = board.clues.length;
  const next = turn?.board === board && turn.move !== 'hide' ? played + 1 : undefined;
  const pegs = useProgress(played, durations.pegs);
  const revealed = useProgress(!turn, durations.reveal) * played;

  const rowsUsed = turnOf(game);
  const shape = boardShape(region, {rules, rowsUsed, isOver: !turn, showsCount: state.settings.possible});
  const room = Math.min(shape.columns * shape.rowsPerColumn, rules.turns);
  const first = firstShown(rules.turns, room, state.selectedRow ?? rowsUsed);
  const isCorrectable = isScoredByHand(board) && turn !== undefined;
  const selected = isCorrectable || room < rowsUsed ? state.selectedRow : undefined;
  const counts = state.settings.possible ? possibleCounts(rules, board.clues) : [];
  const secret = useMemo(() => (due(game) ? undefined : revealedSecret(game, board)), [game, board]);
  const review = reviewOf(state, board);

  function rowData(number: number): RowData {
    const clue = board.clues.at(number - 1);
    const isCited = board === activeBoard(game) && state.cited.includes(number);
    const marker = number === (selected ?? next) ? 'pointer' : isCited ? 'cited' : undefined;
    if (!clue)
      return {number, marker, tiles: number === next ? entryTiles(state, board) : blankTiles(rules.length)};

    const marks = secret && number <= revealed ? marksOf(secret, clue.guess) : undefined;
    const tiles = [...clue.guess].map((digit, place) => ({
      digit,
      kind: marks?.[place] ?? (turn ? playedKind(state, board, digit, place + 1) : 'played'),
    }));
    const count = clue.score === winningScore(rules) ? undefined : counts.at(number - 1);
    const share = count === undefined ? undefined : logShare(count, rules);
    const progress = number === played ? pegs : 1;
    return {
      number,
      marker,
      tiles,
      score: clue.score,
      progress,
      count,
      share,
      turn: review?.turns[number - 1],
    };
  }

  return (
    <Box>
      {range(0, shape.columns - 1).map((column) => (
        <Box
          key={column}
          flexDirection="column"
          width={Math.floor(region.width / shape.columns)}
          rowGap={shape.tile.rowGap}
        >
          {range(first, first + room - 1)
            .slice(column * shape.rowsPerColumn, (column + 1) * shape.rowsPerColumn)
            .map((row) => (
              <Clickable
                key={row}
                onClick={isCorrectable ? () => dispatch({type: 'select', row}) : undefined}
              >
                <BoardRow shape={shape} {...rowData(row)} />
              </Clickable>
            ))}
        </Box>
      ))}
    </Box>
  );
}

function blankTiles(length: number): TileData[] {
  return range(1, length).map(() => ({digit: '', kind: 'empty'}));
}

/** The guess that waits for its score, or what has been typed of the next one. */
function entryTiles(state: State, board: Board): TileData[] {
  const entry = board.waiting ?? typedGuess(state);
  return range(0, state.match.game.rules.length - 1).map((place) =>
    place < entry.length ? {digit: entry[place], kind: 'typed'} : {digit: '', kind: 'waiting'},
  );
}

/** During play a tile shows only what a hint speaks of and what its player has noted, never what it scored. */
function playedKind(state: State, board: Board, digit: string, place: number): TileKind {
  if (board === mainBoard(state.match.game) && litDigits(state).includes(digit)) return 'lit';
  return beliefAbout(notesOf(state.match, board), digit, place) ?? 'played';
}
