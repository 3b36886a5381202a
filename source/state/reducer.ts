import {isUnset, turnsTaken} from '../engine/game.js';
import {anotherLike} from '../match/match.js';
import type {GameRequestType, Reply} from '../requests/requests.js';
import {ask, withoutQuestion} from './confirm.js';
import {offerInvitation} from './handlers/challenges.js';
import {begin, finish, receiveVerdict} from './handlers/course.js';
import {countingCheck, receiveAdvice, receiveDeduction} from './handlers/hints.js';
import {beginDay, showUnfinished} from './handlers/menu.js';
import {computerMove, hide} from './handlers/moves.js';
import {receivePuzzle, startAnother} from './handlers/new-game.js';
import {clickNote} from './handlers/notes.js';
import {receiveRetry} from './handlers/retry.js';
import {receiveReviews, receiveTurn, reviewingAhead} from './handlers/review.js';
import {select} from './handlers/selection.js';
import {countingAhead, grade, showStatistics} from './handlers/statistics.js';
import {clearBox, editBox, endGo, takeEdited, typeInPlaces} from './handlers/typing.js';
import {runCommand} from './run-command.js';
import type {Action, Answer, State} from './state.js';
import {cancelRequest, emit, emitAlone, reject, withFetched, withUi} from './updates.js';

/** Pure: whatever must happen outside is left in the new state's `effects`. */
export function reduce(previous: State, action: Action): State {
  const start = {...previous, effects: []};
  const state = countingCheck(handle(endsGo(action) ? endGo(start) : start, action));
  return countingAhead(reviewingAhead(state, action.type === 'opened' ? undefined : previous));
}

/** Any key that is not for the box does, but for the space bar: people type spaces between digits. */
function endsGo(action: Action): boolean {
  if (action.type === 'command') return action.name !== 'readOn';
  return (
    action.type === 'end-go' ||
    action.type === 'confirm' ||
    action.type === 'reject' ||
    action.type === 'not-now'
  );
}

function handle(state: State, action: Action): State {
  switch (action.type) {
    case 'command':
      return runCommand(action.name === 'yes' ? state : withoutQuestion(state), action);
    case 'confirm':
      return ask(state, action.action);
    case 'type':
      return typeInPlaces(state, action.text);
    case 'edited':
      return takeEdited(state, action.text);
    case 'edit':
      return editBox(state, action.edit);
    case 'clear':
      return clearBox(state);
    case 'reject':
      return reject(withoutQuestion(state), action.problem);
    case 'not-now':
      return emitAlone(withoutQuestion(state), action);
    case 'left-out':
      return emit(state, action);
    case 'invite':
      return offerInvitation(withoutQuestion(state), action.text);
    case 'suggest':
      return withUi(state, {suggestion: action.guess});
    case 'list-words':
      return emitAlone(withoutQuestion(state), {type: 'help'});
    case 'end-go':
    case 'wake':
      return state;
    case 'new-day':
      return beginDay(state, action.calendar);
    case 'select':
      return select(state, action.row);
    case 'select-note':
      return clickNote(state, action.digit, action.place);
    case 'opened':
      return isUnset(action.match.game)
        ? startAnother(begin(state, action), anotherLike(action.match))
        : begin(state, action);
    case 'drawn':
      return hide(state, action.secret, true);
    case 'answered':
      return action.requestId === state.pendingRequest.requestId
        ? receive(cancelRequest(state), action)
        : state;
    case 'turn-graded':
      return action.requestId === state.pendingRequest.requestId ? receiveTurn(state, action.turn) : state;
    case 'counted':
      return showStatistics(withFetched(state, {statistics: action.statistics}));
    case 'grade':
      return grade(state, action.matches);
    case 'graded':
      return showStatistics(withFetched(state, {costs: {...state.fetched.costs, ...action.costs}}));
    case 'daily-found':
      return finish(withFetched(state, {daily: action.daily}));
    case 'games-found':
      return showUnfinished(withFetched(state, {daily: action.daily, unfinished: action.unfinished}));
    case 'week-found':
      return withFetched(state, {week: action.week});
    case 'warning':
      return emit(action.warning.kind === 'no-folder' ? {...state, savesNothing: true} : state, action);
  }
}

function receive<Type extends GameRequestType>(state: State, {to, reply}: Answer<Type>): State {
  return receivers[to](state, reply);
}

const receivers: {[Type in GameRequestType]: (state: State, reply: Reply<Type>) => State} = {
  hint: (state, reply) =>
    'deduction' in reply ? receiveDeduction(state, reply.deduction) : receiveAdvice(state, reply.hint),
  deduction: receiveDeduction,
  advice: receiveAdvice,
  suggestion: (state, reply) =>
    emit(withUi(state, {suggestion: reply.advice.guess}), {
      ...reply,
      type: 'suggested',
      isFirst: turnsTaken(state.match.game) === 0,
    }),
  guess: (state, guess) => computerMove(state, {type: 'guess', guess}),
  answer: (state, score) => computerMove(state, {type: 'answer', score}),
  review: receiveReviews,
  retry: receiveRetry,
  verdict: receiveVerdict,
  puzzle: receivePuzzle,
};
