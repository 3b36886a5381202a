import {normalize} from '../engine/notation/normalize.js';
import {anotherLike} from '../match/match.js';
import {emptyBox} from './box.js';
import type {CommandName} from './commands.js';
import {withoutQuestion} from './confirm.js';
import {contextOf, findScreen} from './context.js';
import {acceptInvitation, leavePrompt} from './handlers/challenges.js';
import {fix, startCorrecting, tell, undo} from './handlers/corrections.js';
import {askForHint, askForMore, check, moveInHint, toggleCheck} from './handlers/hints.js';
import {
  backInMenu,
  changeOption,
  changeSettings,
  moveInMenu,
  nextSection,
  openMenu,
  startFromMenu,
} from './handlers/menu.js';
import {humanMove} from './handlers/moves.js';
import {playAgain, startAnother, withoutNextGame} from './handlers/new-game.js';
import {
  eraseCell,
  markDigit,
  markPlace,
  moveInNotes,
  openNotes,
  undoNote,
  withNotes,
} from './handlers/notes.js';
import {askForRetry} from './handlers/retry.js';
import {
  closeReview,
  moveInLesson,
  moveInReview,
  moveInSolution,
  openReview,
  showOtherBoard,
} from './handlers/review.js';
import {moveInHistory, scrollHistory} from './handlers/selection.js';
import {moveInStatistics, openStatistics, reviewChosenGame} from './handlers/statistics.js';
import {submit} from './handlers/submit.js';
import type {Argument, CommandAction, State} from './state.js';
import {
  closeScreen,
  emitAlone,
  openScreen,
  updateScreen,
  withEffect,
  withoutRefusal,
  withUi,
} from './updates.js';

// What each command does.

export function runCommand(state: State, action: CommandAction): State {
  const {name, key = '', text = ''} = action;
  return handlers[name](state, {key, text, step: key === 'up' || key === 'left' ? -1 : 1});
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
  check,
  toggleCheck,
  giveUp: (state) => humanMove(state, {type: 'give-up'}),
  new: (state) => startAnother(state, anotherLike(state.match)),
  again: playAgain,
  accept: (state, {text}) => acceptInvitation(state, text),
  stop: quit,
  quit,

  selectRow: moveInHistory,
  scroll: scrollHistory,
  undo,
  fix: (state, {text}) => {
    const [, row, score] = /^(\d*)[\s,:=]*(.*)$/s.exec(normalize(text)) ?? [];
    return fix(state, Number(row), score);
  },
  tell: (state, {text}) => tell(state, text),
  openTell: (state) => openScreen(withUi(startCorrecting(state), {box: emptyBox}), {name: 'telling'}),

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
  chooseTurn: moveInReview,
  stepLesson: moveInLesson,
  otherBoard: showOtherBoard,
  figures: (state) =>
    updateScreen(withUi(state, {messagePage: 0}), 'review', ({showsFigures}) => ({
      showsFigures: !showsFigures,
    })),
  share: (state) => emitAlone(openScreen(state, {name: 'share', page: 0}), {type: 'share'}),
  stats: openStatistics,
  game: moveInStatistics,
  openGame: reviewChosenGame,
  readOn: (state) => withUi(state, {messagePage: state.ui.messagePage + 1}),
  history: (state) => emitAlone(state, {type: 'history'}),
  help: (state) =>
    contextOf(state) === 'help' ? closeScreen(state) : openScreen(state, {name: 'help', page: 0}),
  page: (state, {step}) => {
    const screen = state.ui.screens.at(-1);
    return screen && 'page' in screen ? openScreen(state, {...screen, page: screen.page + step}) : state;
  },

  yes: (state) => {
    const question = findScreen(state, 'confirm');
    return question ? runCommand(closeScreen(state), question.action) : state;
  },
  no: withoutQuestion,
  back: (previous) => {
    const state = withoutNextGame(previous);
    const context = contextOf(state);
    if (context === 'menu') return backInMenu(state);
    if (context === 'review' || context === 'solution') return closeReview(state);
    return context === 'newChallenge' || context === 'enterCode' ? leavePrompt(state) : closeScreen(state);
  },
  leave: (state) => closeScreen(withoutRefusal(state)),
};

function quit(state: State): State {
  return withEffect(emitAlone(state, {type: 'goodbye'}), {type: 'quit'});
}
