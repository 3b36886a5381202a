import {Box, Text} from 'ink';
import {type ReactNode, useEffect} from 'react';
import stringWidth from 'string-width';
import {formatCount} from '../../i18n/numbers.js';
import {countsInStatistics} from '../../match/match.js';
import {kindOfMatch, type Statistics} from '../../match/statistics.js';
import type {State} from '../../state/state.js';
import {shorten, tabulate} from '../../text/columns.js';
import {dotted, type Paragraph} from '../../text/format.js';
import {largeLines} from '../../text/glyphs.js';
import {kindName} from '../../text/kinds.js';
import {gameCells, overviewLines} from '../../text/statistics.js';
import {Line, Lines} from '../components/line.js';
import {List} from '../components/list.js';
import {Message, pageOf} from '../components/message.js';
import {Pane} from '../components/pane.js';
import {Region, useLayout, useRegion} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {useWait} from '../hooks/use-wait.js';
import {smallest} from '../layout/index.js';
import {useProgress} from './use-progress.js';
import {WinsChart} from './wins-chart.js';

/** Three figures, the wins by guesses, the player's progress, and every past game and puzzle. */
export function StatsScreen({state, row}: {state: State; row: number}): ReactNode {
  const {t, glyphs} = useTheme();
  const {dispatch, run} = useControls();
  const {statistics} = state.fetched;
  const listed = statistics?.listed ?? [];
  // The chart and the progress are of the chosen game's kind, or over a puzzle of the latest game's.
  const chosen = listed.slice(row - 1, row).find(countsInStatistics) ?? statistics?.history.at(0);
  const kind = chosen && kindOfMatch(chosen);
  const {width, height} = useLayout().regions.body ?? smallest;
  const solved = statistics?.puzzles.reduce((sum, totals) => sum + totals.solved, 0) ?? 0;
  const aside = dotted(
    [solved > 0 && t.stats.figures.puzzles(solved), `${formatCount(row)}/${formatCount(listed.length)}`],
    t,
  );
  const counting = useWait(statistics ? undefined : 'count', t.stats.counting);
  const overview = statistics ? overviewLines(statistics, t) : [counting];
  const progress = useProgress(state, chosen);
  const paragraphs = [
    // Each has its own tone, so that they are never run together.
    ...overview.map((text, index): Paragraph => ({text, tone: (['strong', 'plain', 'dim'] as const)[index]})),
    ...progress,
  ];

  useEffect(() => {
    // Only the games in sight are worth the solver's time.
    if (statistics)
      dispatch({
        type: 'grade',
        matches: statistics.listed.slice(Math.max(0, row - height), row + height).filter(countsInStatistics),
      });
  }, [statistics, row, height, dispatch]);

  function open(clicked: number): void {
    dispatch({type: 'select', row: clicked});
    run('openGame');
  }

  return (
    <>
      <Pane name="main" title={t.stats.title} />
      <Region name="message">
        <Message paragraphs={paragraphs} page={pageOf(state)} />
      </Region>
      <Region name="headlines">{statistics && <Headlines statistics={statistics} />}</Region>
      <Pane name="wins" title={t.stats.chart} asides={kind ? [kindName(kind, t), t.modes[kind.mode]] : []}>
        {statistics && chosen && <WinsChart statistics={statistics} match={chosen} />}
      </Pane>
      <Pane name="progress" title={t.progress.title}>
        <Message paragraphs={progress} />
      </Pane>
      {listed.length > 0 && <Pane name="desk" title={t.stats.history} asides={[aside]} />}
      <Region name="body">
        {statistics && (
          <List
            count={listed.length}
            selected={row}
            height={height}
            rowsOf={(first, last) =>
              linesOf(
                gameCells(listed.slice(first - 1, last), statistics, state.fetched.costs, t),
                width,
              ).map((line, index) => (
                <Text key={index} bold={first + index === row}>
                  {shorten(line, width - 2, glyphs.more)}
                </Text>
              ))
            }
            onClick={open}
          />
        )}
      </Region>
    </>
  );
}

/** A narrow list does without the date and the cost. */
function linesOf(cells: string[][], width: number): string[] {
  return tabulate(
    width < 54 ? cells.map(([number, , result, , kind]) => [number, result, kind]) : cells,
    'rllll',
  );
}

function Headlines({statistics}: {statistics: Statistics}): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {width} = useRegion();
  const {played, won, assisted, streak, bestStreak, dailyStreak, bestDailyStreak} = statistics;
  const words = t.stats.figures;
  const figures: [figure: number, label: string, ...asides: string[]][] = [
    [played, words.played, words.won(won), assisted > 0 ? t.stats.assisted(assisted) : ''],
    [streak, words.streak, words.best(bestStreak)],
    [dailyStreak, words.dailyStreak, words.best(bestDailyStreak)],
  ];
  const needed = figures.map(
    ([figure, ...labels]) =>
      4 * `${figure}`.length + 4 + Math.max(...labels.map((label) => stringWidth(label))),
  );
  const spare = width - needed.reduce((sum, each) => sum + each);
  return (
    <Box columnGap={3 + Math.max(0, Math.floor(spare / figures.length))}>
      {figures.map(([figure, label, ...asides]) => (
        <Box key={label} columnGap={1} flexShrink={0}>
          <Box flexDirection="column">
            <Lines
              lines={spare >= 0 ? largeLines(`${figure}`, glyphs) : [formatCount(figure)]}
              color={colors.accent}
            />
          </Box>
          <Box flexDirection="column">
            <Line bold>{label}</Line>
            <Lines lines={asides} dimColor />
          </Box>
        </Box>
      ))}
    </Box>
  );
}
