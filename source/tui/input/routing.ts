import {due} from '../../engine/game.js';
import {withoutSeparators} from '../../engine/text.js';
import {type CommandName, commandsIn} from '../../state/commands.js';
import {menuKeepsGame, setupInMenu} from '../../state/handlers/menu.js';
import {contextOf, inputIsOpen, isInProgress} from '../../state/selectors.js';
import type {Action, State} from '../../state/state.js';
import {command} from '../../state/state.js';
import type {EditKey} from './text-box.js';

/** `name` is one character in lower case, or a word such as `enter`, `left` or `clear`. */
export type Key = Readonly<{name: string; pasted?: boolean}>;

/** Where a key goes: to the reducer, to the input box, or nowhere. `wait` holds it back. */
export type Route = Readonly<{action?: Action; insert?: string; edit?: EditKey}> | 'wait';

/** Far more than any entry needs, so that one that is too long is refused rather than cut to fit. */
export const boxCapacity = 24;

export function route(state: State, key: Key): Route {
  const edit = inputIsOpen(state) ? editFor(state, key.name) : undefined;
  if (edit) return edit;
  if (mustWait(state, key.name)) return 'wait';
  if (key.name === 'enter' && inputIsOpen(state)) return {edit: 'enter'};
  if (key.pasted) return {};

  const name = commandsIn(contextOf(state)).find(({keys}) => keys.includes(key.name))?.name;
  if (name) {
    const action = command(name, key.name);
    return {action: throwsGameAway(state, name) ? {type: 'confirm', action} : action};
  }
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
  const typable = contextOf(state) === 'scoring' ? /^[\dab]$/ : /^\d$/;
  if (typable.test(name)) return state.input.length < boxCapacity ? {insert: name.toUpperCase()} : {};
  if (name === 'backspace' || name === 'delete' || name === 'left' || name === 'right') return {edit: name};
  return name === 'clear' ? {action: {type: 'input', text: ''}} : undefined;
}

/** A key typed ahead means what it will mean once the solver has answered. */
function mustWait(state: State, name: string): boolean {
  if (due(state.match.game)?.by === 'computer') return name !== 'q';
  const hintIsDue = state.pendingRequest.waiting === 'deduction' || state.pendingRequest.waiting === 'advice';
  return hintIsDue && (name === 'h' || (name === 'enter' && state.input === ''));
}

function throwsGameAway(state: State, name: CommandName): boolean {
  if (name === 'start')
    return isInProgress(state) && setupInMenu(state) !== undefined && !menuKeepsGame(state);
  return name === 'giveUp' || (name === 'new' && isInProgress(state));
}
