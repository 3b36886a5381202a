import {parseCode} from '../../engine/code.js';
import {gap} from '../../engine/draft.js';
import {mainBoard} from '../../engine/game.js';
import {isPlayedElsewhere} from '../../engine/modes.js';
import {findClues, tidyArgument} from '../../engine/notation/clue-list.js';
import {longestEntry, withoutSeparators} from '../../engine/notation/normalize.js';
import {readScore} from '../../engine/notation/score.js';
import {accept, type Result, refuse} from '../../engine/result.js';
import {isInvitation} from '../../match/invitation.js';
import {commands} from '../../state/commands.js';
import {contextOf, inputIsOpen, keyCommands, rulesOfInput, takesDraft} from '../../state/context.js';
import type {InputProblem} from '../../state/events.js';
import {reduce} from '../../state/reducer.js';
import type {State} from '../../state/state.js';
import {withTurn} from '../../state/updates.js';
import {type Key, route, takesWords} from './routing.js';

// A paste is judged as a whole, so that nothing is picked out of a text that was never meant as a guess.

/** The characters and line breaks that these keys type. */
export function textOf(keys: readonly Key[]): string {
  return keys.map(({name}) => whitespace[name] ?? name).join('');
}

const whitespace: Record<string, string> = {enter: '\n', space: ' ', tab: ' '};

/** The keys of one read. Some terminals do not mark a paste, which shows only by a character that is no key. */
export function keysOfRead(state: State, keys: Key[], isCaughtUp: boolean): Key[] {
  const isText = keys.length > 1 && keys.every(({name}) => name in whitespace || [...name].length === 1);
  const text = textOf(keys);
  // Guesses are the usual read, and the patterns below are slow to compile.
  if (!isText || /^[\d\s]*$/.test(text)) return keys;
  const isPaste = prose.test(text) || keys.some(isNeverKey) || (isCaughtUp && meetsStrayKey(state, keys));
  if (!isPaste) return keys;
  return [text.length > longestEntry ? {name: 'long-paste'} : {name: 'paste', text}];
}

/** Words, one after another. */
const prose = /[a-z]{2}[,.!?]? [a-z]/;

/** The B of a score is typed, though it is no command's key. */
function isNeverKey({name}: Key, index: number, keys: Key[]): boolean {
  const isInScore = name === 'b' && /^\d$/.test(keys[index - 1]?.name);
  return /^\p{L}$/u.test(name) && !isInScore && !commands.some((command) => command.keys.includes(name));
}

/** Tries the keys out, for as long as their meaning does not hang on the solver, the disk or the editor. */
function meetsStrayKey(start: State, keys: Key[]): boolean {
  let state = start;
  for (const key of keys) {
    const next = route(state, key);
    if (next === 'wait') return false;
    // Lines follow one that has letters and means nothing.
    if (next.edit)
      return key !== keys.at(-1) && /\p{L}/u.test(state.turn.input) && !!problemOf(state, state.turn.input);
    const isCharacter = withoutSeparators(textOf([key])) !== '' && !/^\d$/.test(key.name);
    const isKey = next.insert || keyCommands(state).some((command) => command.keys.includes(key.name));
    if (isCharacter && !isKey) return true;
    if (next.insert) state = withTurn(state, {input: state.turn.input + next.insert});
    if (next.action) state = reduce(state, next.action);
    if (state.effects.some(({type}) => type === 'open' || type === 'draw')) return false;
  }
  return false;
}

/** Whether this is a friend's message, pasted on the board or the menu. */
export function takesInvitation(state: State, text: string): boolean {
  const isOnBoardOrMenu = state.turn.screens.every(({name}) => name === 'menu');
  return isOnBoardOrMenu && isInvitation(text);
}

/** The entries of a paste. Enter follows each but the last, which may be empty. */
export function entriesOf(state: State, text: string): Result<string[], InputProblem> {
  const context = contextOf(state);
  if (!inputIsOpen(state)) return refuse({reason: 'bad-paste'});
  // A friend's message has several lines, and its code may be in any of them.
  const lines = (context === 'enterCode' ? text.replace(/\n(?!$)/g, ' ') : text).split('\n');
  const entries = lines
    .map((line) =>
      takesWords(context) ? line.replace(/ +/g, ' ') : withoutSeparators(line).replaceAll('*', gap),
    )
    .filter((line, index) => index === lines.length - 1 || line.trim() !== '');
  for (const [index, entry] of context === 'enterCode' ? [] : entries.entries()) {
    const isWhole = index < entries.length - 1;
    if (!isWhole && (takesDraft(state) ? /^[\d\s,_]*$/ : /^[\d\s,]*$/).test(entry)) continue;
    const problem = problemOf(state, (index === 0 ? state.turn.input : '') + entry);
    if (problem) return refuse(problem);
  }
  return accept(entries);
}

function problemOf(state: State, entry: string): InputProblem | undefined {
  const number = parseCode(rulesOfInput(state), entry);
  const isElsewhere = isPlayedElsewhere(mainBoard(state.match.game));
  const isRead = takesWords(contextOf(state))
    ? readScore(entry) || (isElsewhere && (number.ok || findClues(tidyArgument(entry)).ok))
    : number.ok;
  if (isRead) return undefined;
  const isNumber = !number.ok && number.problem.reason !== 'not-a-digit' && contextOf(state) !== 'scoring';
  return {reason: 'bad-paste', cause: isNumber ? number.problem : undefined};
}
