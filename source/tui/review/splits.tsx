import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {ReviewedTurn} from '../../coach/turn.js';
import type {Rows} from '../../engine/clues.js';
import {formatCount} from '../../i18n/numbers.js';
import {padEnd, wrapText} from '../../text/columns.js';
import {barLength} from '../../text/glyphs.js';
import {type SplitGroup, splitsOf} from '../../text/splits.js';
import {Line} from '../components/line.js';
import {useRegion} from '../components/region.js';
import {ScoreText} from '../components/score.js';
import {useTheme} from '../hooks/use-theme.js';

// How guesses split the numbers left, by score.

/** In cells: the score and the gap after it, and the gap before the next guess. */
const widths = {score: 6, gap: 2};

type SplitsProps = Readonly<{turn: ReviewedTurn; rows: Rows; height?: number}>;

/** Side by side. The groups are their numbers where all of those have room, and otherwise bars on one scale. */
export function Splits({turn, rows, ...props}: SplitsProps): ReactNode {
  const splits = splitsOf(turn, rows);
  const {t, colors, strong, glyphs} = useTheme();
  const region = useRegion();
  const [width, height] = [region.width >> 1, props.height ?? region.height];
  const room = width - widths.score - widths.gap;
  const most = Math.max(...splits.map(({groups}) => groups[0].size));
  const numbersOf = ({numbers = []}: SplitGroup): string[] => wrapText(numbers.join(' '), room);
  const barOf = ({size}: SplitGroup): string[] => [
    `${glyphs.block.repeat(barLength(size, most, room - formatCount(most).length - 3))} ${formatCount(size)}`,
  ];
  const tallest = Math.max(...splits.map(({groups}) => groups.flatMap(numbersOf).length));
  const listsNumbers = splits[0].groups[0].numbers && tallest < height;
  const air = 1 + tallest < height ? 1 : 0;

  return (
    <Box height={height} flexShrink={0}>
      {splits.map(({guess, groups}, index) => {
        const own = groups.find(({score}) => index === 0 && score === turn.figures.score);
        const shown = groups.slice(0, groups.length >= height ? height - 2 : undefined);
        if (own && !shown.includes(own)) shown[shown.length - 1] = own;
        return (
          <Box key={guess} flexDirection="column" width={width} flexShrink={0}>
            <Line>
              <Text dimColor>
                {padEnd(`${index === 0 ? t.review.played : t.review.better} `, widths.score)}
              </Text>
              <Text {...strong(index === 0 ? undefined : colors.accent)} inverse>{` ${guess} `}</Text>
            </Line>
            <Box height={air} />
            {shown.flatMap((group) =>
              (listsNumbers ? numbersOf : barOf)(group).map((text, line) => (
                <Line key={group.score + line}>
                  {line === 0 ? <ScoreText score={group.score} /> : '    '}
                  <Text bold={group === own} dimColor={!listsNumbers && group !== own}>{`  ${text}`}</Text>
                  {!listsNumbers && group === own && ` ${glyphs.pointerBack}`}
                </Line>
              )),
            )}
            {shown.length < groups.length && (
              <Line dimColor>{t.review.smallerGroups(groups.length - shown.length)}</Line>
            )}
          </Box>
        );
      })}
    </Box>
  );
}
