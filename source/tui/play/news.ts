import {mainBoard, rivalBoard} from '../../engine/game.js';
import {isScoredByHand} from '../../engine/modes.js';
import {contextOf, phaseOf} from '../../state/context.js';
import type {GameEvent} from '../../state/events.js';
import {isOnStep, takesBox} from '../../state/hint-in-hand.js';
import type {State} from '../../state/state.js';
import type {HintEvent} from '../../text/hints.js';

export function isHint(event: GameEvent): event is HintEvent {
  return event.type === 'deduced' || event.type === 'advised' || event.type === 'suggested';
}

/** What has happened since the player last acted, less what the board or "What you know" beside it shows. */
export function newsBelow(state: State, hasSidePane: boolean): GameEvent[] {
  const {game} = state.match;
  const isResumed = state.ui.events.some((event) => event.type === 'start' && event.resumed);
  const isOld = isResumed || isScoredByHand(mainBoard(game));
  return state.ui.events.filter((event) => {
    // A build is read a step at a time.
    if (event.type === 'warning' || (event.type === 'advised' && takesBox(event))) return false;
    // A score is on the board already. It is put into words for a newcomer, and in a race to say whose it was.
    if (event.type === 'scored')
      return !isOld && !hasSidePane && (rivalBoard(game) || state.visit.isNewcomer);
    return !hasSidePane || !(isHint(event) || event.type === 'verdict');
  });
}

/** A hint that has just come, and is said all at once. */
export function shortHint({ui: {events, hint}}: State): HintEvent | undefined {
  return hint === undefined
    ? events
        .filter(isHint)
        .find((event) => event.type === 'deduced' || (event.type === 'advised' && !takesBox(event)))
    : undefined;
}

/** Whether a long hint is in hand, and nothing else has to be said. */
export function isReadingHint(state: State): boolean {
  return isOnStep(state) && contextOf(state) === phaseOf(state) && state.ui.events.every(isHint);
}
