// The commands and flags. Parsing, `--help` and the test of the manual all read these tables.

import type {Mode} from '../engine/modes.js';
/** For each flag, the name of its value; a switch has none. */
export const flagValues = {
  length: 'N',
  digits: 'A-B',
  repeats: '',
  leadingZero: '',
  turns: 'N',
  preset: 'NAME',
  strict: '',
  secret: 'N',
  level: 'NAME',
  game: 'N',
  speed: 'X',
  prove: '',
  lang: 'NAME',
  plain: '',
  json: '',
  ascii: '',
  color: '',
  mouse: '',
  motion: '',
  dataDir: 'DIR',
  help: '',
  version: '',
} as const;

export type FlagName = keyof typeof flagValues;

export const flagNames = Object.keys(flagValues) as FlagName[];

export type Flags = {[Name in FlagName]?: (typeof flagValues)[Name] extends '' ? boolean : string};

const display: FlagName[] = ['lang', 'plain', 'json', 'ascii', 'color', 'mouse', 'motion'];
const anywhere: FlagName[] = [...display, 'dataDir', 'help', 'version'];
const rules: FlagName[] = ['length', 'digits', 'repeats', 'leadingZero', 'turns', 'preset'];
const ruleFlags: FlagName[] = [...rules, ...anywhere];
export const gameShapingFlags: FlagName[] = ['strict', ...rules];
const gameFlags: FlagName[] = [...gameShapingFlags, ...anywhere];

type Grammar = Readonly<{operands: string; most: number; flags: FlagName[]}>;

export const subcommands = {
  '': {operands: '', most: 0, flags: ['secret', ...gameFlags]},
  daily: {operands: '[YYYY-MM-DD]', most: 1, flags: ['strict', ...anywhere]},
  puzzle: {operands: '[ROW ...]', most: Infinity, flags: ['level', ...ruleFlags]},
  reverse: {operands: '', most: 0, flags: gameFlags},
  duel: {operands: '', most: 0, flags: ['level', 'secret', ...gameFlags]},
  evil: {operands: '', most: 0, flags: gameFlags},
  versus: {operands: '', most: 0, flags: gameFlags},
  assist: {operands: '', most: 0, flags: gameFlags},
  challenge: {operands: '', most: 0, flags: ['secret', ...gameFlags]},
  // A code may have picked up spaces on its way.
  play: {operands: 'CODE', most: Infinity, flags: ['strict', ...anywhere]},
  solve: {operands: '[ROW ... | -]', most: Infinity, flags: ['prove', ...ruleFlags]},
  review: {operands: '[ROW ... | -]', most: Infinity, flags: ['game', 'secret', ...gameFlags]},
  stats: {operands: '', most: 0, flags: anywhere},
  demo: {operands: '[STEP ...]', most: Infinity, flags: ['secret', 'game', 'speed', ...gameFlags]},
  help: {operands: '', most: Infinity, flags: flagNames},
} satisfies Record<Exclude<Mode, 'solo'>, Grammar> & Record<string, Grammar>;

export type Subcommand = keyof typeof subcommands;

export const subcommandNames = Object.keys(subcommands) as Subcommand[];

const onByDefault: FlagName[] = ['leadingZero', 'color', 'mouse', 'motion'];

/** As it is typed: `--data-dir`, and `--no-color`, since colour is on by default. */
export function spell(flag: FlagName): string {
  const name = flag.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
  return onByDefault.includes(flag) ? `--no-${name}` : `--${name}`;
}

export function usageOf(name: Subcommand): string {
  return ['1a2b', name, subcommands[name].operands].filter(Boolean).join(' ');
}
