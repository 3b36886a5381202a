import {type ReactNode, useEffect} from 'react';
import type {Match} from '../../match/match.js';
import {areGraded, progressGames} from '../../match/progress.js';
import type {State} from '../../state/state.js';
import type {Paragraph} from '../../text/format.js';
import {progressText} from '../../text/progress.js';
import {Message} from '../components/message.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {useWait} from '../hooks/use-wait.js';

/** For the `chosen` game's kind. It asks for the costs that it needs, and has nothing to say until they are there. */
export function useProgress({fetched: {statistics, costs}}: State, chosen?: Match): Paragraph[] {
  const {t} = useTheme();
  const {dispatch} = useControls();
  useEffect(() => {
    if (statistics) dispatch({type: 'grade', matches: progressGames(statistics.history, chosen)});
  }, [statistics, chosen, dispatch]);
  const isReady = statistics?.played && areGraded(progressGames(statistics.history, chosen), costs);
  return isReady ? progressText(statistics, costs, t, chosen) : [];
}

/** An ending begins with the player's `standing`, and leaves the distance from perfect play to the statistics. */
export function ProgressView({
  state,
  chosen,
  standing,
}: {
  state: State;
  chosen?: Match;
  standing?: string;
}): ReactNode {
  const {t} = useTheme();
  const progress = useProgress(state, chosen);
  const isGrading = state.fetched.statistics !== undefined && progress.length === 0;
  const wait = useWait(isGrading ? 'grade' : undefined, t.stats.grading);
  const said = progress.slice(0, standing === undefined ? undefined : -1);
  return (
    <Message
      paragraphs={[{text: standing ?? '', tone: 'strong'}, ...said, {text: wait, tone: 'dim', isApart: true}]}
    />
  );
}
