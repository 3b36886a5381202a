import {useEffect, useState} from 'react';
import {isPuzzle, reviewedBoards, turnsTaken} from '../../engine/game.js';
import type {State} from '../../state/state.js';
import {useTheme} from './use-theme.js';

/** In milliseconds. A reply that comes sooner than `noticeable` needs no sign that it is coming. */
const waits = {noticeable: 150, second: 1000};

/** What to say while `reason` lasts: nothing at first, then `text`, and then the seconds too, to show that it is alive. */
export function useWait(reason: number | string | undefined, text: string): string {
  const {t} = useTheme();
  const [wait, setWait] = useState<{reason: unknown; seconds: number}>();
  useEffect(() => {
    if (reason === undefined) return undefined;
    let seconds = 0;
    const first = setTimeout(() => setWait({reason, seconds}), waits.noticeable);
    const later = setInterval(() => setWait({reason, seconds: ++seconds}), waits.second);
    return () => {
      clearTimeout(first);
      clearInterval(later);
    };
  }, [reason]);
  if (!wait || wait.reason !== reason) return '';
  return wait.seconds > 0 ? `${text} ${t.seconds(wait.seconds)}` : text;
}

/** The same for the solver, with how far a review has come. */
export function useSolverWait({pendingRequest: {waiting, requestId}, fetched: {analysis}}: State): string {
  const {t} = useTheme();
  const game = waiting === 'review' ? analysis?.match.game : undefined;
  const turns =
    game && !isPuzzle(game)
      ? reviewedBoards(game).reduce((sum, board) => sum + turnsTaken(game, board), 0)
      : 0;
  const reviewing = turns > 0 && t.reviewing(Math.min(turns, (analysis?.graded?.length ?? 0) + 1), turns);
  return useWait(waiting && requestId, reviewing || (waiting === 'puzzle' ? t.puzzle.setting : t.thinking));
}
