import type {ReactNode} from 'react';
import type {Tally} from '../../match/statistics.js';
import type {ScreenNamed} from '../../state/selectors.js';
import {overviewLines, spreadLines, tallySummary, tallyTitle} from '../../text/statistics.js';
import {Pages, paragraph} from '../components/pages.js';
import {ChartLine, Line} from '../components/parts.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';

/** A page for each kind of game. */
export function StatsScreen({screen: {statistics, page}}: {screen: ScreenNamed<'stats'>}): ReactNode {
  const view = useTheme();
  const {t, glyphs, compact} = view;
  const lines = statistics ? overviewLines(statistics, t, glyphs) : [t.thinking];
  const overview = lines.flatMap((line) => paragraph(line, view));
  const tallies = statistics?.groups.map((tally) => tallyRows(tally, view)) ?? [];
  const together = tallies.map((rows) => [...overview, <Line key="gap" />, ...rows]);
  return (
    <Pages
      title={t.stats.title}
      page={page}
      sections={compact || tallies.length === 0 ? [overview, ...tallies] : together}
    />
  );
}

function tallyRows(tally: Tally, view: Theme): ReactNode[] {
  const {t, glyphs, compact, bodyWidth, bodyHeight} = view;
  const heading = [
    ...paragraph(tallyTitle(tally, t, glyphs), view, {bold: true}),
    ...paragraph(tallySummary(tally, t, glyphs), view),
    ...(compact ? [] : [<Line key="gap" />, ...paragraph(t.stats.spread, view, {dimColor: true})]),
  ];
  const height = bodyHeight - heading.length - (compact ? 0 : 5);
  const bars = spreadLines(tally, glyphs, Math.min(40, bodyWidth - 14), height).map((bar) => (
    <ChartLine key={bar} text={bar} isAccented />
  ));
  return [...heading, ...bars];
}
