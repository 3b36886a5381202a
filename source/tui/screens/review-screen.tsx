import {Box} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import type {Messages} from '../../i18n/index.js';
import {formatCount} from '../../i18n/numbers.js';
import type {Review, ReviewedTurn} from '../../solver/review.js';
import {shownReview} from '../../state/selectors.js';
import type {State} from '../../state/state.js';
import {tabulate, wrapText} from '../../text/columns.js';
import {tagsOf} from '../../text/describe.js';
import {formatGuesses, formatLuck} from '../../text/format.js';
import type {Glyphs} from '../../text/glyphs.js';
import {bestText, isExact, remarksOn, reviewHeadline, verdictText} from '../../text/review.js';
import {colorOfVerdict} from '../components/board-row.js';
import {Line} from '../components/line.js';
import {List} from '../components/list.js';
import {Message} from '../components/message.js';
import {Pane, shortenings} from '../components/pane.js';
import {Region, useRegion} from '../components/region.js';
import {Split} from '../components/split.js';
import {useControls} from '../hooks/use-controls.js';
import {useIsThinking} from '../hooks/use-is-thinking.js';
import {useTheme} from '../hooks/use-theme.js';
import type {Paragraph} from '../paragraphs.js';

export function ReviewScreen({state, row}: {state: State; row: number}): ReactNode {
  const {t, glyphs} = useTheme();
  const isThinking = useIsThinking(state);
  const review = shownReview(state);
  const turn = review?.turns.at(row - 1);
  return (
    <>
      <Pane
        name="main"
        title={t.review.title}
        asides={shortenings(tagsOf(state.analysis?.match ?? state.match, t), glyphs)}
      />
      <Region name="message">
        <Message
          paragraphs={review ? reviewSummary(review, t, glyphs) : [{text: isThinking ? t.thinking : ''}]}
          page={state.messagePage}
        />
      </Region>
      <Region name="body">{review && turn && <Turns review={review} row={row} />}</Region>
      <Pane name="detail" title={turn && t.review.split(row, turn.before)} />
      <Region name="detail">
        {review && turn && <TurnDetail turn={turn} remarks={remarksOn(review, row, t)} />}
      </Region>
    </>
  );
}

export function reviewSummary(review: Review, t: Messages, glyphs: Glyphs): Paragraph[] {
  return [
    {text: reviewHeadline(review, t, glyphs), tone: 'strong'},
    {text: isExact(review) ? t.review.key : t.review.inexact, tone: 'dim'},
  ];
}

/** A table of the turns, with as many of its figures as fit. */
function Turns({review: {turns}, row}: {review: Review; row: number}): ReactNode {
  const {t, colors} = useTheme();
  const {dispatch} = useControls();
  const {width, height} = useRegion();
  const {guess, score, left, best, cost, luck} = t.columns;
  const cells = [
    ['', guess, score, left, best, cost, luck, ''],
    ...turns.map((turn, index) => [
      `${index + 1}`,
      turn.guess,
      turn.score,
      formatCount(turn.after),
      bestText(turn),
      formatGuesses(turn.cost),
      formatLuck(turn.luck),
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
    </>
  );
}

/** What stands out about a turn, and how its guess and the best one split the possible numbers. */
function TurnDetail({turn, remarks}: {turn: ReviewedTurn; remarks: string}): ReactNode {
  const {t} = useTheme();
  const {width, height} = useRegion();
  const textHeight = remarks ? Math.min(height, wrapText(remarks, width).length) : 0;
  const gap = textHeight > 0 && height - textHeight > 9 ? 1 : 0;
  const sides = turn.best === turn.guess ? (['played'] as const) : (['played', 'best'] as const);
  const size = {width: Math.floor(width / sides.length), height: height - textHeight - gap};
  return (
    <>
      {remarks && <Message paragraphs={[{text: remarks}]} size={{width, height: textHeight}} />}
      <Box marginTop={gap}>
        {turn.before > 1 &&
          size.height >= 3 &&
          sides.map((side) => (
            <Split
              key={side}
              turn={turn}
              side={side}
              size={size}
              title={side === 'played' ? t.review.played(turn.guess) : t.review.best(bestText(turn))}
            />
          ))}
      </Box>
    </>
  );
}
