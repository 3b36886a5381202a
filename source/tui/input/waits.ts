import type {GameRequestType} from '../../requests/requests.js';
import {contextOf} from '../../state/context.js';
import type {State} from '../../state/state.js';

// A key that is typed ahead means what it will mean once the solver has answered, so some have to wait for that.

/** `isTyping` says that all it does is to change the text in the box. */
type Press = Readonly<{name: string; isTyping: boolean}>;
type Holds = (press: Press, state: State) => boolean;

const everyKey: Holds = () => true;
const allButTyping: Holds = ({isTyping}) => !isTyping;
const thoseAboutHint: Holds = ({name}, {input}) =>
  name === 'h' || name === 'm' || (input === '' && ['enter', 'clear', 'left', 'right'].includes(name));

const heldBy: Record<GameRequestType, Holds> = {
  // These change the game, and with it the meaning of any key.
  puzzle: everyKey,
  retry: everyKey,
  verdict: everyKey,
  guess: allButTyping,
  answer: allButTyping,
  hint: thoseAboutHint,
  deduction: thoseAboutHint,
  advice: thoseAboutHint,
  // Fewer than three digits may be the score of the suggestion.
  suggestion: (press, state) =>
    press.name === 'enter' ? !/^\d{3}/.test(state.input) : thoseAboutHint(press, state),
  review: ({name}, state) =>
    state.analysis?.next !== undefined ||
    (['review', 'solution'].includes(contextOf(state)) &&
      ['up', 'down', 'left', 'right', 'tab', 'h'].includes(name)),
};

export function mustWait(state: State, press: Press): boolean {
  if (contextOf(state) === 'stats' && !state.statistics) return ['enter', 'up', 'down'].includes(press.name);
  const {waiting} = state.pendingRequest;
  return waiting !== undefined && heldBy[waiting](press, state);
}
