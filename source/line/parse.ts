import {isOneOf} from '../engine/arrays.js';
import {isZhuyin, normalize} from '../engine/notation/normalize.js';
import {readScore} from '../engine/notation/score.js';
import {catalogues} from '../i18n/index.js';
import {findClues} from '../lists/clue-list.js';
import {isInvitation} from '../match/invitation.js';
import {languages} from '../match/settings.js';
import {type Command, commands, type WordedName} from '../state/commands.js';
import {guardedCommand} from '../state/confirm.js';
import {contextOf, phaseOf, wordCommands} from '../state/context.js';
import {type Action, command, type State} from '../state/state.js';

/** What a line means in line mode. An empty one means nothing. Only a person at a terminal `canBeAsked` anything. */
export function actionForLine(state: State, line: string, canBeAsked = false): Action | undefined {
  const text = normalize(line).trim();
  const words = wordsOf(text);
  const match = commandForLine(text);
  if (contextOf(state) === 'confirm' && (text === '' || match?.name === 'again' || match?.name === 'stop'))
    return command(match?.name === 'again' ? 'yes' : 'no');
  if (text === '') return undefined;
  if (canBeAsked && isInvitation(text)) return {type: 'invite', text};
  if (match?.name === 'new' && canBeAsked) return guardedCommand(state, 'new');
  if (match?.name === 'help') return {type: 'list-words'};
  const isWord = /^\p{L}[\p{L} ]*$/u.test(text) && !isZhuyin(text) && !readScore(text);
  // A posted row may be labelled "Hint 1".
  if (match?.name === 'hint' && /\d/.test(text) && findClues(text).ok) return command('submit', {text});
  if (!match) return isWord ? refuseWord(state, text, false) : command('submit', {text});
  if (match.name === 'new' || wordCommands(state).includes(match))
    return command(match.name, {text: afterWord(match, words)});

  // These belong to every game, at some point. Any other word out of its place is refused as an entry.
  const isMistimed = isOneOf(match.name, 'hint', 'more', 'check', 'giveUp', 'review', 'retry', 'share');
  return isMistimed ? {type: 'not-now', word: words, command: match.name} : refuseWord(state, text, true);
}

export function commandForLine(line: string): Command | undefined {
  const words = wordsOf(line);
  return commands.find((each) => afterWord(each, words) !== undefined);
}

export const withoutArguments = (word: string): string => word.replace(/ \[?[A-Z].*/, '');

const wordsOf = (line: string): string => normalize(line).trim().toLowerCase().replace(/\s+/g, ' ');

function refuseWord(state: State, word: string, isCommand: boolean): Action {
  const phase = phaseOf(state);
  const reason = phase === 'over' ? 'game-over' : phase === 'scoring' ? 'not-a-score' : 'not-a-digit';
  return {type: 'reject', problem: {reason, word, isCommand}};
}

/** The rest of the line, if it begins with a whole word for the command, in any language. */
function afterWord({name, words}: Command, line: string): string | undefined {
  const translations = languages.flatMap(
    (each) => catalogues[each].words?.[name as WordedName]?.split(' ') ?? [],
  );
  const spellings = [...words.map(withoutArguments), ...translations];
  const takesMore = /[A-Z]/.test(words.join());
  return spellings
    .filter((word) => line.startsWith(word))
    .map((word) => line.slice(word.length))
    .find((rest) => rest === '' || (takesMore && /^\P{L}/u.test(rest)))
    ?.trim();
}
