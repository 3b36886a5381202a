import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {isCostly, type TurnMark} from '../../coach/tips.js';
import type {ReviewedTurn} from '../../coach/turn.js';
import {isSameData, range} from '../../engine/arrays.js';
import type {Tally} from '../../engine/draft.js';
import type {Score} from '../../engine/score.js';
import type {Messages} from '../../i18n/en/index.js';
import {markText} from '../../text/coaching.js';
import {padEnd, padStart} from '../../text/columns.js';
import {pegsNamed, tallyText} from '../../text/tally.js';
import {Line} from '../components/line.js';
import {Pegs, ScoreText} from '../components/score.js';
import {type TileData, Tiles} from '../components/tile.js';
import {useTheme} from '../hooks/use-theme.js';
import {type BoardShape, tilesStart} from '../layout/board.js';

export type RowMark = Readonly<{kind: TurnMark; text: string; isCostly: boolean}>;

/** Nothing for a row that was given, or is not reviewed yet. */
export function rowMarkOf(turns: readonly ReviewedTurn[], row: number, t: Messages): RowMark | undefined {
  const turn = turns.find((each) => each.row === row);
  return turn && {kind: turn.mark, text: markText(turn, t), isCostly: isCostly(turn.slip)};
}

export type RowData = Readonly<{
  number: number;
  marker?: 'pointer' | 'cited';
  tiles: TileData[];
  /** Its offset in the row that is being typed. It may be past the last. */
  caret?: number;
  score?: Score;
  words?: string;
  /** Of the pegs' animation. */
  progress?: number;
  /** The numbers that were still possible, and the share of the bar that they fill. */
  count?: number;
  share?: number;
  tally?: Tally;
  mark?: RowMark;
}>;

type BoardRowProps = RowData & Readonly<{shape: BoardShape; isShort: boolean}>;

/** A key changes few rows, and the others are not drawn again. */
export const BoardRow = memo(function BoardRow({shape, isShort, ...row}: BoardRowProps): ReactNode {
  const {colors, strong, glyphs} = useTheme();
  const {tile, numberWidth} = shape;
  const label = padEnd(
    (row.marker ? glyphs[row.marker] : ' ') + padStart(`${row.number}`, numberWidth),
    tilesStart(shape),
  );

  return (isShort ? [tile.height >> 1] : range(0, tile.height - 1)).map((line) => {
    const isMiddle = line === tile.height >> 1;
    return (
      <Line key={line}>
        {isMiddle ? (
          <Text {...(row.marker ? strong(colors.accent) : {dimColor: true})}>{label}</Text>
        ) : (
          ' '.repeat(label.length)
        )}
        <Tiles tiles={row.tiles} size={tile} line={line} caret={row.caret} />
        {isMiddle && row.score && <Result row={row} score={row.score} shape={shape} />}
      </Line>
    );
  });
}, isSameData);

function Result({row, score, shape}: {row: RowData; score: Score; shape: BoardShape}): ReactNode {
  const {words, progress, count, share = 0, tally, mark, tiles} = row;
  const {t, colors, glyphs} = useTheme();
  const {widths, tile} = shape;
  const pegGap = widths.spacedPegs > 0 && widths.air > 0 ? ' ' : '';
  const air = widths.air > 0 ? ' ' : '';
  const tint =
    mark?.kind === 'found' ? colors.a : mark?.isCostly && mark.kind === 'breaks' ? colors.bad : undefined;
  return (
    <>
      {tile.width > 1 ? air : ' '}
      <ScoreText score={score} />
      {tally && ` ${air}`}
      {tally && <TallyMark tally={tally} isShort={widths.tally === 0} />}
      {widths.pegs > 0 && ` ${air}`}
      {widths.pegs > 0 && (
        <Pegs score={score} gap={pegGap} progress={progress} width={tiles.length * (1 + pegGap.length)} />
      )}
      {widths.words > 0 && words && ` ${words}`}
      {widths.count > 0 && (
        <Text dimColor>{padStart(count === undefined ? '' : t.possible(count), widths.count)}</Text>
      )}
      {widths.bar > 0 && '  '}
      {widths.bar > 0 &&
        (count === undefined ? padEnd('', widths.bar - 2) : <Gauge share={share} width={widths.bar - 2} />)}
      {widths.mark > 0 && mark && (
        <Text color={tint} dimColor={mark.kind === 'test'}>
          {` ${air}${glyphs.signs[mark.kind]} ${mark.text}`}
        </Text>
      )}
    </>
  );
}

/** With no room for words, a sign says what to do: add so much, or take so much away. */
function TallyMark({tally, isShort}: {tally: Tally; isShort?: boolean}): ReactNode {
  const {t, colors, strong, glyphs} = useTheme();
  const sign = {filled: glyphs.signs.fits, needs: '+', 'too-many': '-'}[tally.is];
  const text = isShort ? sign + pegsNamed(tally) : tallyText(tally, t);
  if (tally.is === 'filled') return <Text color={colors.good}>{isShort ? text : `${sign} ${text}`}</Text>;
  return <Text {...(tally.is === 'too-many' ? strong(colors.bad) : {})}>{text}</Text>;
}

function Gauge({share, width}: {share: number; width: number}): ReactNode {
  const {colors, glyphs} = useTheme();
  const filled = Math.max(1, Math.round(share * width));
  return (
    <>
      <Text color={colors.accent}>{glyphs.bar.repeat(filled)}</Text>
      <Text dimColor>{glyphs.track.repeat(width - filled)}</Text>
    </>
  );
}
