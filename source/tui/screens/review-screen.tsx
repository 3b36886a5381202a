import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Review, ReviewedTurn} from '../../solver/review.js';
import type {ScreenNamed} from '../../state/selectors.js';
import type {State} from '../../state/state.js';
import {wrapText} from '../../text/columns.js';
import {sentences, tagsOf} from '../../text/describe.js';
import {formatGuesses, formatLuck} from '../../text/format.js';
import {dotted} from '../../text/glyphs.js';
import {isExact, remarksOn, reviewHeadline, reviewTable, splitLines, verdictText} from '../../text/review.js';
import {useIsThinking} from '../components/message.js';
import {Panel} from '../components/panel.js';
import {ChartLine, Divider, Line, Lines} from '../components/parts.js';
import {type Colors, useTheme} from '../hooks/use-theme.js';
import {firstShown} from '../layout.js';

type ReviewScreenProps = Readonly<{state: State; screen: ScreenNamed<'review'>}>;

export function ReviewScreen({state, screen: {review, row}}: ReviewScreenProps): ReactNode {
  const {t, glyphs, compact, bodyWidth} = useTheme();
  const isThinking = useIsThinking(state);
  const headline = review ? reviewHeadline(review, t, glyphs) : isThinking ? t.thinking : '';
  const Turns = compact ? CompactTurns : WideTurns;
  return (
    <Panel
      title={t.review.title}
      tags={compact ? [`${glyphs.upDown} ${row}/${review?.turns.length ?? row}`] : tagsOf(state.match, t)}
    >
      <Box flexDirection="column" height={compact ? 2 : 1} marginTop={compact ? 0 : 1} flexShrink={0}>
        <Lines lines={wrapText(headline, bodyWidth).slice(0, 2)} bold />
      </Box>
      {review && review.turns.length > 0 && <Turns review={review} row={row} />}
    </Panel>
  );
}

type TurnsProps = Readonly<{review: Review; row: number}>;

function colorOf({verdict}: ReviewedTurn, colors: Colors): string | undefined {
  if (verdict === 'best') return colors.good;
  return verdict === 'mistake' || verdict === 'blunder' ? colors.bad : undefined;
}

function WideTurns({review, row}: TurnsProps): ReactNode {
  const {t, colors, glyphs, bodyWidth, bodyHeight} = useTheme();
  const {turns} = review;
  const [heading, ...rows] = reviewTable(review, t, turns[0].guess.length > 4 ? 2 : 3);
  const room = Math.min(rows.length, bodyHeight - 13);
  const first = firstShown(rows.length, room, row) - 1;
  const certain = turns.findIndex((turn) => turn.before === 1) + 1;
  const general = certain > 0 && certain !== row ? t.review.certain(certain) : undefined;
  const remarks = sentences(t, remarksOn(review, row, t), general) || t.review.evenGroups;
  return (
    <>
      <Line dimColor>{isExact(review) ? t.review.key : t.review.inexact}</Line>
      <Line />
      <Line dimColor>{`  ${heading}`}</Line>
      {rows.slice(first, first + room).map((text, index) => (
        <Line key={text} bold={first + index + 1 === row} color={colorOf(turns[first + index], colors)}>
          {`${first + index + 1 === row ? glyphs.pointer : ' '} ${text}`}
        </Line>
      ))}
      {room < 7 && <Line />}
      <Divider width={bodyWidth} left={t.review.split(row, turns[row - 1].before)} />
      <Splits turn={turns[row - 1]} height={bodyHeight - room - (room < 7 ? 9 : 8)} />
      <Lines lines={wrapText(remarks, bodyWidth).slice(0, 2)} />
    </>
  );
}

/** One turn at a time. */
function CompactTurns({review, row}: TurnsProps): ReactNode {
  const {t, colors, glyphs, bodyWidth, bodyHeight} = useTheme();
  const turn = review.turns[row - 1];
  const figures = [
    `${t.columns.cost} ${formatGuesses(turn.cost)}`,
    `${t.columns.luck} ${formatLuck(turn.luck)}`,
  ];
  const remarks =
    remarksOn(review, row, t) || (turn.exact ? t.review.split(row, turn.before) : t.review.inexact);
  return (
    <>
      <Line
        color={colorOf(turn, colors)}
        bold
      >{`${glyphs.pointer}${row} ${turn.guess} ${turn.score}  ${verdictText(turn, t)}`}</Line>
      <Line>{dotted([...figures, `${t.columns.left} ${turn.after}`], glyphs)}</Line>
      <Splits turn={turn} height={bodyHeight - 6} />
      <Lines lines={wrapText(remarks, bodyWidth).slice(0, 2)} />
    </>
  );
}

/** How the played guess and the best one divide the possible numbers, side by side. */
function Splits({turn, height}: {turn: ReviewedTurn; height: number}): ReactNode {
  const {t, glyphs, compact, bodyWidth} = useTheme();
  const sides = turn.best === turn.guess ? (['played'] as const) : (['played', 'best'] as const);
  return (
    <Box height={height} flexShrink={0}>
      {sides.map((side) => {
        const [title, ...bars] = splitLines(turn, side, {
          t,
          glyphs,
          height: compact || height < 7 ? height : height - 1,
          brief: compact,
        });
        return (
          <Box key={side} flexDirection="column" width={bodyWidth >> 1}>
            <Line>{title}</Line>
            {bars.map((bar) => (
              <ChartLine key={bar} text={bar} isAccented={bar.includes(glyphs.pointerBack)} />
            ))}
          </Box>
        );
      })}
    </Box>
  );
}
