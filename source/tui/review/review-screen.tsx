import type {ReactNode} from 'react';
import {positionOf, revealedSecret} from '../../engine/game.js';
import {lookedBackOn, type ScreenNamed} from '../../state/context.js';
import {shownReview} from '../../state/shown-review.js';
import type {State} from '../../state/state.js';
import {reviewTitle} from '../../text/review.js';
import {tagsOf} from '../../text/tags.js';
import {Message} from '../components/message.js';
import {Pane, shortenings} from '../components/pane.js';
import {Region} from '../components/region.js';
import {useIsThinking} from '../hooks/use-is-thinking.js';
import {useTheme} from '../hooks/use-theme.js';
import {reviewSummary} from '../play/message-text.js';
import {TurnDetail} from './turn-detail.js';
import {TurnTable} from './turn-table.js';

type ReviewProps = Readonly<{state: State; screen: ScreenNamed<'review'>}>;

export function ReviewScreen({state, screen: {row, showsFigures = false}}: ReviewProps): ReactNode {
  const {t, glyphs} = useTheme();
  const isThinking = useIsThinking(state);
  const review = shownReview(state);
  const {match, board: reviewed} = lookedBackOn(state);
  const turn = review?.turns.at(row - 1);
  return (
    <>
      <Pane name="main" title={reviewTitle(reviewed, t)} asides={shortenings(tagsOf(match, t), glyphs)} />
      <Region name="message">
        <Message
          paragraphs={review ? reviewSummary(state, review, t) : [{text: isThinking ? t.thinking : ''}]}
          page={state.messagePage}
        />
      </Region>
      <Region name="body">
        {review && turn && (
          <TurnTable
            review={review}
            showsFigures={showsFigures}
            row={row}
            secret={revealedSecret(match.game, reviewed)}
          />
        )}
      </Region>
      <Pane name="detail" title={turn && t.review.split(turn.row, turn.before)} />
      <Region name="detail">
        {turn && (
          <TurnDetail rows={positionOf(match.game, reviewed)} turn={turn} showsFigures={showsFigures} />
        )}
      </Region>
    </>
  );
}
