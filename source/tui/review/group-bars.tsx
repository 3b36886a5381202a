import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {ReviewedTurn} from '../../coach/review.js';
import {formatCount} from '../../i18n/numbers.js';
import {padStart, shorten} from '../../text/columns.js';
import {barLength, dotted} from '../../text/glyphs.js';
import {Line} from '../components/line.js';
import {useTheme} from '../hooks/use-theme.js';
import type {Size} from '../layout/rect.js';

type SplitProps = Readonly<{turn: ReviewedTurn; side: 'played' | 'best'; title: string; size: Size}>;

const narrowestColumn = 18;

/** A bar for each score that a guess could get, in columns if need be. The score that came is always shown. */
export function Split({turn, side, title, size: {width, height}}: SplitProps): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const groups = side === 'played' ? turn.groups.played : (turn.better?.groups ?? []);
  const rows = height - 1;
  // Both sides get the same columns and scale, so that their bars can be compared.
  const mostGroups = Math.max(turn.groups.played.length, turn.groups.best.length);
  const columns = Math.max(1, Math.min(Math.ceil(mostGroups / rows), Math.floor(width / narrowestColumn)));
  const shown = groups.slice(0, groups.length > rows * columns ? rows * columns - 1 : undefined);
  const got = side === 'played' ? groups.find((group) => group.score === turn.score) : undefined;
  if (got && !shown.includes(got)) shown[shown.length - 1] = got;

  const most = Math.max(turn.groups.played[0].size, turn.groups.best[0].size);
  const countWidth = formatCount(most).length;
  const columnWidth = Math.floor(width / columns);
  const longest = Math.min(30, columnWidth - countWidth - 9);
  const fit = (text: string, room: number): string => shorten(text, room - 1, glyphs.more);
  const heading = width >= 28 ? dotted([title, t.review.scores(groups.length)], glyphs) : title;
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Line bold>{fit(heading, width)}</Line>
      <Box flexDirection="column" flexWrap="wrap" height={Math.min(rows, Math.ceil(mostGroups / columns))}>
        {shown.map((group) => (
          <Box key={group.score} width={columnWidth}>
            <Line color={group === got ? colors.accent : undefined}>
              {`${group.score} ${padStart(formatCount(group.size), countWidth)} `}
              <Text dimColor={group !== got}>{glyphs.bar.repeat(barLength(group.size, most, longest))}</Text>
              {group === got && ` ${glyphs.pointerBack}`}
            </Line>
          </Box>
        ))}
        {shown.length < groups.length && (
          <Line dimColor>{fit(t.review.smallerGroups(groups.length - shown.length), columnWidth)}</Line>
        )}
      </Box>
    </Box>
  );
}
