import envPaths from 'env-paths';
import {echo} from '../messages/format.js';
import {type Messages, messages} from '../messages/index.js';
import {defaultSettings, languageOf, languages, type Settings} from '../state/settings.js';
import {DataFolder} from '../system/data-folder.js';
import {readSettings} from '../system/saves.js';
import {
  type FlagName,
  type Flags,
  flagNames,
  flagValues,
  type Subcommand,
  spell,
  subcommandNames,
  subcommands,
  usageOf,
} from './grammar.js';

/** The command line was wrong. Its message says how, and the exit status is 2. */
export class WrongCall extends Error {}

/** How to speak to the player. It is known before anything is checked, so that errors can use it. */
export type Surroundings = Readonly<{folder: DataFolder; settings: Settings; t: Messages}>;

export type Call = Surroundings & Readonly<{name: Subcommand; operands: string[]; flags: Flags}>;

/** Flags win over what was remembered, and that over the environment. */
export function surroundingsOf(flags: Flags, useSaved: boolean): Surroundings {
  const folder = new DataFolder(flags.dataDir || envPaths('1a2b', {suffix: ''}).data);
  const saved = useSaved ? readSettings(folder) : {};
  const usual = {...defaultSettings, ...saved};
  const settings = {
    language: languageOf(flags.lang ?? '') ?? saved.language ?? languageOf(systemLocale()) ?? usual.language,
    ascii: flags.ascii ?? usual.ascii,
    color: flags.color ?? (usual.color && !process.env.NO_COLOR),
    possible: usual.possible,
  };
  return {folder, settings, t: messages[settings.language]};
}

function systemLocale(): string {
  const {LC_ALL, LC_MESSAGES, LANG} = process.env;
  return LC_ALL || LC_MESSAGES || LANG || new Intl.NumberFormat().resolvedOptions().locale;
}

export function checkCall(argv: string[], input: string[], flags: Flags, surroundings: Surroundings): Call {
  const {t} = surroundings;
  const [word = '', ...operands] = input;
  const name = subcommandNames.find((each) => each === word.toLowerCase());
  checkSpelling(argv, t);
  if (name === undefined) {
    throw new WrongCall(t.wrongCall.unknownCommand(echo(word), subcommandNames.filter(Boolean).join(', ')));
  }
  const allowed = subcommands[name].flags;
  const misplaced = flagNames.find((flag) => flags[flag] !== undefined && !allowed.includes(flag));
  if (misplaced) {
    throw new WrongCall(
      t.wrongCall.misplacedFlag(spell(misplaced), `1a2b ${name}`.trim(), allowed.map(spell).join(', ')),
    );
  }
  if (operands.length > subcommands[name].most) throw new WrongCall(t.wrongCall.badArguments(usageOf(name)));
  if (flags.lang !== undefined && !languageOf(flags.lang))
    throw badValue('lang', flags.lang, languages.join(', '), t);
  if (flags.dataDir === '') throw badValue('dataDir', '', t.wrongCall.folder, t);
  return {...surroundings, name, operands, flags};
}

/** meow would let these through, or complain in English alone. */
function checkSpelling(argv: string[], t: Messages): void {
  for (const argument of argv.filter((each) => /^-(?![\d-]?$|\d)/.test(each) && each !== '-h')) {
    const [written, value] = argument.split('=');
    const flag = flagNames.find((name) => spellings(name).includes(written));
    if (!flag) throw new WrongCall(t.wrongCall.unknownFlag(echo(written), flagNames.map(spell).join(', ')));
    if (!flagValues[flag] && value !== undefined) throw badValue(flag, value, t.wrongCall.noValue, t);
  }
}

function spellings(flag: FlagName): string[] {
  return flagValues[flag] ? [spell(flag)] : [`--${flag}`, `--no-${flag}`];
}

export function badValue(flag: FlagName, value: string, allowed: string, t: Messages): WrongCall {
  return new WrongCall(t.wrongCall.badValue(spell(flag), echo(value), allowed));
}
