import type {ReactNode} from 'react';
import {isSolved, positionOf, revealedSecret, turnsTaken} from '../../engine/game.js';
import {marksOf} from '../../engine/score.js';
import type {Messages} from '../../i18n/en/index.js';
import {lookedBackOn, type ScreenNamed} from '../../state/context.js';
import {gradedTurns, type ShownTurn, shownReview} from '../../state/shown-review.js';
import type {State} from '../../state/state.js';
import {lessonParagraphs, outcomeText, verdictText} from '../../text/coaching.js';
import type {Paragraph} from '../../text/format.js';
import {dotted} from '../../text/glyphs.js';
import {reviewTitle} from '../../text/review.js';
import {tagsOf} from '../../text/tags.js';
import {Message} from '../components/message.js';
import {Pane, shortenings} from '../components/pane.js';
import {Region, useLayout, useRegion} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {useSolverWait} from '../hooks/use-wait.js';
import {boardShape, type Needs} from '../layout/board.js';
import {heightOf} from '../layout/paginate.js';
import type {ReviewContent} from '../layout/regions.js';
import {BoardView} from '../play/board.js';
import {type RowData, verdictMark} from '../play/board-row.js';
import {Figures} from './figures.js';
import {LeftChart} from './left-chart.js';
import {TurnDetail} from './turn-detail.js';

type ReviewProps = Readonly<{state: State; screen: ScreenNamed<'review'>}>;

function lessonOnScreen(state: State, t: Messages): Paragraph[] {
  const {match, board} = lookedBackOn(state);
  const review = shownReview(state);
  return review ? lessonParagraphs(review, positionOf(match.game, board), t) : [];
}

export function reviewContent(
  state: State,
  {showsFigures = false}: ScreenNamed<'review'>,
  t: Messages,
): ReviewContent {
  const lesson = (width: number): number => Math.max(2, heightOf(lessonOnScreen(state, t), width));
  return {kind: 'review', rows: Math.max(1, lookedBackOn(state).board.clues.length), showsFigures, lesson};
}

/** The ending's board, with the lesson and the chosen turn. */
export function ReviewScreen({state, screen: {row, showsFigures}}: ReviewProps): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {regions} = useLayout();
  const wait = useSolverWait(state);
  const review = shownReview(state);
  const {match, board} = lookedBackOn(state);
  const turn = review?.turns.at(row - 1);
  const lesson = review ? lessonOnScreen(state, t) : [{text: wait}];

  // The lesson says all there is about its own turn, and in a small window stands in its place.
  const isLesson = turn === (review?.lesson ?? review?.turns.at(0));
  const verdict = turn && turn !== review?.lesson ? verdictText(turn, positionOf(match.game, board), t) : '';
  const words = [
    ...(isLesson && !regions.upper ? lesson : []),
    {text: verdict},
    {text: turn ? outcomeText(turn, t) : ''},
  ];
  const result = isSolved(match.game, board) && t.solvedIn(turnsTaken(match.game, board));

  return (
    <>
      <Pane
        name="main"
        title={dotted([reviewTitle(board, t), result], glyphs)}
        asides={shortenings(tagsOf(match, t), glyphs)}
      />
      <Region name="board">
        <ReviewedBoard state={state} turn={turn} />
      </Region>
      <Pane name="upper" title={t.board.lesson} color={review?.lesson && colors.accent} />
      <Region name="upper">
        <Message paragraphs={lesson} page={state.messagePage} />
      </Region>
      <Pane name="lower" title={t.review.numbersLeft} />
      <Region name="lower">
        <LeftChart turns={gradedTurns(state, board)} chosen={turn?.row} />
      </Region>
      <Pane
        name="detail"
        title={turn && t.turnOf(turn.row, board.clues.length)}
        asides={turn && [t.review.wereLeft(turn.before), t.possible(turn.before)]}
      />
      <Region name="detail">
        {review && turn && showsFigures ? (
          <Figures review={review} row={row} page={state.messagePage} />
        ) : (
          <TurnDetail turn={turn} words={words} page={state.messagePage} />
        )}
      </Region>
    </>
  );
}

/** A verdict on each row, and a mark on the one that the chosen guess broke. */
function ReviewedBoard({state, turn}: {state: State; turn?: ShownTurn}): ReactNode {
  const {t} = useTheme();
  const {dispatch} = useControls();
  const region = useRegion();
  const {
    match: {game},
    board,
  } = lookedBackOn(state);
  const secret = revealedSecret(game, board);
  const graded = gradedTurns(state, board);
  // A test that pays is not blamed for breaking a row.
  const broken = turn?.slip?.tip === 'fit' ? turn.breach?.row : undefined;

  const rows = board.clues.map(({guess, score}, index): RowData => {
    const number = index + 1;
    const marks = secret ? marksOf(secret, guess) : undefined;
    return {
      number,
      marker: number === turn?.row ? 'pointer' : number === broken ? 'cited' : undefined,
      tiles: [...guess].map((digit, place) => ({digit, kind: marks?.[place] ?? 'played'})),
      score,
      verdict: verdictMark(graded.find(({row}) => row === number)),
      remark: turn && number === broken ? t.review.breaks(turn.guess) : undefined,
    };
  });
  const needs: Needs = {
    rules: game.rules,
    rows: Math.max(1, rows.length),
    // Scrolling beats two columns, which have no room for the verdicts.
    rowsUsed: Math.min(rows.length, region.height),
    isOver: true,
    allowsLarge: !state.settings.ascii,
  };
  const select = (row: number): void => dispatch({type: 'select', row: Math.max(1, row - game.given.length)});
  return (
    <BoardView
      rows={rows}
      shape={boardShape(region, needs)}
      rowsUsed={rows.length}
      isOver
      focus={turn?.row}
      onClick={select}
    />
  );
}
