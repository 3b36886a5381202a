import {wrapIndex} from '../../engine/lists.js';
import {findRulesProblem} from '../../engine/rules.js';
import {anotherLike, classicSetup, type Setup} from '../../match/match.js';
import type {Settings} from '../../match/settings.js';
import {optionsOf} from '../menu-options.js';
import {findScreen, isInProgress} from '../selectors.js';
import type {State} from '../state.js';
import {closeScreen, openScreen, stepOf, updateScreen, withEffect} from '../updates.js';
import {startAnother} from './moves.js';

export function openMenu(state: State): State {
  return openScreen(state, {name: 'menu', row: 0, setup: anotherLike(state.match)});
}

export function moveInMenu(state: State, key: string): State {
  return updateScreen(state, 'menu', ({row, setup}) => ({
    row: wrapIndex(row + stepOf(key), optionsOf(setup, state.settings).length),
  }));
}

export function changeOption(state: State, key: string): State {
  const menu = findScreen(state, 'menu');
  if (!menu) return state;
  const {values, chosen, choose} = optionsOf(menu.setup, state.settings)[menu.row];
  const {setup, settings} = choose(wrapIndex(chosen + stepOf(key), values.length));
  return settings
    ? changeSettings(state, settings)
    : updateScreen(state, 'menu', () => ({setup: {...menu.setup, ...setup}}));
}

export function changeSettings(state: State, settings: Partial<Settings>): State {
  return withEffect({...state, settings: {...state.settings, ...settings}}, {type: 'remember', settings});
}

/** The game that the menu would start; nothing while its rules do not make one. */
export function setupInMenu(state: State): Setup | undefined {
  const setup = findScreen(state, 'menu')?.setup;
  if (setup?.origin === 'daily') return {...classicSetup, origin: 'daily', strict: setup.strict};
  return setup && !findRulesProblem(setup.rules) ? setup : undefined;
}

/** Asking for the daily puzzle while playing it must not throw it away. */
export function menuKeepsGame(state: State): boolean {
  const {date, startedOn} = state.match;
  return setupInMenu(state)?.origin === 'daily' && date === startedOn && isInProgress(state);
}

export function startFromMenu(state: State): State {
  const setup = setupInMenu(state);
  if (!setup) return state;
  return menuKeepsGame(state) ? closeScreen(state) : startAnother(state, setup);
}
