import {parseCode} from '../../engine/code.js';
import {placesIn} from '../../engine/draft.js';
import {mainBoard} from '../../engine/game.js';
import {isPlayedElsewhere} from '../../engine/modes.js';
import {withoutSeparators} from '../../engine/notation/normalize.js';
import {readScore} from '../../engine/notation/score.js';
import {accept, type Result, refuse} from '../../engine/result.js';
import {findClues, tidyArgument} from '../../lists/clue-list.js';
import {isInvitation} from '../../match/invitation.js';
import {contextOf, inputIsOpen, rulesOfInput, takesDraft} from '../../state/context.js';
import type {InputProblem} from '../../state/events.js';
import {afterTyping} from '../../state/handlers/typing.js';
import type {State} from '../../state/state.js';
import {takesWords} from './routing.js';

// A paste is judged as a whole, so that nothing is picked out of a text that was never meant as a guess.

/** Whether this is a friend's message, pasted on the board or the menu. */
export function takesInvitation(state: State, text: string): boolean {
  const isOnBoardOrMenu = state.ui.screens.every(({name}) => name === 'menu');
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
      takesWords(context)
        ? line.replace(/ +/g, ' ')
        : takesDraft(state)
          ? placesIn(line)
          : withoutSeparators(line),
    )
    .filter((line, index) => index === lines.length - 1 || line.trim() !== '');
  for (const [index, entry] of context === 'enterCode' ? [] : entries.entries()) {
    const isWhole = index < entries.length - 1;
    if (!isWhole && (takesDraft(state) ? /^[\d\s,_]*$/ : /^[\d\s,]*$/).test(entry)) continue;
    const problem = problemOf(state, index === 0 ? afterTyping(state, entry).ui.box.text : entry);
    if (problem) return refuse(problem);
  }
  return accept(entries);
}

/** Why an entry cannot be read, if it cannot. */
export function problemOf(state: State, entry: string): InputProblem | undefined {
  const number = parseCode(rulesOfInput(state), entry);
  const isElsewhere = isPlayedElsewhere(mainBoard(state.match.game));
  const isRead = takesWords(contextOf(state))
    ? readScore(entry) || (isElsewhere && (number.ok || findClues(tidyArgument(entry)).ok))
    : number.ok;
  if (isRead) return undefined;
  const isNumber = !number.ok && number.problem.reason !== 'not-a-digit' && contextOf(state) !== 'scoring';
  return {reason: 'bad-paste', cause: isNumber ? number.problem : undefined};
}
