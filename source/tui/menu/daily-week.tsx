import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Day} from '../../match/calendar.js';
import type {Daily, DailyResult} from '../../match/daily.js';
import {padEnd} from '../../text/columns.js';
import {dailyStatus} from '../../text/daily.js';
import {largeLines} from '../../text/glyphs.js';
import {Line, Lines} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';

/** The streak, and how each daily of the chosen week went. */
export function DailyWeek({
  daily,
  week,
  chosen,
}: {
  daily: Daily;
  week: readonly DailyResult[];
  chosen: Day;
}): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {width, height} = useRegion();
  const large = width >= 56 && daily.streak > 0 ? largeLines(`${daily.streak}`, glyphs) : undefined;
  const indent = large ? large[0].length + 2 : 0;
  const marks = {won: glyphs.signs.found, late: glyphs.late, lost: glyphs.cross};
  const hasLate = week.some(({result}) => result === 'late');
  return (
    <Box>
      <Box flexDirection="column" width={indent} flexShrink={0}>
        {large && <Lines lines={large} color={colors.a} />}
      </Box>
      <Box flexDirection="column" width={width - indent}>
        <Line>
          {week.map(({day}) => (
            <Text key={day} dimColor={day !== chosen}>
              {padEnd(t.menu.weekdays[new Date(day).getUTCDay()], 4)}
            </Text>
          ))}
        </Line>
        <Line>
          {week.map(({day, result}) => (
            <Text key={day} color={result === 'won' ? colors.a : undefined} dimColor={!result}>
              {padEnd(result ? marks[result] : glyphs.dot, 4)}
            </Text>
          ))}
        </Line>
        <Message
          paragraphs={[
            {text: dailyStatus(daily, t)},
            {text: hasLate ? `${glyphs.late} ${t.daily.late}` : '', tone: 'dim'},
          ]}
          size={{width: width - indent, height: height - 2}}
        />
      </Box>
    </Box>
  );
}
