import {mainBoard} from '../../engine/game.js';
import {wrapIndex} from '../../engine/lists.js';
import {isPlayedElsewhere, modes} from '../../engine/modes.js';
import {findRulesProblem, limits, presets} from '../../engine/rules.js';
import {anotherLike} from '../../match/match.js';
import type {Settings} from '../../match/settings.js';
import {chosenEntry, menuEntries, menuRows} from '../menu-options.js';
import {findScreen, isBeingPlayed, setupToStart} from '../selectors.js';
import type {State} from '../state.js';
import {closeScreen, openScreen, stepOf, updateScreen, withEffect} from '../updates.js';
import {startAnother} from './moves.js';

export function openMenu(state: State): State {
  const {rules, ...setup} = anotherLike(state.match);
  // The lack of a limit in a game elsewhere is no rule to carry over.
  const isUnlimited = isPlayedElsewhere(mainBoard(state.match.game)) && rules.turns === limits.turns.max;
  const turns = isUnlimited ? presets.classic.turns : rules.turns;
  return openScreen(state, {
    name: 'menu',
    row: menuEntries.indexOf(setup.mode),
    setup: {...setup, rules: {...rules, turns}},
  });
}

export function moveInMenu(state: State, key: string): State {
  return updateScreen(state, 'menu', ({row, setup}) => ({
    row: wrapIndex(row + stepOf(key), menuRows(setup, state.settings).length),
  }));
}

/** From the modes to the rules, to the settings and back. The mode that is left stays marked. */
export function nextSection(state: State): State {
  return updateScreen(state, 'menu', ({row, setup}) => {
    const rows = menuRows(setup, state.settings);
    const next = rows.findIndex(({section}, index) => index > row && section !== rows[row].section);
    const mode = modes.find((each) => each === rows[row].entry) ?? setup.mode;
    return {row: next < 0 ? menuEntries.indexOf(mode) : next, setup: {...setup, mode}};
  });
}

export function changeOption(state: State, key: string): State {
  const menu = findScreen(state, 'menu');
  const option = menu && menuRows(menu.setup, state.settings)[menu.row].option;
  if (!option) return state;
  const {setup, settings} = option.choose(wrapIndex(option.chosen + stepOf(key), option.values.length));
  return settings
    ? changeSettings(state, settings)
    : updateScreen(state, 'menu', () => ({setup: {...menu.setup, ...setup}}));
}

export function changeSettings(state: State, settings: Partial<Settings>): State {
  return withEffect({...state, settings: {...state.settings, ...settings}}, {type: 'remember', settings});
}

export function startFromMenu(state: State): State {
  const menu = findScreen(state, 'menu');
  if (!menu) return state;
  const setup = setupToStart(state);
  if (setup) return isBeingPlayed(state, setup) ? closeScreen(state) : startAnother(state, setup);

  const cleared = {...state, input: '', events: []};
  if (chosenEntry(menu) === 'enterCode') return openScreen(cleared, {name: 'enterCode'});
  return findRulesProblem(menu.setup.rules)
    ? state
    : openScreen(cleared, {name: 'newChallenge', setup: menu.setup});
}
