import type {ComponentProps, ReactNode} from 'react';
import {isPuzzle, mainBoard} from '../../engine/game.js';
import {isBetweenPeople} from '../../engine/modes.js';
import {fewestGames, progressGames} from '../../match/progress.js';
import type {CommandName} from '../../state/commands.js';
import {keyHint} from '../../state/context.js';
import type {State} from '../../state/state.js';
import {reviewTitle} from '../../text/review.js';
import {standingText} from '../../text/statistics.js';
import {Message} from '../components/message.js';
import {Pane} from '../components/pane.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {useProgress} from '../stats/use-progress.js';
import {WinsChart} from '../stats/wins-chart.js';
import {Lesson} from './lesson.js';

/** After the game, the panes beside the board hold its lesson and, if it counts, the player's progress. */
export function AfterPanes({state, wait}: {state: State; wait: string}): ReactNode {
  const {t} = useTheme();
  const {run} = useControls();
  const [{match}, {statistics}] = [state, state.fetched];
  const board = mainBoard(match.game);
  const standing = standingText(match, statistics, t);
  const hasProgress = statistics && progressGames(statistics.history).length >= fewestGames;

  const keyFor = (name: CommandName): Pick<ComponentProps<typeof Pane>, 'asides' | 'onAsideClick'> => ({
    asides: keyHint(state, name).map((key) => `${key} ${t.commands[name][0]}`),
    onAsideClick: () => run(name),
  });
  return (
    <>
      <Pane
        name="lesson"
        title={
          isPuzzle(match.game)
            ? t.puzzle.solution
            : isBetweenPeople(board)
              ? reviewTitle(board, t)
              : t.board.lesson
        }
        {...keyFor('review')}
      >
        {wait ? <Message paragraphs={[{text: wait}]} /> : <Lesson state={state} />}
      </Pane>
      <Pane name="progress" title={hasProgress ? t.progress.title : t.stats.chart} {...keyFor('stats')}>
        {hasProgress && <Progress state={state} standing={standing} />}
        {statistics && !hasProgress && (
          <WinsChart statistics={statistics} match={match} standing={standing} />
        )}
      </Pane>
    </>
  );
}

/** Its last sentence, the distance from perfect play, is left to the statistics. */
function Progress({state, standing}: {state: State; standing: string}): ReactNode {
  const progress = useProgress(state, state.match);
  return <Message paragraphs={[{text: standing, tone: 'strong'}, ...progress.slice(0, -1)]} />;
}
