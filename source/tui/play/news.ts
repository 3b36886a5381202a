import {mainBoard} from '../../engine/game.js';
import {isScoredByHand} from '../../engine/modes.js';
import type {GameEvent} from '../../state/events.js';
import type {State} from '../../state/state.js';
import type {HintEvent} from '../../text/hints.js';

export function isHint(event: GameEvent): event is HintEvent {
  return event.type === 'deduced' || event.type === 'advised' || event.type === 'suggested';
}

/** What has happened since the player last acted: for the message under the board, and for "What you know" beside it. */
export function placeNews(state: State, hasSidePane: boolean): {below: GameEvent[]; beside: GameEvent[]} {
  const isOld = isResumed(state) || isScoredByHand(mainBoard(state.match.game));
  function placeOf(event: GameEvent): 'below' | 'beside' | undefined {
    if (event.type === 'warning') return undefined;
    // The side pane has every row already.
    if (event.type === 'scored') return isOld || hasSidePane ? undefined : 'below';
    return hasSidePane && (isHint(event) || event.type === 'verdict') ? 'beside' : 'below';
  }
  return {
    below: state.events.filter((event) => placeOf(event) === 'below'),
    beside: state.events.filter((event) => placeOf(event) === 'beside'),
  };
}

export function isResumed({events}: State): boolean {
  return events.some((event) => event.type === 'start' && event.resumed);
}
