import {range} from '../engine/arrays.js';
import {isPuzzle} from '../engine/game.js';
import {levels, modes, usualTurns} from '../engine/modes.js';
import {findRulesProblem, limits, presetNames, presetOf, presets, type Rules} from '../engine/rules.js';
import {difficulties} from '../engine/steps.js';
import type {Day} from '../match/calendar.js';
import {classicSetup, type Setup} from '../match/match.js';
import {languages, type Settings} from '../match/settings.js';

/** What Enter opens from the menu. The rules and settings are one step further in. */
export const menuGroups = {
  alone: ['solo', 'daily', 'puzzle'],
  computer: ['duel', 'reverse', 'evil'],
  friend: ['versus', 'newChallenge', 'enterCode'],
  more: ['assist', 'stats', 'options'],
} as const;
export type MenuEntry = (typeof menuGroups)[keyof typeof menuGroups][number];
export const menuEntries: MenuEntry[] = Object.values(menuGroups).flat();

/** Whether the cursor is on the page of rules and settings. */
export function isInOptions({row}: Menu): boolean {
  return row >= menuEntries.length;
}

export type OptionName =
  | 'level'
  | 'difficulty'
  | 'preset'
  | 'lowest'
  | 'highest'
  | 'strict'
  | Exclude<keyof Rules, 'digits'>
  | Exclude<keyof Settings, 'possible' | 'isDemo'>;

/** A choice that the arrow keys change. `chosen` is -1 when the rules are none of the presets. */
export type Option = Readonly<{
  name: OptionName;
  values: readonly (string | number | boolean)[];
  chosen: number;
  choose(index: number): {setup?: Partial<Setup>; settings?: Partial<Settings>; ownPuzzle?: number};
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

const offOrOn = [false, true];

export type MenuRow = Readonly<{section: 'play' | 'rules' | 'settings'; entry?: MenuEntry; option?: Option}>;

/** `turns` is missing until the player chooses them, and each mode then has its usual ones. The daily's `day` is missing if it is today. */
export type Menu = Readonly<{
  row: number;
  setup: Setup;
  turns?: number;
  day?: Day;
  /** The player's own unfinished puzzles follow the levels. One may be chosen, by its number from 1. */
  ownPuzzles?: readonly Setup[];
  ownPuzzle?: number;
}>;

export function chosenDay({day}: Menu, today: Day): Day {
  return day ?? today;
}

/** The game that the menu shows. */
export function menuSetup({row, setup, turns}: Menu): Setup {
  const mode = modes.find((each) => each === menuEntries[row]) ?? setup.mode;
  return {...setup, mode, rules: {...setup.rules, turns: turns ?? usualTurns(mode)}};
}

export function menuRows(menu: Menu, settings: Settings): MenuRow[] {
  const setup = menuSetup(menu);
  const level = option('level', levels, setup.level, (level) => ({setup: {level}}));
  const difficulty = option(
    'difficulty',
    [...difficulties, ...range(1, menu.ownPuzzles?.length ?? 0)],
    menu.ownPuzzle ?? setup.difficulty ?? 'easy',
    (chosen) => (typeof chosen === 'number' ? {ownPuzzle: chosen} : {setup: {difficulty: chosen}}),
  );
  const beside: Partial<Record<MenuEntry, Option>> = {duel: level, puzzle: difficulty};
  const rules = [
    ...ruleOptions(setup.rules),
    option('strict', offOrOn, setup.strict, (strict) => ({setup: {strict}})),
  ];
  const language = option('language', languages, settings.language, (language) => ({settings: {language}}));
  const switches = (['ascii', 'color', 'mouse', 'motion'] as const).map((name) =>
    option(name, offOrOn, settings[name], (value) => ({settings: {[name]: value}})),
  );
  return [
    ...menuEntries.map((entry): MenuRow => ({section: 'play', entry, option: beside[entry]})),
    ...rules.map((option): MenuRow => ({section: 'rules', option})),
    ...[language, ...switches].map((option): MenuRow => ({section: 'settings', option})),
  ];
}

/** The game that Enter starts, if the entry is one and its rules will do. */
export function chosenSetup(menu: Menu, today: Day): Setup | undefined {
  const [entry, setup] = [chosenEntry(menu), menuSetup(menu)];
  if (entry === 'daily')
    return {...classicSetup, origin: 'daily', strict: setup.strict, date: chosenDay(menu, today)};
  if (entry === 'puzzle' && menu.ownPuzzle) return menu.ownPuzzles?.[menu.ownPuzzle - 1];
  if (entry !== setup.mode || findRulesProblem(setup.rules)) return undefined;
  return isPuzzle(setup)
    ? {...setup, difficulty: setup.difficulty ?? 'easy', strict: false, practice: undefined}
    : setup;
}

/** The entry that Enter starts: the one under the cursor, or from an option's row the marked mode. */
export function chosenEntry({row, setup}: Menu): MenuEntry {
  return menuEntries[row] ?? setup.mode;
}

function ruleOptions(rules: Rules): Option[] {
  const changed = (change: Partial<Rules>): {setup: Partial<Setup>} => ({
    setup: {rules: {...rules, ...change}},
  });
  const [low, high] = rules.digits.split('-').map(Number);
  return [
    option('preset', presetNames, presetOf(rules), (name) => ({setup: {rules: presets[name]}})),
    option('length', range(limits.length.min, limits.length.max), rules.length, (length) =>
      changed({length}),
    ),
    option('lowest', range(0, high - 1), low, (digit) => changed({digits: `${digit}-${high}`})),
    option('highest', range(low + 1, 9), high, (digit) => changed({digits: `${low}-${digit}`})),
    option('repeats', offOrOn, rules.repeats, (repeats) => changed({repeats})),
    option('leadingZero', offOrOn, rules.leadingZero !== false, (isAllowed) =>
      changed({leadingZero: isAllowed ? undefined : false}),
    ),
    option('turns', range(limits.turns.min, limits.turns.max), rules.turns, (turns) => changed({turns})),
  ];
}
