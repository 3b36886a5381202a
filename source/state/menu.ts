import {levels, modes} from '../engine/game.js';
import {faultInRules, limits, presetNames, presetOf, presets, type Rules, range} from '../engine/rules.js';
import {anotherLike, classicSetup, levelIn, type Setup} from './match.js';
import {isInProgress, startAnother} from './play.js';
import {languages, type Settings} from './settings.js';
import type {State} from './state.js';
import {amend, goBack, screenNamed, show, stepOf, withEffect, wrap} from './update.js';

export type OptionName =
  | 'mode'
  | 'level'
  | 'preset'
  | 'length'
  | 'lowest'
  | 'highest'
  | 'repeats'
  | 'turns'
  | 'strict'
  | 'language'
  | 'ascii'
  | 'color';

/** One row of the menu. `chosen` is -1 when the rules are none of the presets. */
export type Option = Readonly<{
  name: OptionName;
  values: readonly (string | number | boolean)[];
  chosen: number;
  choose(index: number): {setup?: Partial<Setup>; settings?: Partial<Settings>};
}>;

function option<Value extends string | number | boolean>(
  name: OptionName,
  values: readonly Value[],
  current: Value | undefined,
  change: (value: Value) => ReturnType<Option['choose']>,
): Option {
  const chosen = current === undefined ? -1 : values.indexOf(current);
  return {name, values, chosen, choose: (index) => change(values[index])};
}

const menuModes = ['solo', 'daily', ...modes.slice(1)] as const;
const offOrOn = [false, true];

export function optionsOf(setup: Setup, settings: Settings): Option[] {
  const isDaily = setup.origin === 'daily';
  const chosenLevel = levelIn(setup.mode, setup.level);
  return [
    option('mode', menuModes, isDaily ? 'daily' : setup.mode, (mode) => ({
      setup: mode === 'daily' ? {mode: 'solo', origin: 'daily'} : {mode, origin: 'random'},
    })),
    ...(chosenLevel ? [option('level', levels, chosenLevel, (level) => ({setup: {level}}))] : []),
    ...(isDaily ? [] : ruleOptions(setup.rules)),
    option('strict', offOrOn, setup.strict, (strict) => ({setup: {strict}})),
    option('language', languages, settings.language, (language) => ({settings: {language}})),
    option('ascii', offOrOn, settings.ascii, (ascii) => ({settings: {ascii}})),
    option('color', offOrOn, settings.color, (color) => ({settings: {color}})),
  ];
}

function ruleOptions(rules: Rules): Option[] {
  const changed = (change: Partial<Rules>): {setup: Partial<Setup>} => ({
    setup: {rules: {...rules, ...change}},
  });
  const [low, high] = rules.digits.split('-').map(Number);
  return [
    option('preset', presetNames, presetOf(rules), (name) => changed(presets[name])),
    option('length', range(limits.length.min, limits.length.max), rules.length, (length) =>
      changed({length}),
    ),
    option('lowest', range(0, high - 1), low, (digit) => changed({digits: `${digit}-${high}`})),
    option('highest', range(low + 1, 9), high, (digit) => changed({digits: `${low}-${digit}`})),
    option('repeats', offOrOn, rules.repeats, (repeats) => changed({repeats})),
    option('turns', range(limits.turns.min, limits.turns.max), rules.turns, (turns) => changed({turns})),
  ];
}

export function openMenu(state: State): State {
  return show(state, {name: 'menu', row: 0, setup: anotherLike(state.match)});
}

export function moveInMenu(state: State, key: string): State {
  return amend(state, 'menu', ({row, setup}) => ({
    row: wrap(row + stepOf(key), optionsOf(setup, state.settings).length),
  }));
}

export function changeOption(state: State, key: string): State {
  const menu = screenNamed(state, 'menu');
  if (!menu) return state;
  const {values, chosen, choose} = optionsOf(menu.setup, state.settings)[menu.row];
  const {setup, settings} = choose(wrap(chosen + stepOf(key), values.length));
  return settings
    ? changeSettings(state, settings)
    : amend(state, 'menu', () => ({setup: {...menu.setup, ...setup}}));
}

export function changeSettings(state: State, settings: Partial<Settings>): State {
  return withEffect({...state, settings: {...state.settings, ...settings}}, {type: 'remember', settings});
}

/** The game that the menu would start; nothing while its rules do not make one. */
export function setupInMenu(state: State): Setup | undefined {
  const setup = screenNamed(state, 'menu')?.setup;
  if (setup?.origin === 'daily') return {...classicSetup, origin: 'daily', strict: setup.strict};
  return setup && !faultInRules(setup.rules) ? setup : undefined;
}

/** Asking for the daily puzzle while playing it must not throw it away. */
export function menuKeepsGame(state: State): boolean {
  const {date, startedOn} = state.match;
  return setupInMenu(state)?.origin === 'daily' && date === startedOn && isInProgress(state);
}

export function startFromMenu(state: State): State {
  const setup = setupInMenu(state);
  if (!setup) return state;
  return menuKeepsGame(state) ? goBack(state) : startAnother(state, setup);
}
