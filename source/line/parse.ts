import {readScore} from '../engine/parse-score.js';
import {isZhuyin, normalize} from '../engine/text.js';
import {type Command, commands} from '../state/commands.js';
import {phaseOf} from '../state/selectors.js';
import {type Action, command, type State} from '../state/state.js';
import {withEnglishWord} from './chinese-words.js';

/** What a line means in line mode. An empty one means nothing. */
export function actionForLine(state: State, line: string): Action | undefined {
  const text = normalize(line).trim();
  if (text === '') return undefined;

  const words = withEnglishWord(text.toLowerCase().replace(/\s+/g, ' '));
  const match = commands.find((each) => inputFor(each, words) !== undefined);
  const isWord = /^\p{L}[\p{L} ]*$/u.test(text) && !isZhuyin(text) && !readScore(text);
  if (!match) return isWord ? refuseWord(state, text, false) : command('submit', text);
  if (match.name === 'new' || match.where.includes(phaseOf(state)))
    return command(match.name, inputFor(match, words));

  // These belong to every game, at some point. Any other word out of its place is refused as an entry.
  const isMistimed = ['hint', 'more', 'giveUp', 'review', 'share'].includes(match.name);
  return isMistimed ? {type: 'not-now', word: words} : refuseWord(state, text, true);
}

function refuseWord(state: State, word: string, isCommand: boolean): Action {
  const phase = phaseOf(state);
  const reason = phase === 'over' ? 'game-over' : phase === 'scoring' ? 'not-a-score' : 'not-a-digit';
  return {type: 'reject', problem: {reason, word, isCommand}};
}

/** The rest of the line, if it begins with one of the command's words. Only whole words count. */
function inputFor({words}: Command, line: string): string | undefined {
  if (words.includes(line)) return '';
  const [first, ...rest] = line.split(' ');
  return words.some((word) => word.match(/^(\w+) [A-Z]/)?.[1] === first) ? rest.join(' ') : undefined;
}
