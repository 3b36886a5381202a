import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import type {Code} from '../../engine/code.js';
import {range} from '../../engine/lists.js';
import {marksOf} from '../../engine/score.js';
import type {Messages} from '../../i18n/en/index.js';
import {formatCount} from '../../i18n/numbers.js';
import type {Review, ReviewedTurn} from '../../solver/review.js';
import {padEnd, tabulate} from '../../text/columns.js';
import {formatGuesses, formatLuck} from '../../text/format.js';
import {bestText, reviewKey, verdictText} from '../../text/review.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {colorOfVerdict} from './board-row.js';
import {Line} from './line.js';
import {List} from './list.js';
import {Message} from './message.js';
import {useRegion} from './region.js';
import {Tiles} from './tile.js';

const tileSize = {width: 3, height: 1, gap: 1, rowGap: 1};

/** A review's turns, with as many of their figures as fit. With room to spare, the guesses are revealed tiles. */
export function TurnTable({review, row, secret}: {review: Review; row: number; secret?: Code}): ReactNode {
  const {t, colors} = useTheme();
  const {dispatch} = useControls();
  const {width, height} = useRegion();
  const {turns} = review;
  const tilesWidth = turns[0].guess.length * (tileSize.width + tileSize.gap);
  const fit = (table: string[]): boolean => table.every((line) => stringWidth(line) + 2 <= width);

  const tiled = tableOf(turns, t, {gap: 2, guessWidth: tilesWidth - 1});
  const hasTiles = secret !== undefined && height >= 2 * turns.length + 2 && fit(tiled);
  const [heading, ...lines] = hasTiles
    ? tiled
    : ([3, 2].map((gap) => tableOf(turns, t, {gap})).find(fit) ?? tableOf(turns, t, {gap: 2, isBrief: true}));
  const hasHeading = height > 3 || height > turns.length;
  const spare = height - 1 - (hasTiles ? 2 : 1) * turns.length;

  function rowOf(number: number): ReactNode {
    const [line, {guess}] = [lines[number - 1], turns[number - 1]];
    const style = {color: colorOfVerdict(turns[number - 1], colors), bold: number === row};
    if (!hasTiles) return <Text {...style}>{line}</Text>;
    const start = String(turns.at(-1)?.detail.row).length + 2;
    return (
      <>
        <Text bold={style.bold}>{line.slice(0, start)}</Text>
        <Tiles
          tiles={marksOf(secret, guess).map((kind, place) => ({digit: guess[place], kind}))}
          size={tileSize}
        />
        <Text {...style}>{line.slice(start + tilesWidth)}</Text>
      </>
    );
  }

  return (
    <>
      {hasHeading && <Line dimColor>{`  ${heading}`}</Line>}
      {hasTiles && <Line />}
      <List
        count={turns.length}
        selected={row}
        height={height - (hasHeading ? 1 : 0)}
        rowGap={hasTiles ? 1 : 0}
        rowsOf={(first, last) => range(first, last).map(rowOf)}
        onClick={(clicked) => dispatch({type: 'select', row: clicked})}
      />
      {spare > 0 && (
        <Box marginTop={spare > 2 ? 1 : 0}>
          <Message
            paragraphs={[{text: reviewKey(review, t), tone: 'dim'}]}
            size={{width, height: Math.min(spare, 2)}}
          />
        </Box>
      )}
    </>
  );
}

type TableStyle = Readonly<{gap: number; guessWidth?: number; isBrief?: boolean}>;

/** A heading, and a line for each turn. */
function tableOf(turns: ReviewedTurn[], t: Messages, {gap, guessWidth = 0, isBrief}: TableStyle): string[] {
  const {guess, score, left, best, cost, luck} = t.columns;
  const cells = [
    [
      '',
      padEnd(guess, guessWidth),
      score,
      left,
      best,
      cost,
      turns.some((turn) => turn.luck !== null) ? luck : '',
      '',
    ],
    ...turns.map((turn) => [
      `${turn.detail.row}`,
      turn.guess,
      turn.score,
      formatCount(turn.after),
      bestText(turn),
      turn.cost === null ? '' : formatGuesses(turn.cost),
      turn.luck === null ? '' : formatLuck(turn.luck),
      isBrief ? verdictText(turn, t) : turn.verdict ? t.review.verdicts[turn.verdict] : '',
    ]),
  ];
  return isBrief
    ? tabulate(
        cells.map((line) => line.toSpliced(3, 4)),
        'rlll',
        gap,
      )
    : tabulate(cells, 'rllrlrrl', gap);
}
