import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {range} from '../../engine/arrays.js';
import {outcome, turnsTaken} from '../../engine/game.js';
import {formatCount} from '../../i18n/numbers.js';
import type {Match} from '../../match/match.js';
import {type Statistics, totalsOf} from '../../match/statistics.js';
import {padStart, wrapText} from '../../text/columns.js';
import {barLength} from '../../text/glyphs.js';
import {averageParts} from '../../text/statistics.js';
import {Line, Lines} from '../components/line.js';
import {shortenings} from '../components/pane.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';

type WinsChartProps = Readonly<{statistics: Statistics; match: Match; standing?: string}>;

/** A bar for the wins in each number of guesses, under the average or an ending's `standing`. That of `match` stands out. */
export function WinsChart({statistics, match, standing}: WinsChartProps): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {width, height} = useRegion();
  const totals = totalsOf(statistics, match);
  if (!totals) return null;

  const average = shortenings(averageParts(totals, t), t).find((text) => stringWidth(text) <= width);
  const summary = wrapText(standing ?? average ?? '', width).filter(Boolean);
  const room = height - summary.length;
  const bars = room >= 3 ? barsOf(totals.spread, room) : [];
  const most = Math.max(...bars.map(({wins}) => wins));
  const labelWidth = Math.max(...bars.map(({label}) => label.length));
  const taken = outcome(match.game) === 'won' ? turnsTaken(match.game) : 0;
  return (
    <>
      <Lines lines={summary} dimColor={!standing} bold={Boolean(standing)} />
      <Box flexDirection="column" rowGap={room >= 2 * bars.length ? 1 : 0}>
        {bars.map(({label, first, last, wins}) => {
          const isThisGame = first <= taken && taken <= last;
          return (
            <Line key={label}>
              <Text dimColor={!isThisGame} bold={isThisGame}>{`${padStart(label, labelWidth)} `}</Text>
              <Text color={isThisGame ? colors.accent : undefined} dimColor={!isThisGame}>
                {glyphs.block.repeat(barLength(wins, most, width - labelWidth - 10))}
              </Text>
              {wins > 0 ? ` ${formatCount(wins)}` : <Text dimColor>{glyphs.dot}</Text>}
              {isThisGame && ` ${glyphs.pointerBack}`}
            </Line>
          );
        })}
      </Box>
    </>
  );
}

/** If there would be more than `most` bars, neighbours share one. */
function barsOf(
  spread: number[],
  most: number,
): {label: string; first: number; last: number; wins: number}[] {
  const used = Math.max(Math.min(spread.length, most, 12), spread.findLastIndex((wins) => wins > 0) + 1);
  const step = Math.ceil(used / most);
  return range(0, Math.ceil(used / step) - 1).map((index) => {
    const [first, last] = [index * step + 1, Math.min(index * step + step, used)];
    const wins = spread.slice(first - 1, last).reduce((sum, each) => sum + each);
    return {label: first === last ? `${first}` : `${first}-${last}`, first, last, wins};
  });
}
