import {range} from '../engine/lists.js';
import {levels, modes} from '../engine/modes.js';
import {limits, presetNames, presetOf, presets, type Rules} from '../engine/rules.js';
import {levelIn, type Setup} from '../match/match.js';
import {languages, type Settings} from '../match/settings.js';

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
