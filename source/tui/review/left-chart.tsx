import {Text} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import type {ReviewedTurn} from '../../coach/review.js';
import {range} from '../../engine/arrays.js';
import {formatCount} from '../../i18n/numbers.js';
import {padEnd, shorten} from '../../text/columns.js';
import {Line} from '../components/line.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';

type Column = Readonly<{count: number; text: string; label: string; color?: string}>;

/** The numbers left after each turn: columns on a log scale, or in one line where there is no room for those. */
export function LeftChart({turns, chosen}: {turns: ReviewedTurn[]; chosen?: number}): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {width, height} = useRegion();
  if (turns.length === 0) return null;
  const start = turns[0].before;
  const columns: Column[] = [
    {count: start, text: formatCount(start), label: ''},
    ...turns.map(({after, isWin, row}) => ({
      count: after,
      text: isWin ? glyphs.signs.found : formatCount(after),
      label: `${row}`,
      color: row === chosen ? colors.accent : isWin ? colors.a : undefined,
    })),
  ];
  const widths = columns.map(({text}) =>
    Math.max(text.length + 1, Math.min(9, Math.floor(width / columns.length))),
  );
  if (height < 4 || widths.reduce((sum, each) => sum + each) > width) return <Trail columns={columns} />;

  const tall = Math.min(8, height - 2);
  const eighthsOf = ({count}: Column): number =>
    Math.max(1, Math.round((8 * tall * Math.log(count)) / Math.log(Math.max(2, start))));
  const cellOf = (column: Column, line: number, room: number): string => {
    if (line > tall) return line === tall + 1 ? column.text : column.label;
    return glyphs.eighths[Math.max(0, Math.min(8, eighthsOf(column) - 8 * (tall - line)))].repeat(
      Math.max(1, room - 2),
    );
  };
  return range(1, tall + 2).map((line) => (
    <Line key={line}>
      {columns.map((column, index) => (
        <Text key={index} color={column.color} dimColor={!column.color && line !== tall + 1}>
          {padEnd(
            line === tall + 2 && index === 0
              ? shorten(t.review.turnLabel, widths[0] - 1, '')
              : cellOf(column, line, widths[index]),
            widths[index],
          )}
        </Text>
      ))}
    </Line>
  ));
}

function Trail({columns}: {columns: Column[]}): ReactNode {
  const {t, glyphs} = useTheme();
  const {width} = useRegion();
  const counts = columns.map(({text}) => text).join(` ${glyphs.prompt} `);
  const labelled = `${t.columns.left}  ${counts}`;
  return <Line dimColor>{stringWidth(labelled) <= width ? labelled : counts}</Line>;
}
