import {Text} from 'ink';
import type {ReactNode} from 'react';
import type {Day} from '../../match/calendar.js';
import type {Daily, DailyResult} from '../../match/daily.js';
import {padEnd} from '../../text/columns.js';
import {dailyStatus} from '../../text/daily.js';
import {Line} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';

type DailyWeekProps = Readonly<{daily: Daily; week: readonly DailyResult[]; chosen: Day}>;

/** How each daily of the chosen week went, and the streak. */
export function DailyWeek({daily, week, chosen}: DailyWeekProps): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {width, height} = useRegion();
  const marks = {won: glyphs.signs.found, late: glyphs.late, lost: glyphs.cross};
  const key = week.some(({result}) => result === 'late') ? `${glyphs.late} ${t.daily.late}` : '';
  return (
    <>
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
        paragraphs={[{text: dailyStatus(daily, t)}, {text: key, tone: 'dim'}]}
        size={{width, height: height - 2}}
      />
    </>
  );
}
