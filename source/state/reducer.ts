import {due, mainBoard} from '../engine/game.js';
import {isScoredByHand} from '../engine/modes.js';
import {normalize} from '../engine/text.js';
import {anotherLike} from '../match/match.js';
import type {CommandName} from './commands.js';
import {leavePrompt} from './handlers/challenges.js';
import {fix, startCorrecting, tell, undo} from './handlers/corrections.js';
import {askForHint, askForMore, receive} from './handlers/hints.js';
import {
  changeOption,
  changeSettings,
  moveInMenu,
  nextSection,
  openMenu,
  startFromMenu,
} from './handlers/menu.js';
import {begin, hide, humanMove, startAnother} from './handlers/moves.js';
import {clickNote, markDigit, markPlace, moveInNotes, openNotes, withNotes} from './handlers/notes.js';
import {
  analyse,
  closeReview,
  countGames,
  moveInReview,
  moveInStatistics,
  openReview,
  openStatistics,
  reviewChosenGame,
  showOtherBoard,
  showStatistics,
} from './handlers/review.js';
import {submit} from './handlers/submit.js';
import {contextOf, findScreen} from './selectors.js';
import type {Action, CommandAction, State} from './state.js';
import {closeScreen, emit, emitAlone, openScreen, reject, setInput, stepOf, withEffect} from './updates.js';

/** Pure: whatever must happen outside is left in the new state's `effects`. */
export function reduce(previous: State, action: Action): State {
  const state: State = {...previous, effects: []};
  switch (action.type) {
    case 'command':
      return run(state, action);
    case 'confirm':
      return openScreen(state, {name: 'confirm', action: action.action});
    case 'input':
      return setInput(state, action.text);
    case 'clear':
      return {...state, input: '', suggestion: undefined};
    case 'reject':
      return reject(state, action.problem);
    case 'not-now':
      return emitAlone(state, action);
    case 'analyse':
      return analyse(action.withStatistics ? countGames(state) : state, state.match);
    case 'select':
      return select(state, action.row);
    case 'select-note':
      return clickNote(state, action.digit, action.place);
    case 'opened':
      return begin(state, action);
    case 'drawn':
      return hide(state, action.secret, true);
    case 'answered':
      return receive(state, action.requestId, action.reply);
    case 'counted':
      return showStatistics({...state, statistics: action.statistics});
    case 'warning':
      return emit(state, action);
  }
}

function run(state: State, {name, input}: CommandAction): State {
  return handlers[name](state, input);
}

const handlers: Record<CommandName, (state: State, input: string) => State> = {
  guess: submit,
  score: submit,
  submit,
  random: (state) => withEffect(state, {type: 'draw'}),
  hint: askForHint,
  more: askForMore,
  giveUp: (state) => humanMove(state, {type: 'give-up'}),
  new: playAnother,
  again: playAnother,
  stop: quit,
  quit,

  selectRow,
  scroll: selectRow,
  undo,
  fix: (state, input) => {
    const [, row, score] = /^(\d*)[\s,:=]*(.*)$/s.exec(normalize(input)) ?? [];
    return fix(state, Number(row), score);
  },
  tell,
  openTell: (state) => openScreen(startCorrecting(state), {name: 'telling'}),

  notes: openNotes,
  move: moveInNotes,
  mark: markPlace,
  out: (state) => markDigit(state, 'no'),
  in: (state) => markDigit(state, 'yes'),
  clear: (state) => withNotes(state, {}),

  menu: openMenu,
  option: moveInMenu,
  change: changeOption,
  section: nextSection,
  start: startFromMenu,
  possible: (state) =>
    emitAlone(changeSettings(state, {possible: !state.settings.possible}), {type: 'possible'}),

  review: (state) => openReview(state, state.match),
  turn: moveInReview,
  otherBoard: showOtherBoard,
  share: (state) => emitAlone(openScreen(state, {name: 'share', page: 0}), {type: 'share'}),
  stats: openStatistics,
  lineStats: openStatistics,
  game: moveInStatistics,
  openGame: reviewChosenGame,
  readOn: (state) => ({...state, messagePage: state.messagePage + 1}),
  history: (state) => emitAlone(state, {type: 'history'}),
  help: (state) =>
    contextOf(state) === 'help' ? closeScreen(state) : openScreen(state, {name: 'help', page: 0}),
  lineHelp: (state) => emitAlone(state, {type: 'help'}),
  page: (state, key) => {
    const screen = state.screens.at(-1);
    return screen && 'page' in screen
      ? openScreen(state, {...screen, page: screen.page + stepOf(key)})
      : state;
  },

  yes: (state) => {
    const question = findScreen(state, 'confirm');
    return question ? run(closeScreen(state), question.action) : state;
  },
  no: closeScreen,
  back: (state) => {
    const context = contextOf(state);
    if (context === 'review') return closeReview(state);
    return context === 'newChallenge' || context === 'enterCode' ? leavePrompt(state) : closeScreen(state);
  },
  leave: closeScreen,
};

function playAnother(state: State): State {
  return startAnother(state, anotherLike(state.match));
}

function quit(state: State): State {
  return withEffect(emitAlone(state, {type: 'goodbye'}), {type: 'quit'});
}

/** Moving down from the last row lets go of the history. */
function selectRow(state: State, key: string): State {
  const rows = mainBoard(state.match.game).clues.length;
  const row = Math.max(1, (state.selectedRow ?? rows + 1) + stepOf(key));
  const chosen = {...state, selectedRow: row <= rows ? row : undefined};
  return isScoredByHand(mainBoard(state.match.game)) && due(state.match.game)
    ? startCorrecting(chosen)
    : chosen;
}

/** Moves the cursor of the topmost list, or of the history if no screen covers it. */
function select(state: State, row: number): State {
  const screen = state.screens.at(-1);
  if (screen) return 'row' in screen ? openScreen(state, {...screen, row}) : state;
  return selectRow({...state, selectedRow: row - 1}, 'down');
}
