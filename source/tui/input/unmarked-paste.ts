// Some terminals do not mark a paste. Keys that come together are one if any of them would mean nothing where it lands.

import {firstFit} from '../../engine/clues.js';
import {due} from '../../engine/game.js';
import {longestEntry, withoutSeparators} from '../../engine/notation/normalize.js';
import {newMatch} from '../../match/match.js';
import {emptyBox} from '../../state/box.js';
import {guardedCommand} from '../../state/confirm.js';
import {keyCommands} from '../../state/context.js';
import {afterTyping, takeEdited} from '../../state/handlers/typing.js';
import {reduce} from '../../state/reducer.js';
import type {State} from '../../state/state.js';
import {withUi} from '../../state/updates.js';
import {problemOf} from './paste.js';
import {destinationOf, type Key} from './routing.js';

/** The characters and line breaks that these keys type. */
export function textOf(keys: readonly Key[]): string {
  return keys.map(({name}) => whitespace[name] ?? name).join('');
}

const whitespace: Record<string, string> = {enter: '\n', space: ' ', tab: ' '};

export function isText({name}: Key): boolean {
  return name in whitespace || [...name].length === 1;
}

/** The `queued` keys come before these. */
export function startsPaste(start: State, queued: readonly Key[], keys: readonly Key[]): boolean {
  // Most reads hold only digits, which are never a paste, so they are not played through.
  if (!keys.every(isText) || /^[\d\s]*$/.test(textOf(keys))) return false;
  let state = queued.reduce(after, start);
  return keys.some((key, index) => {
    if (index > 0) state = after(state, keys[index - 1]);
    return meansNothing(state, key);
  });
}

function meansNothing(state: State, key: Key): boolean {
  const {text} = state.ui.box;
  const {insert, press} = destinationOf(state, key);
  // In the box, a score or a row soon comes to a digit, and can be read in the end.
  if (insert) return /^[^\d_]{3}$/.test(afterTyping(state, insert).ui.box.text);
  if (press) return /[^\d\s_]/.test(text) && problemOf(state, text) !== undefined;
  // The computer's reply may end the game.
  const commands = [
    ...keyCommands(state),
    ...(due(state.match.game)?.by === 'computer' ? keyCommands(state, 'over') : []),
  ];
  const isKey = commands.some(({keys}) => keys.includes(key.name));
  return !isKey && /\D/.test(withoutSeparators(textOf([key])));
}

/** Without the solver's replies, and with a new game for any that is opened. */
function after(state: State, key: Key): State {
  const {action, followedBy, insert, press} = destinationOf(state, key);
  if (insert) return afterTyping(state, insert);
  if (press === 'backspace')
    return takeEdited(state, state.ui.box.text.slice(0, state.ui.box.caret).slice(0, -1));
  const done = press ? guardedCommand(state, 'submit') : action;
  const next = done ? reduce(press ? withUi(state, {box: emptyBox}) : state, done) : state;
  const setup = done && next.effects.find((effect) => effect.type === 'open')?.setup;
  if (!setup) return followedBy ? after(next, followedBy) : next;
  const match = newMatch(setup, {...state.match, secret: firstFit(setup.rules, []) ?? ''});
  return reduce(next, {type: 'opened', match, resumed: false});
}

/** What was gathered. One key on its own was typed. */
export function asPaste(keys: Key[]): Key[] {
  if (keys.length < 2) return keys;
  return [keys.length > longestEntry ? {name: 'long-paste'} : {name: 'paste', text: textOf(keys)}];
}
