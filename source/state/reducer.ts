import {due, isUnset, mainBoard, turnsTaken} from '../engine/game.js';
import {isScoredByHand} from '../engine/modes.js';
import {normalize} from '../engine/notation/normalize.js';
import {anotherLike} from '../match/match.js';
import {gamesToGrade} from '../match/progress.js';
import type {GameRequestType, Reply} from '../requests/requests.js';
import type {CommandName} from './commands.js';
import {ask, withoutQuestion} from './confirm.js';
import {contextBelow, contextOf, findScreen} from './context.js';
import {acceptInvitation, leavePrompt, offerInvitation} from './handlers/challenges.js';
import {fix, startCorrecting, tell, undo} from './handlers/corrections.js';
import {
  askForHint,
  askForMore,
  check,
  moveInHint,
  receiveAdvice,
  receiveDeduction,
  withoutHint,
} from './handlers/hints.js';
import {
  backInMenu,
  beginDay,
  changeOption,
  changeSettings,
  moveInMenu,
  nextSection,
  openMenu,
  showUnfinished,
  startFromMenu,
} from './handlers/menu.js';
import {begin, computerMove, finish, hide, humanMove, receiveVerdict} from './handlers/moves.js';
import {playAgain, receivePuzzle, startAnother, withoutNextGame} from './handlers/new-game.js';
import {
  clickNote,
  eraseCell,
  markDigit,
  markPlace,
  moveInNotes,
  openNotes,
  undoNote,
  withNotes,
} from './handlers/notes.js';
import {askForRetry, receiveRetry} from './handlers/retry.js';
import {
  closeReview,
  moveInLesson,
  moveInReview,
  moveInSolution,
  openReview,
  receiveReviews,
  receiveTurn,
  reviewingAhead,
  showOtherBoard,
} from './handlers/review.js';
import {
  countGames,
  grade,
  moveInStatistics,
  openStatistics,
  reviewChosenGame,
  showStatistics,
} from './handlers/statistics.js';
import {submit} from './handlers/submit.js';
import type {Action, Answer, Argument, CommandAction, State} from './state.js';
import {talliedDraft} from './stepping.js';
import {
  cancelRequest,
  closeScreen,
  emit,
  emitAlone,
  openScreen,
  reject,
  updateScreen,
  withEffect,
  withoutRefusal,
} from './updates.js';

/** Pure: whatever must happen outside is left in the new state's `effects`. */
export function reduce(previous: State, action: Action): State {
  return reviewingAhead(
    handle({...previous, effects: []}, action),
    action.type === 'opened' ? undefined : previous,
  );
}

function handle(state: State, action: Action): State {
  switch (action.type) {
    case 'command':
      return run(action.name === 'yes' ? state : withoutQuestion(state), action);
    case 'confirm':
      return ask(state, action.action);
    case 'input':
      // The tally follows every key, so a refusal of what the box held is out of date.
      return {...(talliedDraft(state) ? withoutRefusal(state) : state), input: action.text};
    case 'clear':
      return {...(state.building ? withoutHint(state) : state), input: '', suggestion: undefined};
    case 'reject':
      return reject(withoutQuestion(state), action.problem);
    case 'not-now':
      return emitAlone(withoutQuestion(state), action);
    case 'left-out':
      return emit(state, action);
    case 'invite':
      return offerInvitation(withoutQuestion(state), action.text);
    case 'list-words':
      return emitAlone(withoutQuestion(state), {type: 'help'});
    case 'wake':
      return state;
    case 'new-day':
      return beginDay(state, action.calendar);
    case 'count':
      return countGames(state);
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
      return showStatistics(
        grade({...state, statistics: action.statistics}, gamesToGrade(action.statistics.history)),
      );
    case 'grade':
      return grade(state, action.matches);
    case 'graded':
      return showStatistics({...state, costs: {...state.costs, ...action.costs}});
    case 'daily-found':
      return finish({...state, daily: action.daily});
    case 'games-found':
      return showUnfinished({...state, daily: action.daily, unfinished: action.unfinished});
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
    emit(
      {...state, suggestion: reply.advice.guess},
      {...reply, type: 'suggested', isFirst: turnsTaken(state.match.game) === 0},
    ),
  guess: (state, guess) => computerMove(state, {type: 'guess', guess}),
  answer: (state, score) => computerMove(state, {type: 'answer', score}),
  review: receiveReviews,
  retry: receiveRetry,
  verdict: receiveVerdict,
  puzzle: receivePuzzle,
};

function run(state: State, action: CommandAction): State {
  const {name, key = '', text = '', offered = state.suggestion ?? ''} = action;
  return handlers[name](state, {key, text, offered, step: key === 'up' || key === 'left' ? -1 : 1});
}

/** `step` is how far an arrow key moves along a list. */
type Handler = (state: State, argument: Required<Argument> & {step: number}) => State;

const handlers: Record<CommandName, Handler> = {
  submit,
  random: (state) => withEffect(state, {type: 'draw'}),
  hint: askForHint,
  more: askForMore,
  stepHint: (state, {step}) => moveInHint(state, step),
  stepSolution: moveInSolution,
  solution: (state) => openScreen(state, {name: 'solution', step: 0}),
  check,
  giveUp: (state) => humanMove(state, {type: 'give-up'}),
  new: (state) => startAnother(state, anotherLike(state.match)),
  again: playAgain,
  accept: (state, {text}) => acceptInvitation(state, text),
  stop: quit,
  quit,

  selectRow: moveInHistory,
  scroll: moveInHistory,
  undo,
  fix: (state, {text}) => {
    const [, row, score] = /^(\d*)[\s,:=]*(.*)$/s.exec(normalize(text)) ?? [];
    return fix(state, Number(row), score);
  },
  tell: (state, {text}) => tell(state, text),
  openTell: (state) => openScreen(startCorrecting(state), {name: 'telling'}),

  notes: openNotes,
  move: moveInNotes,
  mark: markPlace,
  out: (state) => markDigit(state, 'no'),
  in: (state) => markDigit(state, 'yes'),
  erase: eraseCell,
  undoNote,
  clear: (state) => withNotes(state, {}),

  menu: (state) => openMenu(withoutNextGame(state)),
  option: moveInMenu,
  change: changeOption,
  section: nextSection,
  start: startFromMenu,
  possible: (state) =>
    emitAlone(changeSettings(state, {possible: !state.settings.possible}), {type: 'possible'}),

  review: (state) => openReview(state, state.match),
  retry: askForRetry,
  turn: moveInReview,
  stepLesson: moveInLesson,
  otherBoard: showOtherBoard,
  figures: (state) => ({
    ...updateScreen(state, 'review', ({showsFigures}) => ({showsFigures: !showsFigures})),
    messagePage: 0,
  }),
  share: (state) => emitAlone(openScreen(state, {name: 'share', page: 0}), {type: 'share'}),
  stats: openStatistics,
  game: moveInStatistics,
  openGame: reviewChosenGame,
  readOn: (state) => ({...state, messagePage: state.messagePage + 1}),
  history: (state) => emitAlone(state, {type: 'history'}),
  help: (state) =>
    contextOf(state) === 'help' ? closeScreen(state) : openScreen(state, {name: 'help', page: 0}),
  page: (state, {step}) => {
    const screen = state.screens.at(-1);
    return screen && 'page' in screen ? openScreen(state, {...screen, page: screen.page + step}) : state;
  },

  yes: (state) => {
    const question = findScreen(state, 'confirm');
    return question ? run(closeScreen(state), question.action) : state;
  },
  no: withoutQuestion,
  back: (previous) => {
    const state = withoutNextGame(previous);
    const context = contextOf(state);
    if (context === 'menu') return backInMenu(state);
    if (context === 'review' || (context === 'solution' && contextBelow(state) !== 'review'))
      return closeReview(state);
    return context === 'newChallenge' || context === 'enterCode' ? leavePrompt(state) : closeScreen(state);
  },
  leave: closeScreen,
};

function quit(state: State): State {
  return withEffect(emitAlone(state, {type: 'goodbye'}), {type: 'quit'});
}

function moveInHistory(state: State, {step}: {step: number}): State {
  const below = mainBoard(state.match.game).clues.length + 1;
  return selectRow(state, Math.max(1, (state.selectedRow ?? below) + step));
}

/** A row below the last lets go of the history. */
function selectRow(state: State, row: number): State {
  const rows = mainBoard(state.match.game).clues.length;
  const chosen = {...state, selectedRow: row <= rows ? row : undefined};
  return isScoredByHand(mainBoard(state.match.game)) && due(state.match.game)
    ? startCorrecting(chosen)
    : chosen;
}

/** Moves the cursor of the topmost list, or of the history if no screen covers it. */
function select(state: State, row: number): State {
  const screen = state.screens.at(-1);
  if (screen)
    return 'row' in screen
      ? openScreen(state, {...screen, row, ...(screen.name === 'review' && {step: 0})})
      : state;
  return selectRow(state, row);
}
