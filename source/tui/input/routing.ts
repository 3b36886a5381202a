import {isOneOf} from '../../engine/arrays.js';
import {gap, isGap} from '../../engine/draft.js';
import {isZhuyin, withoutSeparators} from '../../engine/notation/normalize.js';
import {editKeys} from '../../state/box.js';
import {type Context, isKeyOf} from '../../state/commands.js';
import {guardedCommand} from '../../state/confirm.js';
import {
  contextOf,
  holdsDraft,
  holdsPlainText,
  inputIsOpen,
  keyCommands,
  phaseOf,
} from '../../state/context.js';
import type {InputProblem} from '../../state/events.js';
import {isForPlaces} from '../../state/handlers/typing.js';
import {arrowSteps} from '../../state/hint-in-hand.js';
import {type Action, command, type State} from '../../state/state.js';
import type {Point} from '../layout/rect.js';
import type {EditorKey} from './text-box.js';
import {mustWait} from './waits.js';

/**
 * `name` is one character in lower case, or a word such as `enter`, `left` or `clear`. A `click` is `at` a cell.
 * A `paste` has a `text`, and so has each `entry` of it.
 */
export type Key = Readonly<{name: string; text?: string; at?: Point; isWheel?: boolean}>;

/** Where a key goes: to the reducer, to the input box, or nowhere. `wait` holds it back. */
export type Route = Destination | 'wait';
/** After the action, the key that it is `followedBy` is routed. The box is given what to `insert`, or to `press`. */
type Destination = Readonly<{action?: Action; followedBy?: Key; insert?: string; press?: EditorKey}>;

/** Here an entry may have letters in it, and Enter judges it whole. Elsewhere the box takes only digits. */
export function takesWords(context: Context): boolean {
  return isOneOf(context, 'scoring', 'assisting', 'enterCode');
}

export function route(state: State, key: Key): Route {
  const destination = destinationOf(state, key);
  const {action, insert, press} = destination;
  if (isWayOut(destination)) return destination;
  const isTyping =
    insert !== undefined || press === 'backspace' || action?.type === 'edit' || action?.type === 'clear';
  return mustWait(state, {name: key.name, isTyping}) ? 'wait' : destination;
}

/** Quitting, help and Esc never wait. */
export function isWayOut(route: Route): boolean {
  return (
    route !== 'wait' &&
    route.action?.type === 'command' &&
    isOneOf(route.action.name, 'quit', 'help', 'menu', 'back')
  );
}

export function destinationOf(state: State, key: Key): Destination {
  const context = contextOf(state);
  const isOpen = inputIsOpen(state);
  const hotkey = keyCommands(state).find(({keys}) => keys.includes(key.name))?.name;

  // A digit or a paste is the start of the next guess, so it does more than cancel the question.
  if (context === 'confirm' && !hotkey && !key.at)
    return {action: command('no'), followedBy: /^\d$|paste$/.test(key.name) ? key : undefined};
  // Over the board, the arrows may choose what the next keys change. The wheel never does.
  if (key.isWheel && (context === phaseOf(state) || context === 'notes'))
    return {action: command('scroll', {key: key.name})};
  if (key.name === 'entry') return isOpen && key.text ? {insert: asTyped(key.text)} : {};
  if (key.name === 'long-paste' || key.name === 'missed-paste')
    return {action: {type: 'reject', problem: {reason: key.name}}};
  if (isOpen && isZhuyin(key.name))
    return {action: {type: 'reject', problem: {reason: 'not-a-digit', character: key.name}}};

  if (isOpen && !(hotkey === 'stepHint' && arrowSteps(state, key.name))) {
    // In a score that has been begun, letters are part of it.
    const isCommand = hotkey === 'help' || hotkey === 'quit' || (holdsDraft(state) && key.name !== 'space');
    const isBegun = state.ui.box.text !== '' && !isCommand;
    const character = isGap(key.name) ? gap : key.name;
    if (isForPlaces(state, character)) return {insert: character};
    const edit = editFor(state, key.name, takesWords(context) && (isBegun || !hotkey));
    if (edit) return edit;
  }

  if (key.name === 'enter' && isOpen) return {press: 'enter'};
  if (hotkey) return {action: guardedCommand(state, hotkey, {key: key.name})};
  if (context === 'solving' && isKeyOf(key.name, 'toggleCheck'))
    return {action: {type: 'not-now', word: key.name, command: 'check'}};
  const isStray = isOpen && [...withoutSeparators(key.name)].length === 1;
  if (!isStray) return {};
  const problem: InputProblem = /[a-z]/.test(key.name)
    ? {reason: 'no-key', key: key.name}
    : {reason: 'not-a-digit', character: key.name};
  return {action: {type: 'reject', problem}};
}

/** The box gets only the keys that are meant for it: it would type hotkeys too. */
function editFor(state: State, name: string, takesAnyCharacter: boolean): Destination | undefined {
  const {text, caret, typing} = state.ui.box;
  if (holdsPlainText(state) && name === 'backspace' && !typing) return {press: name};
  // The editor has no key to delete forwards.
  if (holdsPlainText(state) && name === 'delete')
    return caret < text.length
      ? {action: {type: 'edit', edit: {key: 'right'}}, followedBy: {name: 'backspace'}}
      : {};
  const key = editKeys.find((each) => each === name);
  if (key) return {action: {type: 'edit', edit: {key}}};
  if (name === 'clear') return {action: {type: 'clear'}};
  const character = name === 'space' ? ' ' : name;
  if (!/^\d$/.test(character) && !(takesAnyCharacter && [...character].length === 1)) return undefined;
  if (character === ' ' && /(^| )$/.test(text)) return {};
  return {insert: asTyped(character)};
}

/** The box counts in UTF-16 units, and would split a character that needs two. */
function asTyped(text: string): string {
  return text
    .replace(/[\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[a-z]/g, (letter) => letter.toUpperCase());
}
