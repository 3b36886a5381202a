import {due} from '../../engine/game.js';
import {withoutSeparators} from '../../engine/text.js';
import {type CommandName, commandsIn} from '../../state/commands.js';
import {menuKeepsGame, setupInMenu} from '../../state/handlers/menu.js';
import {contextOf, isInProgress} from '../../state/selectors.js';
import type {Action, State} from '../../state/state.js';
import {command} from '../../state/state.js';

/** `name` is one character in lower case, or a word such as `enter`, `left` or `clear`. */
export type Key = Readonly<{name: string; pasted?: boolean}>;

/** Where a key goes: to the reducer, to the input box, to both, or to neither. `wait` holds it back. */
export type Route = Readonly<{action?: Action; toBox?: string}> | 'wait';

/** Far more than any entry needs, so that one that is too long is refused rather than cut to fit. */
export const boxCapacity = 24;

export function boxIsOpen(state: State): boolean {
  return ['hiding', 'guessing', 'scoring', 'telling'].includes(contextOf(state));
}

export function route(state: State, key: Key): Route {
  const edit = boxIsOpen(state) ? editFor(state, key.name) : undefined;
  if (edit) return edit;
  if (mustWait(state, key.name)) return 'wait';
  if (key.name === 'enter' && boxIsOpen(state)) return {toBox: 'enter'};
  if (key.pasted) return {};

  const name = commandsIn(contextOf(state)).find(({keys}) => keys.includes(key.name))?.name;
  if (name) {
    const action = command(name, key.name);
    return {action: throwsGameAway(state, name) ? {type: 'confirm', action} : action};
  }
  if (!boxIsOpen(state) || [...withoutSeparators(key.name)].length !== 1) return {};
  const isScore = contextOf(state) === 'scoring';
  return {
    action: {
      type: 'reject',
      problem: isScore ? {reason: 'not-a-score'} : {reason: 'not-a-digit', character: key.name},
    },
  };
}

/** The box gets only keys that it handles well: it would type hotkeys, and run its caret off either end. */
function editFor(state: State, name: string): Route | undefined {
  const {text, behindCaret} = state.box;
  const typable = contextOf(state) === 'scoring' ? /^[\dab]$/ : /^\d$/;
  if (typable.test(name)) return text.length < boxCapacity ? {toBox: name.toUpperCase()} : {};
  if (name === 'backspace') return behindCaret < text.length ? {toBox: name} : {};
  if (name === 'left') return behindCaret < text.length ? {toBox: name, action: {type: 'caret', by: -1}} : {};
  if (name === 'right') return behindCaret > 0 ? {toBox: name, action: {type: 'caret', by: 1}} : {};
  return name === 'clear' ? {action: {type: 'rewrite', text: ''}} : undefined;
}

/** A key typed ahead means what it will mean once the solver has answered. */
function mustWait(state: State, name: string): boolean {
  if (due(state.match.game)?.by === 'computer') return name !== 'q';
  const hintIsDue = state.pendingRequest.waiting === 'deduction' || state.pendingRequest.waiting === 'advice';
  return hintIsDue && (name === 'h' || (name === 'enter' && state.box.text === ''));
}

function throwsGameAway(state: State, name: CommandName): boolean {
  if (name === 'start')
    return isInProgress(state) && setupInMenu(state) !== undefined && !menuKeepsGame(state);
  return name === 'giveUp' || (name === 'new' && isInProgress(state));
}
