import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {isMistake} from '../../coach/verdict.js';
import type {Code} from '../../engine/code.js';
import type {Score} from '../../engine/score.js';
import {formatCount} from '../../i18n/numbers.js';
import type {Group} from '../../solver/groups.js';
import type {ShownTurn} from '../../state/shown-review.js';
import type {Paragraph} from '../../text/format.js';
import {barLength, largeLines} from '../../text/glyphs.js';
import {Line} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';
import {heightOf} from '../layout/paginate.js';
import type {Size} from '../layout/rect.js';

type TurnDetailProps = Readonly<{turn?: ShownTurn; words: Paragraph[]; page: number}>;

/** One guess of the two. `got` is its score against the secret. */
type Side = Readonly<{
  guess: Code;
  label: string;
  canWin: boolean;
  groups: Group[];
  got?: Score;
  color?: string;
  barColor?: string;
}>;

/** The score, the mark and the gaps, in cells. */
const besideBar = 9;
/** Fourteen scores under large digits. */
const tallestBars = 18;

/** How the played guess and the better one split the numbers left, on one scale, over what that means. */
export function TurnDetail({turn, words, page}: TurnDetailProps): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {width, height} = useRegion();
  const narrowest = 2 * (formatCount(turn?.before ?? 0).length + besideBar + 1);
  if (!turn || height - heightOf(words, width) < 5 || width < narrowest)
    return <Message paragraphs={words} page={page} />;

  const {guess, score, probe, groups, better, instead, isWin, verdict} = turn;
  const sides: Side[] = [
    {
      guess,
      label: t.review.played,
      canWin: !probe,
      groups: groups.played,
      got: score,
      barColor: isMistake(verdict) && !isWin ? colors.bad : undefined,
    },
  ];
  if (better && !isWin)
    sides.push({
      ...better,
      label: t.columns.better,
      canWin: !better.isTest,
      got: instead?.score,
      color: colors.accent,
    });

  const key: Paragraph = {text: t.review.barKey(glyphs.pointerBack), tone: 'dim'};
  const text = height - heightOf([...words, key], width) >= 8 ? [...words, key] : words;
  const size = {width: width >> 1, height: Math.min(tallestBars, height - heightOf(text, width) - 1)};
  const most = Math.max(...sides.map((side) => side.groups[0].size));
  return (
    <>
      <Box height={size.height} marginBottom={1} flexShrink={0}>
        {sides.map((side) => (
          <GroupBars key={side.label} side={side} most={most} size={size} />
        ))}
      </Box>
      <Message paragraphs={text} size={{width, height: heightOf(text, width)}} />
    </>
  );
}

/** A bar for each score that the guess can get. The one that it got is always shown. */
function GroupBars({side, most, size: {width, height}}: {side: Side; most: number; size: Size}): ReactNode {
  const {t, strong, glyphs} = useTheme();
  const {guess, label, canWin, groups, got, color, barColor = color} = side;
  const chance = canWin ? t.review.canWin : t.review.cannotWin;
  const large = largeLines(guess, glyphs);
  const isLarge = height >= 13 && width > large[0].length + 12;
  const room = height - (isLarge ? 4 : 1);
  const shown = groups.slice(0, groups.length > room ? room - 1 : undefined);
  const own = groups.find(({score}) => score === got);
  if (own && !shown.includes(own)) shown[shown.length - 1] = own;
  const longest = Math.max(1, width - formatCount(most).length - besideBar - (width > 20 ? 2 : 0));

  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      {isLarge ? (
        [...large, ''].map((line, index) => (
          <Line key={index}>
            <Text color={color}>{line}</Text>{' '}
            <Text bold={index === 0} dimColor={index > 0}>
              {[label, chance, t.review.scores(groups.length)][index]}
            </Text>
          </Line>
        ))
      ) : (
        <Line>
          {stringWidth(label) + guess.length + 4 <= width && <Text dimColor>{`${label} `}</Text>}
          <Text {...strong(color)} inverse>{` ${guess} `}</Text>
        </Line>
      )}
      {shown.map((group) => (
        <Line key={group.score} {...(group === own ? strong(barColor) : {})}>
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
