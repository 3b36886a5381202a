// Turns the reducer's data into sentences, for both front ends.

import {correctionsFor} from '../engine/clues.js';
import {due, type Game, isAssisted, isSolved, mainBoard, positionOf} from '../engine/game.js';
import {isBetweenPeople, isPlayedElsewhere} from '../engine/modes.js';
import {isZhuyin} from '../engine/notation/normalize.js';
import {findRulesProblem, type Rules} from '../engine/rules.js';
import {pegsOf} from '../engine/score.js';
import type {Messages} from '../i18n/en/index.js';
import {messagesFor} from '../i18n/index.js';
import {levelIn, type Match} from '../match/match.js';
import {inputIsMasked, rulesOfInput} from '../state/context.js';
import type {GameEvent, InputProblem, Warning} from '../state/events.js';
import type {State} from '../state/state.js';
import {joined, sanitize, sentences} from './format.js';
import {hintParagraphs} from './hints.js';
import {retryVerdict} from './review.js';

/** The event in a sentence or two; nothing for those that each front end shows in its own way. */
export function describeEvent(event: GameEvent, state: State): string | undefined {
  const {game} = state.match;
  const t = messagesFor(state.settings);
  switch (event.type) {
    case 'start':
      if (event.resumed) return due(game) ? t.resumed : t.dailyDone;
      return introOf(state.match, t);
    case 'hidden':
      if (event.by !== 'human') return t.hiddenBy(t.players[event.by]);
      return event.drawn ? t.drawn(event.drawn) : t.hidden;
    case 'scored':
      return t.scored(event.guess, pegsOf(event.score).a, pegsOf(event.score).b);
    case 'guessed':
      if (isPlayedElsewhere(mainBoard(game)))
        return sentences(
          t,
          t.whatScore(event.guess),
          t.howToScore(game.rules.length),
          t.retype(game.rules.length),
        );
      return sentences(
        t,
        t.guessed(event.turn, event.guess),
        event.turn === 1 && t.howToScore(game.rules.length),
        correctionsFor(event.guess, mainBoard(game).clues).length > 0 && t.guessedProbe,
      );
    case 'rejected':
      return describeRefusal(event.problem, state, t);
    case 'deduced':
    case 'advised':
    case 'suggested':
      return joined(t, hintParagraphs(event, positionOf(game), t));
    case 'checked':
      return event.objection ? t.refused.ruledOut(event.guess, event.objection) : t.fits(event.guess);
    case 'fixed':
      return t.fixed(event);
    case 'undone':
      return t.undone(event.row);
    case 'corrections':
      return sentences(
        t,
        t.corrections(event.rows),
        event.waiting && t.wouldScore(event.waiting.guess, event.waiting.score),
      );
    case 'verdict':
      return retryVerdict(event.turn, event.first, t);
    case 'no-puzzle':
      return t.puzzle.none(t.levels[event.difficulty]);
    case 'not-now':
      return t.refused.notNow(sanitize(event.word));
    case 'warning':
      return describeWarning(event.warning, t);
    case 'possible':
      return t.possibleShown(state.settings.possible);
    case 'strict-ignored':
    case 'replay':
    case 'last-chance':
    case 'last-step':
    case 'nothing-to-mend':
    case 'daily-due':
    case 'no-deduction':
    case 'goodbye':
      return t.notices[event.type];
    default:
      return undefined;
  }
}

export function introOf({game, practice}: Match, t: Messages): string {
  return practice?.kind === 'retry' ? t.retry.intro(game.given.length + 1) : t.intro[game.mode](game.rules);
}

function describeRefusal(problem: InputProblem, state: State, t: Messages): string {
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
  switch (problem.reason) {
    case 'not-a-digit':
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
      // In a game, the score just given is always a suspect.
      const {suspects} = problem;
      const blame = suspects.length === 1 ? refused.onlySuspect(suspects[0]) : refused.suspects(suspects);
      return sentences(t, refused.contradiction, blame);
    }
    case 'no-such-row':
      return 'rows' in problem ? refused.noSuchRow(problem.rows) : t.retry.which(problem.first, problem.last);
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
    return t.warning.unwritable(sanitize(warning.folder, 200), warning.cause);
  return t.warning[warning.kind];
}

/** What sets this game apart from a plain one: `Daily`, `2026-12-25`, `assisted`. */
export function tagsOf({game, level, difficulty, origin, date, practice}: Match, t: Messages): string[] {
  return [
    origin === 'challenge' && t.tags.challenge,
    date && t.modes.daily,
    date,
    game.mode !== 'solo' && t.modes[game.mode],
    levelIn(game.mode, level) && t.levels[level],
    difficulty && t.levels[difficulty],
    practice && t.tags[practice.kind === 'demo' ? 'demo' : 'practice'],
    game.strict && t.tags.strict,
    isAssisted(game) && t.tags.assisted,
  ].filter((tag) => typeof tag === 'string');
}

/** Between two people, who is to hide or to guess. */
export function whoseTurn(game: Game, t: Messages): string {
  const turn = due(game);
  if (!turn || !isBetweenPeople(turn.board) || isSolved(game, mainBoard(game))) return '';
  return (turn.move === 'hide' ? t.toHide : t.toGuess)(t.players[turn.by]);
}
