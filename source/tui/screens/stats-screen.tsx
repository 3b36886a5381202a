import {Text} from 'ink';
import type {ReactNode} from 'react';
import {formatCount} from '../../i18n/numbers.js';
import {kindOfMatch} from '../../match/statistics.js';
import type {State} from '../../state/state.js';
import {shorten} from '../../text/columns.js';
import {gameLines, kindName, overviewLines} from '../../text/statistics.js';
import {Chart} from '../components/chart.js';
import {List} from '../components/list.js';
import {Message} from '../components/message.js';
import {Pane} from '../components/pane.js';
import {Region, useLayout} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {smallest} from '../layout/index.js';

/** The summary, every past game, and the chart of the chosen game's kind. */
export function StatsScreen({state, row}: {state: State; row: number}): ReactNode {
  const {t, glyphs} = useTheme();
  const {dispatch, run} = useControls();
  const {statistics} = state;
  const history = statistics?.history ?? [];
  const chosen = history.at(row - 1);
  const overview = statistics ? overviewLines(statistics, t, glyphs) : [t.thinking];
  const {width, height} = useLayout().regions.body ?? smallest;

  function open(clicked: number): void {
    dispatch({type: 'select', row: clicked});
    run('openGame');
  }

  return (
    <>
      <Pane
        name="main"
        title={t.stats.title}
        asides={chosen ? [`${formatCount(row)}/${formatCount(history.length)}`] : []}
      />
      <Region name="message">
        <Message
          paragraphs={overview.map((text, index) => ({text, tone: index === 0 ? 'strong' : 'plain'}))}
        />
      </Region>
      <Region name="body">
        <List
          count={history.length}
          selected={row}
          height={height}
          rowsOf={(first, last) =>
            gameLines(history.slice(first - 1, last), first, t, glyphs).map((line, index) => (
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
