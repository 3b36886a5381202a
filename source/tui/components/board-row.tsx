import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {isSameData, range} from '../../engine/lists.js';
import type {Score} from '../../engine/score.js';
import {formatCount} from '../../i18n/numbers.js';
import type {ReviewedTurn} from '../../solver/review.js';
import {padEnd, padStart} from '../../text/columns.js';
import {remarkOn} from '../../text/review.js';
import {type Colors, useTheme} from '../hooks/use-theme.js';
import type {BoardShape} from '../layout/board.js';
import {Line} from './line.js';
import {Gauge} from './possible.js';
import {Pegs, ScoreText} from './score.js';
import {type TileData, Tiles} from './tile.js';

export type RowData = Readonly<{
  number: number;
  marker?: 'pointer' | 'cited';
  tiles: TileData[];
  score?: Score;
  /** Of the pegs' animation. */
  progress?: number;
  /** The numbers that were still possible, and the share of the bar that they fill. */
  count?: number;
  share?: number;
  turn?: ReviewedTurn;
}>;

/** A key changes one row at most, so the others are not drawn again. */
export const BoardRow = memo(function BoardRow({shape, ...row}: RowData & {shape: BoardShape}): ReactNode {
  const {colors, glyphs} = useTheme();
  const {tile, numberWidth} = shape;
  const label =
    (row.marker ? glyphs[row.marker] : ' ') +
    padStart(`${row.number}`, numberWidth) +
    (shape.widths.air > 0 ? '  ' : ' ');
  return range(0, tile.height - 1).map((line) => {
    const isMiddle = line === tile.height >> 1;

    return (
      <Line key={line}>
        {isMiddle ? (
          <Text color={row.marker && colors.accent} bold={!!row.marker} dimColor={!row.marker}>
            {label}
          </Text>
        ) : (
          ' '.repeat(label.length)
        )}
        <Tiles tiles={row.tiles} size={tile} line={line} />
        {isMiddle && row.score && <Result {...row} score={row.score} shape={shape} />}
      </Line>
    );
  });
}, isSameData);

type ResultProps = RowData & Readonly<{score: Score; shape: BoardShape}>;

function Result({score, progress, count, share = 0, turn, tiles, shape}: ResultProps): ReactNode {
  const {t, colors} = useTheme();
  const {widths, tile} = shape;
  const air = widths.air > 0 ? ' ' : '';
  const remark = turn && remarkOn(turn, t);
  return (
    <>
      {tile.gap > 0 ? air : ' '}
      <ScoreText score={score} />
      {widths.pegs > 0 && ` ${air}`}
      {widths.pegs > 0 && (
        <Pegs score={score} gap={air} progress={progress} width={tiles.length * (1 + air.length)} />
      )}
      {widths.count > 0 && padStart(count === undefined ? '' : formatCount(count), widths.count + air.length)}
      {widths.bar > 0 && '  '}
      {widths.bar > 0 &&
        (count === undefined ? padEnd('', widths.bar - 2) : <Gauge share={share} width={widths.bar - 2} />)}
      {widths.verdict > 0 && turn?.verdict && (
        <Text color={colorOfVerdict(turn, colors)}>
          {padEnd(`  ${t.review.verdicts[turn.verdict][0]}`, widths.verdict)}
        </Text>
      )}
      {widths.remark > 0 && remark && <Text dimColor>{` ${remark}`}</Text>}
    </>
  );
}

export function colorOfVerdict({verdict}: ReviewedTurn, colors: Colors): string | undefined {
  if (verdict === 'best') return colors.good;
  return verdict === 'mistake' || verdict === 'blunder' ? colors.bad : undefined;
}
