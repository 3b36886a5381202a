import type {ReactNode} from 'react';
import type {TaughtReview} from '../../coach/lesson.js';
import {buildOfTurn} from '../../coach/tips.js';
import type {ReviewedTurn} from '../../coach/turn.js';
import {isSolved, positionOf, turnsTaken} from '../../engine/game.js';
import {lookedBackOn, type ScreenNamed} from '../../state/context.js';
import {shownReview} from '../../state/shown-review.js';
import type {State} from '../../state/state.js';
import {buildStepText} from '../../text/build.js';
import {lessonParagraphs, turnText} from '../../text/coaching.js';
import {dotted, type Paragraph} from '../../text/format.js';
import {reviewTitle} from '../../text/review.js';
import {tagsOf} from '../../text/tags.js';
import {Line} from '../components/line.js';
import {pageOf} from '../components/message.js';
import {Pane, shortenings} from '../components/pane.js';
import {Region} from '../components/region.js';
import {type SaidStep, Steps} from '../components/steps.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';
import {useSolverWait} from '../hooks/use-wait.js';
import type {ReviewContent} from '../layout/regions.js';
import {Figures} from './figures.js';
import {MarkedBoard, TurnBoard} from './review-boards.js';
import {Splits} from './splits.js';

type ReviewScreenState = ScreenNamed<'review'>;

export function reviewContent(
  state: State,
  {row, step = 0, showsFigures = false}: ReviewScreenState,
): ReviewContent {
  const rows = Math.max(1, lookedBackOn(state).board.clues.length);
  const showsSplits = shownReview(state)?.turns.at(row - 1)?.slip?.tip === 'tell-apart';
  return {kind: 'review', rows, showsFigures, isBuilding: step > 0, showsSplits};
}

type ReviewProps = Readonly<{state: State; screen: ReviewScreenState}>;

/** The board with its marks, and the chosen turn as it stood: with the guess that was played, or a better one being built. */
export function ReviewScreen({state, screen: {row, step = 0}}: ReviewProps): ReactNode {
  const theme = useTheme();
  const {t, colors} = theme;
  const wait = useSolverWait(state);
  const review = shownReview(state);
  const {match, board} = lookedBackOn(state);
  const turn = review?.turns.at(row - 1);
  const build = buildOfTurn(turn) ?? [];
  const isLesson = turn !== undefined && turn.row === review?.lesson?.row;

  const result = isSolved(match.game, board) && t.solvedIn(turnsTaken(match.game, board));
  const left = turn ? [t.possible(turn.figures.before)] : [];
  return (
    <>
      <Pane
        name="main"
        title={dotted([reviewTitle(board, t), result], t)}
        asides={shortenings(tagsOf(match, t), t)}
      />
      <Region name="board">
        <MarkedBoard state={state} turn={turn} />
      </Region>
      <Pane name="turn" title={turn && t.turnOf(turn.row, board.clues.length)} asides={left}>
        {turn && <TurnBoard state={state} turn={turn} step={build[step - 1]} />}
      </Pane>
      <Pane name="splits" title={t.review.byScore} asides={left}>
        {turn && <Splits turn={turn} rows={positionOf(match.game, board)} />}
      </Pane>
      <Pane
        name="story"
        title={isLesson ? t.board.lesson : ''}
        color={isLesson ? colors.accent : undefined}
        asides={step > 0 ? [t.reasoning.stepOf(step, build.length)] : []}
      >
        {review ? (
          <Steps said={storyOf(state, review, theme, turn).slice(0, step + 1)} page={pageOf(state)} />
        ) : (
          <Line>{wait}</Line>
        )}
      </Pane>
      <Pane name="figures" title={t.review.figures}>
        {review && <Figures review={review} board={board} row={row} page={state.ui.messagePage} />}
      </Pane>
    </>
  );
}

/** What is said of the turn, and then each step of its build. With no lesson, the last turn speaks for the game. */
function storyOf(state: State, review: TaughtReview, {t, glyphs}: Theme, turn?: ReviewedTurn): SaidStep[] {
  const {match, board} = lookedBackOn(state);
  const {game} = match;
  const isTakeAway = turn?.row === (review.lesson ?? review.turns.at(-1))?.row;
  const said =
    turn && !isTakeAway
      ? [{text: turnText(turn, positionOf(game, board), t)}]
      : lessonParagraphs(review, game, board, t);
  const build = buildOfTurn(turn) ?? [];
  const offer: Paragraph = {text: build.length > 0 ? t.coach.seeBuild(glyphs.right) : '', tone: 'dim'};
  return [
    {paragraphs: [...said, offer]},
    ...build.map(
      (step, index): SaidStep => ({
        label: step.draft,
        paragraphs: [
          {text: buildStepText(step, t)},
          {text: index === build.length - 1 ? t.build.built(step.draft) : '', tone: 'accent'},
        ],
      }),
    ),
  ];
}
