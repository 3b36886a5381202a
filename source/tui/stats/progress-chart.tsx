import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Messages} from '../../i18n/en/index.js';
import {isGraded, progressOf} from '../../match/progress.js';
import type {State} from '../../state/state.js';
import type {Paragraph} from '../../text/format.js';
import {costChart, progressParagraphs} from '../../text/progress.js';
import {Line} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';

/** Nothing until the costs are there. */
export function progressMessage({statistics, costs}: State, t: Messages): Paragraph[] {
  const isReady = statistics && statistics.played > 0 && isGraded(statistics.history, costs);
  return isReady ? progressParagraphs(progressOf(statistics.history, costs), t) : [];
}

/** The costs of the latest games as a chart, and what they say: beside it in a wide region, and otherwise below. */
export function ProgressView({state}: {state: State}): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {width, height} = useRegion();
  const {statistics, costs} = state;
  const paragraphs = progressMessage(state, t);
  const progress = statistics && paragraphs.length > 0 && progressOf(statistics.history, costs);
  if (!progress) return <Message paragraphs={paragraphs} />;

  const isWide = width >= 72;
  const chartWidth = isWide ? Math.max(38, 2 * progress.games.length + 4) : width;
  const text = isWide ? {width: width - chartWidth, height} : {width, height: 5};
  const chart = costChart(progress.games, Math.min(9, height - 1 - (isWide ? 0 : text.height + 1)), glyphs);
  return (
    <Box flexDirection={isWide ? 'row' : 'column'} rowGap={1}>
      <Box flexDirection="column" width={chartWidth} flexShrink={0}>
        <Line dimColor>{t.progress.chart}</Line>
        {chart.map((line, index) => (
          <Line key={index}>
            <Text dimColor>{line.slice(0, -1)}</Text>
            <Text color={colors.accent}>{line.at(-1)}</Text>
          </Line>
        ))}
      </Box>
      <Message paragraphs={paragraphs} size={text} />
    </Box>
  );
}
