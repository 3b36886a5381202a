import {wrapIndex} from '../../engine/arrays.js';
import {type Mode, usualTurns} from '../../engine/modes.js';
import {findRulesProblem} from '../../engine/rules.js';
import {addDays, type Calendar} from '../../match/calendar.js';
import {anotherLike, type Match, ownPuzzleOf} from '../../match/match.js';
import type {Settings} from '../../match/settings.js';
import {emptyBox} from '../box.js';
import {findScreen} from '../context.js';
import {chosenDay, chosenEntry, isInOptions, type Menu, menuEntries, menuRows, menuSetup} from '../menu.js';
import {openGames, setupToStart} from '../other-games.js';
import type {State} from '../state.js';
import {closeScreen, openScreen, updateScreen, withEffect, withoutRefusal, withUi} from '../updates.js';
import {switchTo} from './new-game.js';
import {openStatistics} from './statistics.js';

/** On the entry of the game that is being played. */
export function openMenu(state: State): State {
  const {match, calendar} = state;
  const setup = anotherLike(match);
  const turns = setup.rules.turns === usualTurns(setup.mode) ? undefined : setup.rules.turns;
  const entry = match.origin === 'daily' ? 'daily' : match.origin === 'challenge' ? 'enterCode' : setup.mode;
  const day = match.date === calendar.today ? undefined : match.date;
  const opened = openScreen(withoutRefusal(state), {
    name: 'menu',
    row: menuEntries.indexOf(entry),
    setup,
    turns,
    day,
  });
  return lookUpWeek(withEffect(opened, {type: 'look-up-games'}));
}

function lookUpWeek(state: State): State {
  const menu = findScreen(state, 'menu');
  return menu ? withEffect(state, {type: 'look-up-week', day: chosenDay(menu, state.calendar.today)}) : state;
}

/** The arrows go no further than today. */
function changeDay(state: State, menu: Menu, step: number): State {
  const {today} = state.calendar;
  const day = addDays(chosenDay(menu, today), step);
  return step > 0 && day > today
    ? state
    : lookUpWeek(updateScreen(state, 'menu', () => ({day: day === today ? undefined : day})));
}

/** What is shown of the daily is looked up anew. */
export function beginDay(state: State, calendar: Calendar): State {
  return state.fetched.daily
    ? lookUpWeek(withEffect({...state, calendar}, {type: 'look-up-games'}))
    : {...state, calendar};
}

/** The choices beside a duel and a puzzle begin at the games that can be resumed. */
export function showUnfinished(state: State): State {
  const games = [state.match, ...state.fetched.unfinished];
  const latestIn = (mode: Mode): Match | undefined => games.find(({game}) => game.mode === mode);
  const own = openGames(state).filter(({origin}) => origin === 'rows');
  return updateScreen(state, 'menu', ({setup}) => ({
    setup: {
      ...setup,
      level: latestIn('duel')?.level ?? setup.level,
      difficulty: latestIn('puzzle')?.difficulty,
    },
    ownPuzzles: own.map(ownPuzzleOf),
    ownPuzzle: own.length > 0 && own[0] === latestIn('puzzle') ? 1 : undefined,
  }));
}

export function moveInMenu(state: State, {step}: {step: number}): State {
  return updateScreen(withoutRefusal(state), 'menu', (menu) => {
    const {length} = menuEntries;
    const [first, count] = isInOptions(menu)
      ? [length, menuRows(menu, state.settings).length - length]
      : [0, length];
    return {row: first + wrapIndex(menu.row - first + step, count)};
  });
}

/** From the modes to the rules, to the settings and back. The mode that is left stays marked. */
export function nextSection(state: State): State {
  return updateScreen(state, 'menu', (menu) => {
    const rows = menuRows(menu, state.settings);
    const next = rows.findIndex(({section}, index) => index > menu.row && section !== rows[menu.row].section);
    const setup = menuSetup(menu);
    return {row: next < 0 ? menuEntries.indexOf(setup.mode) : next, setup};
  });
}

export function backInMenu(state: State): State {
  const menu = findScreen(state, 'menu');
  if (!menu || !isInOptions(menu)) return closeScreen(state);
  return updateScreen(state, 'menu', ({setup}) => ({row: menuEntries.indexOf(setup.mode)}));
}

export function changeOption(state: State, {step}: {step: number}): State {
  const menu = findScreen(state, 'menu');
  if (menu && chosenEntry(menu) === 'daily') return changeDay(state, menu, step);
  const option = menu && menuRows(menu, state.settings)[menu.row].option;
  if (!option) return state;
  const {setup, settings, ownPuzzle} = option.choose(wrapIndex(option.chosen + step, option.values.length));
  if (settings) return changeSettings(state, settings);
  const turns = option.name === 'turns' || option.name === 'preset' ? setup?.rules?.turns : menu.turns;
  return updateScreen(withoutRefusal(state), 'menu', () => ({
    setup: {...menu.setup, ...setup},
    turns,
    ownPuzzle,
  }));
}

export function changeSettings(state: State, settings: Partial<Settings>): State {
  return withEffect({...state, settings: {...state.settings, ...settings}}, {type: 'remember', settings});
}

export function startFromMenu(state: State): State {
  const menu = findScreen(state, 'menu');
  if (!menu) return state;
  const setup = setupToStart(state);
  if (setup) return switchTo(state, setup);

  if (chosenEntry(menu) === 'options') return nextSection(state);
  if (chosenEntry(menu) === 'stats') return openStatistics(state);
  const [cleared, typed] = [withUi(state, {box: emptyBox, events: []}), state.ui.box.text];
  if (chosenEntry(menu) === 'enterCode') return openScreen(cleared, {name: 'enterCode', typed});
  return findRulesProblem(menu.setup.rules)
    ? state
    : openScreen(cleared, {name: 'newChallenge', setup: menuSetup(menu), typed});
}
