import type {ReactNode} from 'react';
import type {BuildStep} from '../../coach/build.js';
import type {ReviewedTurn} from '../../coach/turn.js';
import {revealedSecret} from '../../engine/game.js';
import {marksOf} from '../../engine/score.js';
import {lookedBackOn} from '../../state/context.js';
import {gradedTurns} from '../../state/shown-review.js';
import type {State} from '../../state/state.js';
import {useRegion} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {boardShape, type Needs} from '../layout/board.js';
import {BoardView} from '../play/board.js';
import {type RowData, rowMarkOf} from '../play/board-row.js';
import {draftRows} from '../play/draft-rows.js';

/** Every row with its mark. The row that the chosen guess broke is pointed out. */
export function MarkedBoard({state, turn}: {state: State; turn?: ReviewedTurn}): ReactNode {
  const {t} = useTheme();
  const {dispatch} = useControls();
  const {match, board} = lookedBackOn(state);
  const secret = revealedSecret(match.game, board);
  const graded = gradedTurns(state, board);
  const broken = turn?.mark === 'breaks' ? turn.figures.ruledOutBy?.row : undefined;
  const rows = board.clues.map(({guess, score}, index): RowData => {
    const number = index + 1;
    const marks = secret ? marksOf(secret, guess) : undefined;
    return {
      number,
      marker: number === turn?.row ? 'pointer' : number === broken ? 'cited' : undefined,
      tiles: [...guess].map((digit, offset) => ({digit, kind: marks?.[offset] ?? 'played'})),
      score,
      mark: rowMarkOf(graded, number, t),
    };
  });
  const select = (row: number): void =>
    dispatch({type: 'select', row: Math.max(1, row - match.game.given.length)});
  return <FinishedBoard state={state} rows={rows} beside="mark" focus={turn?.row} onClick={select} />;
}

type TurnBoardProps = Readonly<{state: State; turn: ReviewedTurn; step?: BuildStep}>;

/** The rows before a turn, with the tally of its guess or of a step of the better one. */
export function TurnBoard({state, turn, step}: TurnBoardProps): ReactNode {
  const {match, board} = lookedBackOn(state);
  const earlier = {rules: match.game.rules, clues: board.clues.slice(0, turn.row - 1)};
  const broken = turn.mark === 'breaks' ? [turn.figures.ruledOutBy?.row ?? 0] : [];
  const cited = step?.rows ?? broken;
  return (
    <FinishedBoard
      state={state}
      rows={draftRows(step?.draft ?? turn.figures.guess, earlier, {cited})}
      beside="tally"
    />
  );
}

type FinishedBoardProps = Pick<Needs, 'beside'> &
  Readonly<{state: State; rows: RowData[]; focus?: number; onClick?: (row: number) => void}>;

/** Of the game that is looked back on. It takes its shape from its region. */
export function FinishedBoard({state, rows, beside, ...view}: FinishedBoardProps): ReactNode {
  const region = useRegion();
  const shape = boardShape(region, {
    rules: lookedBackOn(state).match.game.rules,
    rows: Math.max(1, rows.length),
    // Scrolling beats two columns, which have no room for the marks.
    rowsUsed: beside === 'mark' ? Math.min(rows.length, region.height) : rows.length,
    isOver: beside === 'mark',
    beside,
    allowsLarge: useTheme().allowsLarge,
  });
  return <BoardView rows={rows} shape={shape} rowsUsed={rows.length} isOver {...view} />;
}
