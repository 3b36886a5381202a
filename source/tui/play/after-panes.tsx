import type {ComponentProps, ReactNode} from 'react';
import {isPuzzle, mainBoard, positionOf} from '../../engine/game.js';
import {isBetweenPeople} from '../../engine/modes.js';
import {countsInStatistics} from '../../match/match.js';
import {hasProgressIn} from '../../match/progress.js';
import {kindOfMatch} from '../../match/statistics.js';
import type {CommandName} from '../../state/commands.js';
import {keyCommands} from '../../state/context.js';
import {reviewOf} from '../../state/shown-review.js';
import type {State} from '../../state/state.js';
import {turnText} from '../../text/coaching.js';
import type {Paragraph} from '../../text/format.js';
import {reviewTitle} from '../../text/review.js';
import {kindName} from '../../text/statistics.js';
import {Entries, Message, pageOf} from '../components/message.js';
import {Pane} from '../components/pane.js';
import {Region} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {ProgressView} from '../stats/progress-chart.js';
import {Chart} from '../stats/wins-chart.js';
import {lessonMessage} from './message-text.js';

/** After the game, the panes beside the board hold its lesson and the player's progress, or its turns in words if it does not count. */
export function AfterPanes({state}: {state: State}): ReactNode {
  const {t, glyphs} = useTheme();
  const {run} = useControls();
  const {match, statistics} = state;
  const board = mainBoard(match.game);
  const review = reviewOf(state, board);
  const isCounted = countsInStatistics(match);
  const hasProgress = statistics && hasProgressIn(statistics.history);
  const turns = (review?.turns ?? []).map((turn): Paragraph[] => [
    {
      text: turnText(turn, positionOf(match.game), t),
      tone: turn.row === review?.lesson?.row ? 'plain' : 'dim',
    },
  ]);
  const keyFor = (name: CommandName): Pick<ComponentProps<typeof Pane>, 'asides' | 'onAsideClick'> => ({
    asides: keyCommands(state).flatMap(({keys, ...command}) =>
      command.name === name ? `${keys[0]} ${t.commands[name][0]}` : [],
    ),
    onAsideClick: () => run(name),
  });
  return (
    <>
      <Pane
        name="upper"
        title={
          isPuzzle(match.game)
            ? t.puzzle.solution
            : isBetweenPeople(board)
              ? reviewTitle(board, t)
              : t.board.lesson
        }
        {...keyFor('review')}
      />
      <Region name="upper">
        <Message paragraphs={lessonMessage(state, t)} />
      </Region>
      {isCounted ? (
        <Pane
          name="lower"
          title={hasProgress ? t.progress.title : kindName(kindOfMatch(match), t, glyphs)}
          {...keyFor('stats')}
        />
      ) : (
        <Pane name="lower" title={t.board.turns} />
      )}
      <Region name="lower">
        {isCounted ? (
          statistics &&
          (hasProgress ? <ProgressView state={state} /> : <Chart statistics={statistics} match={match} />)
        ) : (
          <Entries entries={turns} page={pageOf(state)} />
        )}
      </Region>
    </>
  );
}
