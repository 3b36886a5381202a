import {Text} from 'ink';
import {type ReactNode, useEffect} from 'react';
import {formatCount} from '../../i18n/numbers.js';
import {kindOfMatch} from '../../match/statistics.js';
import type {State} from '../../state/state.js';
import {shorten} from '../../text/columns.js';
import type {Paragraph} from '../../text/format.js';
import {gameLines, kindName, overviewLines, progressKind} from '../../text/statistics.js';
import {List} from '../components/list.js';
import {Message, pageOf} from '../components/message.js';
import {Pane} from '../components/pane.js';
import {Region, useLayout} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {smallest} from '../layout/index.js';
import {ProgressView, progressMessage} from './progress-chart.js';
import {Chart} from './wins-chart.js';

/** The player's progress, the summary, every past game, and the chart of the chosen game's kind. */
export function StatsScreen({state, row}: {state: State; row: number}): ReactNode {
  const {t, glyphs} = useTheme();
  const {dispatch, run} = useControls();
  const {statistics} = state;
  const history = statistics?.history ?? [];
  const chosen = history.at(row - 1);
  const place = chosen ? [`${formatCount(row)}/${formatCount(history.length)}`] : [];
  const overview = statistics ? overviewLines(statistics, t, glyphs) : [t.thinking];
  const {regions} = useLayout();
  const {width, height} = regions.body ?? smallest;
  const paragraphs = [
    ...(regions.upper ? [] : progressMessage(state, t).filter(({tone}) => tone !== 'dim')),
    // Each has its own tone, so that they are never run together.
    ...overview.map((text, index): Paragraph => ({text, tone: (['strong', 'plain', 'dim'] as const)[index]})),
  ];

  useEffect(() => {
    // Only the games in sight are worth the solver's time.
    if (statistics)
      dispatch({type: 'grade', matches: statistics.history.slice(Math.max(0, row - height), row + height)});
  }, [statistics, row, height, dispatch]);

  function open(clicked: number): void {
    dispatch({type: 'select', row: clicked});
    run('openGame');
  }

  return (
    <>
      <Pane
        name="main"
        title={t.stats.title}
        asides={regions.upper && statistics ? [progressKind(statistics, t, glyphs)] : place}
      />
      <Region name="message">
        <Message paragraphs={paragraphs} page={pageOf(state)} />
      </Region>
      <Region name="upper">
        <ProgressView state={state} />
      </Region>
      <Pane name="desk" title={t.stats.history} asides={place} />
      <Region name="body">
        <List
          count={history.length}
          selected={row}
          height={height}
          rowsOf={(first, last) =>
            gameLines(history.slice(first - 1, last), first, state.costs, t, glyphs).map((line, index) => (
              <Text key={line} bold={first + index === row}>
                {shorten(line, width - 2, glyphs.more)}
              </Text>
            ))
          }
          onClick={open}
        />
      </Region>
      <Pane name="detail" title={chosen && kindName(kindOfMatch(chosen), t, glyphs)} />
      <Region name="detail">
        {statistics && chosen && <Chart statistics={statistics} match={chosen} />}
      </Region>
    </>
  );
}
