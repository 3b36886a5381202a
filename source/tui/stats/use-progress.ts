import {useEffect} from 'react';
import type {Match} from '../../match/match.js';
import {areGraded, progressGames} from '../../match/progress.js';
import type {State} from '../../state/state.js';
import type {Paragraph} from '../../text/format.js';
import {progressText} from '../../text/progress.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {useWait} from '../hooks/use-wait.js';

/** For the `chosen` game's kind. It asks for the costs that it needs, and says so while they are worked out. */
export function useProgress({fetched: {statistics, costs}}: State, chosen?: Match): Paragraph[] {
  const {t} = useTheme();
  const {dispatch} = useControls();
  useEffect(() => {
    if (statistics) dispatch({type: 'grade', matches: progressGames(statistics.history, chosen)});
  }, [statistics, chosen, dispatch]);
  const isReady = statistics && areGraded(progressGames(statistics.history, chosen), costs);
  const wait = useWait(statistics && !isReady ? 'grade' : undefined, t.stats.grading);
  return isReady && statistics.played > 0
    ? progressText(statistics, costs, t, chosen)
    : [{text: wait, tone: 'dim'}];
}
