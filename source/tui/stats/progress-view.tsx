import type {ReactNode} from 'react';
import type {Messages} from '../../i18n/en/index.js';
import {isGraded} from '../../match/progress.js';
import type {State} from '../../state/state.js';
import type {Paragraph} from '../../text/format.js';
import {glyphsFor} from '../../text/glyphs.js';
import {progressText} from '../../text/progress.js';
import {Message} from '../components/message.js';
import {useTheme} from '../hooks/use-theme.js';
import {useWait} from '../hooks/use-wait.js';

/** Nothing until the costs are there. */
export function progressMessage({fetched: {statistics, costs}, settings}: State, t: Messages): Paragraph[] {
  const isReady = statistics && statistics.played > 0 && isGraded(statistics.history, costs);
  return isReady ? progressText(statistics, costs, t, glyphsFor(settings)) : [];
}

export function ProgressView({state}: {state: State}): ReactNode {
  const {t} = useTheme();
  const paragraphs = progressMessage(state, t);
  const isGrading = state.fetched.statistics !== undefined && paragraphs.length === 0;
  const wait = useWait(isGrading ? 'grade' : undefined, t.stats.grading);
  return <Message paragraphs={isGrading ? [{text: wait, tone: 'dim'}] : paragraphs} />;
}
