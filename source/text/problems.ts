import {isGap} from '../engine/draft.js';
import {mainBoard} from '../engine/game.js';
import {isBetweenPeople, isPlayedElsewhere} from '../engine/modes.js';
import {isZhuyin} from '../engine/notation/normalize.js';
import {findRulesProblem, type Rules} from '../engine/rules.js';
import type {Messages} from '../i18n/en/index.js';
import {inputIsMasked, rulesOfInput} from '../state/context.js';
import type {InputProblem, Unsaved, Warning} from '../state/events.js';
import type {State} from '../state/state.js';
import {sanitize, sentences} from './format.js';

export function describeRefusal(problem: InputProblem, state: State, t: Messages): string {
  if (problem.reason === 'bad-paste' && problem.cause)
    return sentences(t, describeRefusal(problem.cause, state, t), t.refused.pasteUnused);
  const board = mainBoard(state.match.game);
  const rules = rulesOfInput(state);
  // A digit of a secret must not reach the friend who is watching.
  if ('digit' in problem && inputIsMasked(state) && isBetweenPeople(board)) return t.refused.badSecret(rules);
  const isFirstElsewhere = isPlayedElsewhere(board) && board.clues.length === 0 && !inputIsMasked(state);
  const isOtherLength =
    'length' in problem && isFirstElsewhere && !findRulesProblem({...rules, length: problem.length});
  return sentences(t, describeProblem(problem, rules, t), isOtherLength && t.otherLength(problem.length));
}

export function describeProblem(problem: InputProblem, rules: Rules, t: Messages): string {
  const {refused} = t;
  if ('word' in problem)
    return (problem.isCommand ? refused.notNow : refused.notACommand)(sanitize(problem.word));
  if ('lacksGuess' in problem) return refused.lacksGuess;
  switch (problem.reason) {
    case 'not-a-digit':
      if (isGap(problem.character)) return refused.hasGap;
      return isZhuyin(problem.character) ? refused.zhuyin : refused.notADigit(sanitize(problem.character));
    case 'wrong-length':
      return refused.wrongLength(problem.length, rules.length);
    case 'out-of-range':
      return refused.outOfRange(problem.digit, rules.digits);
    case 'repeated-digit':
      return refused.repeatedDigit(problem.digit);
    case 'already-guessed':
      return refused.alreadyGuessed(problem.row);
    case 'ruled-out':
      return refused.ruledOut(problem.guess, problem);
    case 'impossible-score':
      return refused.impossible[problem.why](problem.score, rules.length);
    case 'contradiction': {
      // In a game, the score just given is always among the suspects, so there is at least one.
      const {suspects} = problem;
      const blame = suspects.length === 1 ? refused.onlySuspect(suspects[0]) : refused.suspects(suspects);
      return sentences(t, refused.contradiction, blame);
    }
    case 'no-such-row':
      return 'rows' in problem ? refused.noSuchRow(problem.rows) : t.retry.which(problem.first, problem.last);
    case 'future-date':
      return t.usageError.futureDate(problem.date, problem.latest);
    case 'no-key':
      return refused.noKey(sanitize(problem.key));
    case 'bad-code':
      return t.usageError.badCode(sanitize(problem.code));
    default:
      return refused[problem.reason];
  }
}

export function describeWarning(warning: Warning, t: Messages): string {
  if (warning.kind === 'unreadable')
    return t.warning.unreadable(sanitize(warning.files[0], 200), warning.files.length);
  if (warning.kind === 'unwritable')
    return t.warning.unwritable(sanitize(warning.folder, 200), causeText(warning.cause, t));
  if (warning.kind === 'set-aside') return t.warning.setAside(sanitize(warning.file, 200));
  return t.warning[warning.kind];
}

export function describeUnsaved({what, folder, cause}: Unsaved, t: Messages): string {
  return t.warning.unsaved[what](sanitize(folder, 200), causeText(cause, t));
}

/** The system's code, in words too where it is a usual one. */
function causeText(code: string, {warning: {causes}, separator}: Messages): string {
  if (['EACCES', 'EPERM', 'EROFS'].includes(code)) return causes.readOnly + separator + code;
  return ['ENOSPC', 'EDQUOT'].includes(code) ? causes.full + separator + code : code;
}
