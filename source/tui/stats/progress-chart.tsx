import type {ReactNode} from 'react';
import type {Messages} from '../../i18n/en/index.js';
import {isGraded, progressOf} from '../../match/progress.js';
import type {State} from '../../state/state.js';
import {tabulate} from '../../text/columns.js';
import type {Paragraph} from '../../text/format.js';
import {progressParagraphs, tipCells} from '../../text/progress.js';
import {Lines} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';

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
  const progress = statistics && paragraphs.length > 0 && progressOf(statistics.history, costs);
  if (!progress) return <Message paragraphs={paragraphs} />;
  return (
    <>
      <Lines lines={[t.progress.slips, ...tabulate(tipCells(progress, t), 'lll')]} />
      <Message paragraphs={paragraphs} size={{width, height: height - 4}} />
    </>
  );
}
