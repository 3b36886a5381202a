import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {TurnFigures} from '../../coach/turn.js';
import type {Code} from '../../engine/code.js';
import type {Score} from '../../engine/score.js';
import {formatCount} from '../../i18n/numbers.js';
import type {Group} from '../../solver/groups.js';
import type {Paragraph} from '../../text/format.js';
import {barLength} from '../../text/glyphs.js';
import {Line} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';
import {heightOf} from '../layout/paginate.js';
import type {Size} from '../layout/rect.js';

/** The score, the mark and the gaps, in cells. */
const besideBar = 9;

/** How the played guess and the best one split the numbers left, on one scale. */
export function Bars({turn: {guess, score, best, groups}}: {turn: TurnFigures}): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {width, height} = useRegion();
  const key: Paragraph[] = [{text: t.review.barKey(glyphs.pointerBack), tone: 'dim'}];
  const keyHeight = heightOf(key, width);
  const scale = {
    most: Math.max(groups.played[0].size, groups.best[0].size),
    size: {width: width >> 1, height: height - keyHeight},
  };
  return (
    <>
      <Box height={scale.size.height} flexShrink={0}>
        <GroupBars label={t.review.played} guess={guess} groups={groups.played} got={score} {...scale} />
        {best !== guess && (
          <GroupBars
            label={t.columns.best}
            guess={best}
            groups={groups.best}
            color={colors.accent}
            {...scale}
          />
        )}
      </Box>
      <Message paragraphs={key} size={{width, height: keyHeight}} />
    </>
  );
}

type GroupBarsProps = Readonly<{
  label: string;
  guess: Code;
  groups: Group[];
  got?: Score;
  color?: string;
  most: number;
  size: Size;
}>;

/** A bar for each score that the guess can get. The one that it `got` is always shown. */
function GroupBars({
  label,
  guess,
  groups,
  got,
  color,
  most,
  size: {width, height},
}: GroupBarsProps): ReactNode {
  const {t, strong, glyphs} = useTheme();
  const shown = groups.slice(0, groups.length >= height ? height - 2 : undefined);
  const own = groups.find(({score}) => score === got);
  if (own && !shown.includes(own)) shown[shown.length - 1] = own;
  const longest = Math.max(1, width - formatCount(most).length - besideBar - (width > 20 ? 2 : 0));
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Line>
        <Text dimColor>{`${label} `}</Text>
        <Text {...strong(color)} inverse>{` ${guess} `}</Text>
      </Line>
      {shown.map((group) => (
        <Line key={group.score} bold={group === own}>
          <Text
            dimColor={group !== own}
          >{`${group.score} ${glyphs.block.repeat(barLength(group.size, most, longest))}`}</Text>
          {` ${formatCount(group.size)}${group === own ? ` ${glyphs.pointerBack}` : ''}`}
        </Line>
      ))}
      {shown.length < groups.length && (
        <Line dimColor>{t.review.smallerGroups(groups.length - shown.length)}</Line>
      )}
    </Box>
  );
}
