import {isOneOf} from '../../engine/arrays.js';
import type {GameRequestType} from '../../requests/requests.js';
import {isKeyOf} from '../../state/commands.js';
import {contextOf} from '../../state/context.js';
import type {State} from '../../state/state.js';

// A key that is typed ahead means what it will mean once the solver has answered, so some have to wait for that.

/** `isTyping` says that all it does is to change the text in the box. */
type Press = Readonly<{name: string; isTyping: boolean}>;

type Holds = (press: Press, state: State) => boolean;

/** On a screen that was opened during the wait, only what could start something else has to wait. */
const everyKey: Holds = ({name}, {ui: {screens}, pendingRequest}) =>
  screens.at(-1)?.name === pendingRequest.askedFrom || name === 'enter' || name === 'click';
const allButTyping: Holds = (press, state) => !press.isTyping && everyKey(press, state);
const thoseAboutHint: Holds = ({name}, {ui: {box}}) =>
  isKeyOf(name, 'hint', 'more') ||
  (box.text === '' && (name === 'clear' || isKeyOf(name, 'submit', 'stepHint')));

const heldBy: Record<GameRequestType, Holds> = {
  // These change the game, and with it the meaning of any key.
  puzzle: everyKey,
  retry: everyKey,
  verdict: everyKey,
  // These may take the box.
  hint: everyKey,
  advice: everyKey,
  guess: allButTyping,
  answer: allButTyping,
  deduction: thoseAboutHint,
  // Fewer than three digits may be the score of the suggestion.
  suggestion: (press, state) =>
    press.name === 'enter' ? !/^\d{3}/.test(state.ui.box.text) : thoseAboutHint(press, state),
  review: (press, state) =>
    isOneOf(contextOf(state), 'review', 'solution') &&
    isKeyOf(press.name, 'chooseTurn', 'stepLesson', 'otherBoard', 'stepSolution'),
};

export function mustWait(state: State, press: Press): boolean {
  if (contextOf(state) === 'stats' && !state.fetched.statistics)
    return isKeyOf(press.name, 'openGame', 'game');
  const {waiting} = state.pendingRequest;
  return waiting !== undefined && heldBy[waiting](press, state);
}
