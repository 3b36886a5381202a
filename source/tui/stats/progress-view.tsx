import type {ReactNode} from 'react';
import type {Messages} from '../../i18n/en/index.js';
import {isGraded, progressOf, recentGames} from '../../match/progress.js';
import type {State} from '../../state/state.js';
import {tabulate} from '../../text/columns.js';
import type {Paragraph} from '../../text/format.js';
import {progressParagraphs} from '../../text/progress.js';
import {Line, Lines} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';
import {useWait} from '../hooks/use-wait.js';

/** Nothing until the costs are there. */
export function progressMessage({statistics, costs}: State, t: Messages): Paragraph[] {
  const isReady = statistics && statistics.played > 0 && isGraded(statistics.history, costs);
  return isReady ? progressParagraphs(progressOf(statistics.history, costs), t) : [];
}

/** Each tip and how often it slipped, and what to work on. */
export function ProgressView({state}: {state: State}): ReactNode {
  const {t} = useTheme();
  const {width, height} = useRegion();
  const {statistics, costs} = state;
  const paragraphs = progressMessage(state, t);
  const isGrading = statistics !== undefined && paragraphs.length === 0;
  const wait = useWait(isGrading ? 'grade' : undefined, t.stats.grading);
  const progress = statistics && !isGrading && progressOf(statistics.history, costs);
  if (!progress) return <Message paragraphs={isGrading ? [{text: wait, tone: 'dim'}] : paragraphs} />;

  const latest = Math.min(recentGames, progress.games.length);
  const earlier = progress.games.length - latest;
  const [heading, ...lines] = tabulate(
    [
      [t.progress.slips, t.progress.now, progress.earlierCost === null ? '' : t.progress.earlier],
      ...progress.tips.map(({tip, games, earlierGames}) => [
        t.tips[tip].name,
        `${games}/${latest}`,
        earlierGames === null ? '' : `${earlierGames}/${earlier}`,
      ]),
    ],
    'lrr',
  );
  const air = height > 9 ? 1 : 0;
  return (
    <>
      <Line dimColor>{heading}</Line>
      <Lines lines={air ? [...lines, ''] : lines} />
      <Message paragraphs={paragraphs} size={{width, height: height - 4 - air}} />
    </>
  );
}
