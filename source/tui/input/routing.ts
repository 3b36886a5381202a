import {due} from '../../engine/game.js';
import {withoutSeparators} from '../../engine/text.js';
import type {Context} from '../../state/commands.js';
import {contextOf, guardedCommand, hintIsOnItsWay, inputIsOpen, keyCommands} from '../../state/selectors.js';
import type {Action, State} from '../../state/state.js';
import type {Point} from '../layout/rect.js';
import type {EditKey} from './text-box.js';

/** `name` is one character in lower case, or a word such as `enter`, `left` or `clear`. A `click` is `at` a cell. */
export type Key = Readonly<{name: string; pasted?: boolean; at?: Point}>;

/** Where a key goes: to the reducer, to the input box, or nowhere. `wait` holds it back. */
export type Route = Readonly<{action?: Action; insert?: string; edit?: EditKey}> | 'wait';

/** Far more than any entry needs, so that one that is too long is refused rather than cut to fit. */
export const boxCapacity = 24;

const typableIn: Partial<Record<Context, RegExp>> = {scoring: /^[\dab]$/, enterCode: /^[\da-z]$/};

export function route(state: State, key: Key): Route {
  const edit = inputIsOpen(state) ? editFor(state, key.name) : undefined;
  if (edit) return edit;
  if (mustWait(state, key.name)) return 'wait';
  if (key.name === 'enter' && inputIsOpen(state)) return {edit: 'enter'};
  if (key.pasted) return {};

  const name = keyCommands(state).find(({keys}) => keys.includes(key.name))?.name;
  if (name) return {action: guardedCommand(state, name, key.name)};
  if (!inputIsOpen(state) || [...withoutSeparators(key.name)].length !== 1) return {};
  const isScore = contextOf(state) === 'scoring';
  return {
    action: {
      type: 'reject',
      problem: isScore ? {reason: 'not-a-score'} : {reason: 'not-a-digit', character: key.name},
    },
  };
}

/** The box gets only the keys that are meant for it: it would type hotkeys too. */
function editFor(state: State, name: string): Route | undefined {
  const typable = typableIn[contextOf(state)] ?? /^\d$/;
  if (typable.test(name)) return state.input.length < boxCapacity ? {insert: name.toUpperCase()} : {};
  if (name === 'backspace' || name === 'delete' || name === 'left' || name === 'right') return {edit: name};
  return name === 'clear' ? {action: {type: 'input', text: ''}} : undefined;
}

/** A key typed ahead means what it will mean once the solver has answered. */
function mustWait(state: State, name: string): boolean {
  if (due(state.match.game)?.by === 'computer') return name !== 'q';
  return hintIsOnItsWay(state) && (name === 'h' || name === 'm' || (name === 'enter' && state.input === ''));
}
