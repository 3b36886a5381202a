import {normalize} from '../engine/text.js';
import type {CommandName} from './commands.js';
import {anotherLike} from './match.js';
import {changeOption, changeSettings, moveInMenu, openMenu, startFromMenu} from './menu.js';
import {markDigit, markPlace, moveInNotes, openNotes, withNotes} from './note-taking.js';
import {begin, fix, hideDrawn, humanMove, startAnother, startMending, submit, tell, undo} from './play.js';
import {type Action, type CommandAction, contextOf, phaseOf, type State} from './state.js';
import {askForHint, askForReview, receive} from './thinking.js';
import {
  amend,
  goBack,
  reject,
  reply,
  rewrite,
  say,
  screenNamed,
  show,
  stepOf,
  withEffect,
  wrap,
} from './update.js';

/** Pure: whatever must happen outside is left in the new state's `effects`. */
export function reduce(previous: State, action: Action): State {
  const state: State = {...previous, effects: []};
  switch (action.type) {
    case 'command':
      return run(state, action);
    case 'confirm':
      return show(state, {name: 'confirm', action: action.action});
    case 'typed':
      return {...state, box: {...state.box, text: action.text}};
    case 'caret':
      return {...state, box: {...state.box, behindCaret: state.box.behindCaret - action.by}};
    case 'rewrite':
      return rewrite(state, action.text);
    case 'reject':
      return reject(state, action.rejection);
    case 'not-now':
      return reply(state, action);
    case 'opened':
      return begin(state, action.match, action.resumed);
    case 'drawn':
      return hideDrawn(state, action.secret);
    case 'answered':
      return receive(state, action.ticket, action.answer);
    case 'counted':
      return amend(state, 'stats', () => ({statistics: action.statistics}));
    case 'trouble':
      return say(state, action);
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
  giveUp: (state) => humanMove(state, {type: 'give-up'}),
  new: playAnother,
  again: playAnother,
  stop: quit,
  quit,

  correct: chooseRow,
  scroll: chooseRow,
  undo,
  fix: (state, input) => {
    const [, row, score] = /^(\d*)[\s,:=]*(.*)$/s.exec(normalize(input)) ?? [];
    return fix(state, Number(row), score);
  },
  tell,
  reveal: (state) => show(startMending(state), {name: 'telling'}),

  notes: openNotes,
  move: moveInNotes,
  mark: markPlace,
  out: (state) => markDigit(state, 'no'),
  in: (state) => markDigit(state, 'yes'),
  clear: (state) => withNotes(state, {}),

  menu: openMenu,
  option: moveInMenu,
  change: changeOption,
  start: startFromMenu,
  possible: (state) => reply(changeSettings(state, {possible: !state.settings.possible}), {type: 'possible'}),

  review: askForReview,
  turn: (state, key) => {
    const turns = Math.max(1, state.match.game.boards[0].clues.length);
    return amend(state, 'review', ({row}) => ({row: wrap(row - 1 + stepOf(key), turns) + 1}));
  },
  share: (state) => reply(show(state, {name: 'share', page: 0}), {type: 'share'}),
  stats: (state) => withEffect(show(state, {name: 'stats', page: 0}), {type: 'count'}),
  history: (state) => reply(state, {type: 'history'}),
  help: (state) => (contextOf(state) === 'help' ? goBack(state) : show(state, {name: 'help', page: 0})),
  words: (state) => reply(state, {type: 'help'}),
  page: (state, key) => {
    const screen = state.screens.at(-1);
    return screen && 'page' in screen ? show(state, {...screen, page: screen.page + stepOf(key)}) : state;
  },

  yes: (state) => {
    const question = screenNamed(state, 'confirm');
    return question ? run(goBack(state), question.action) : state;
  },
  no: goBack,
  back: goBack,
  leave: goBack,
};

function playAnother(state: State): State {
  return startAnother(state, anotherLike(state.match));
}

function quit(state: State): State {
  return withEffect(reply(state, {type: 'goodbye'}), {type: 'quit'});
}

/** Moving down from the last row lets go of the history. */
function chooseRow(state: State, key: string): State {
  const rows = state.match.game.boards[0].clues.length;
  const row = Math.max(1, (state.chosenRow ?? rows + 1) + stepOf(key));
  const chosen = {...state, chosenRow: row <= rows ? row : undefined};
  return phaseOf(state) === 'scoring' ? startMending(chosen) : chosen;
}
