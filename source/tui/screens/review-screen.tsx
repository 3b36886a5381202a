import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {formatCount} from '../../i18n/numbers.js';
import type {Review} from '../../solver/review.js';
import {reviewedBoards, type ScreenNamed, shownReview} from '../../state/selectors.js';
import type {State} from '../../state/state.js';
import {tabulate} from '../../text/columns.js';
import {tagsOf} from '../../text/describe.js';
import {formatGuesses, formatLuck} from '../../text/format.js';
import {bestText, reviewKey, reviewTitle, verdictText} from '../../text/review.js';
import {colorOfVerdict} from '../components/board-row.js';
import {Line} from '../components/line.js';
import {List} from '../components/list.js';
import {Message} from '../components/message.js';
import {Pane, shortenings} from '../components/pane.js';
import {Region, useRegion} from '../components/region.js';
import {TurnDetail} from '../components/turn-detail.js';
import {reviewSummary} from '../game-message.js';
import {useControls} from '../hooks/use-controls.js';
import {useIsThinking} from '../hooks/use-is-thinking.js';
import {useTheme} from '../hooks/use-theme.js';

export function ReviewScreen({
  state,
  screen: {row, board},
}: {
  state: State;
  screen: ScreenNamed<'review'>;
}): ReactNode {
  const {t, glyphs} = useTheme();
  const isThinking = useIsThinking(state);
  const review = shownReview(state);
  const {match} = state.analysis ?? state;
  const turn = review?.turns.at(row - 1);
  return (
    <>
      <Pane
        name="main"
        title={reviewTitle(reviewedBoards(match.game)[board], t)}
        asides={shortenings(tagsOf(match, t), glyphs)}
      />
      <Region name="message">
        <Message
          paragraphs={
            review ? reviewSummary(state, review, t, glyphs) : [{text: isThinking ? t.thinking : ''}]
          }
          page={state.messagePage}
        />
      </Region>
      <Region name="body">{review && turn && <Turns review={review} row={row} />}</Region>
      <Pane name="detail" title={turn && t.review.split(row, turn.before)} />
      <Region name="detail">{turn && <TurnDetail turn={turn} />}</Region>
    </>
  );
}

/** A table of the turns, with as many of its figures as fit. */
function Turns({review, row}: {review: Review; row: number}): ReactNode {
  const {turns} = review;
  const {t, colors} = useTheme();
  const {dispatch} = useControls();
  const {width, height} = useRegion();
  const {guess, score, left, best, cost, luck} = t.columns;
  const cells = [
    ['', guess, score, left, best, cost, turns.some((turn) => turn.luck !== null) ? luck : '', ''],
    ...turns.map((turn, index) => [
      `${index + 1}`,
      turn.guess,
      turn.score,
      formatCount(turn.after),
      bestText(turn),
      turn.cost === null ? '' : formatGuesses(turn.cost),
      turn.luck === null ? '' : formatLuck(turn.luck),
      verdictText(turn, t),
    ]),
  ];
  const tables = [
    tabulate(cells, 'rllrlrrl', 3),
    tabulate(cells, 'rllrlrrl', 2),
    tabulate(
      cells.map((line) => line.toSpliced(3, 4)),
      'rlll',
    ),
  ];
  const [heading, ...lines] =
    tables.find((table) => table.every((line) => stringWidth(line) + 2 <= width)) ?? tables[2];
  const hasHeading = height > 3 || height > turns.length;
  return (
    <>
      {hasHeading && <Line dimColor>{`  ${heading}`}</Line>}
      <List
        count={turns.length}
        selected={row}
        height={height - (hasHeading ? 1 : 0)}
        linesOf={(first, last) => lines.slice(first - 1, last)}
        colorOf={(each) => colorOfVerdict(turns[each - 1], colors)}
        onClick={(clicked) => dispatch({type: 'select', row: clicked})}
      />
      {height > turns.length + 1 && (
        <Box marginTop={height > turns.length + 3 ? 1 : 0}>
          <Message
            paragraphs={[{text: reviewKey(review, t), tone: 'dim'}]}
            size={{width, height: height > turns.length + 3 ? 2 : 1}}
          />
        </Box>
      )}
    </>
  );
}
