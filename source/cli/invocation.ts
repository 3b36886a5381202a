import {decodeChallenge} from '../engine/challenge.js';
import {levels} from '../engine/modes.js';
import {presetNames} from '../engine/rules.js';
import {difficulties} from '../engine/steps.js';
import type {Messages} from '../i18n/en/index.js';
import {languageOf, messagesFor} from '../i18n/index.js';
import {languages, type Settings} from '../match/settings.js';
import {DataFolder} from '../system/data-folder.js';
import {defaultFolder} from '../system/default-folder.js';
import type {Io} from '../system/io.js';
import {readSettings} from '../system/saves.js';
import {playCommand} from '../text/commands.js';
import {sanitize} from '../text/format.js';
import type {Arguments} from './arguments.js';
import {
  type FlagName,
  type Flags,
  flagNames,
  type Subcommand,
  spell,
  subcommandNames,
  subcommands,
  usageOf,
} from './flags.js';
import {settingsFor} from './settings.js';

/** The command line was wrong. Its message says how, and the exit status is 2. */
export class UsageError extends Error {}

/** How to speak to the player. It is known before anything is checked, so that errors can use it. */
export type CliContext = Readonly<{folder?: DataFolder; settings: Settings; t: Messages; io: Io}>;

export type Invocation = CliContext & Readonly<{name: Subcommand; operands: string[]; flags: Flags}>;

export function createCliContext(
  flags: Flags,
  useSaved: boolean,
  io: Io,
  env: NodeJS.ProcessEnv,
): CliContext {
  const root = flags.dataDir || defaultFolder();
  const folder = root === undefined ? undefined : new DataFolder(root);
  const settings = settingsFor(flags, folder && useSaved ? readSettings(folder) : {}, env);
  return {folder, settings, t: messagesFor(settings), io};
}

export function checkInvocation({words, flags, misspelt}: Arguments, context: CliContext): Invocation {
  const {t} = context;
  const {usageError: errors, separator} = t;
  const spelt = (names: FlagName[]): string => names.map(spell).join(separator);
  const [word = '', ...operands] = words;
  const name = subcommandNames.find((each) => each === word.toLowerCase());
  if (misspelt?.flag) throw badValue(misspelt.flag, misspelt.value, errors.noValue, t);
  if (misspelt) throw new UsageError(errors.unknownFlag(sanitize(misspelt.written), spelt(flagNames)));
  if (name === undefined && decodeChallenge(words.join('')))
    throw new UsageError(errors.isCode(playCommand(sanitize(words.join('')))));
  if (name === undefined)
    throw new UsageError(errors.unknownCommand(sanitize(word), subcommandNames.slice(1).join(separator)));
  const allowed: FlagName[] = subcommands[name].flags;
  const misplaced = flagNames.find((flag) => flags[flag] !== undefined && !allowed.includes(flag));
  if (misplaced)
    throw new UsageError(errors.misplacedFlag(spell(misplaced), `1a2b ${name}`.trim(), spelt(allowed)));
  const values = {level: [...difficulties, ...levels], preset: presetNames};
  for (const flag of ['level', 'preset'] as const) {
    const value =
      allowed.includes(flag) &&
      values[flag].find((each) => operands.some((operand) => operand.toLowerCase() === each));
    if (value && name !== 'help') throw new UsageError(errors.needsFlag(value, `${spell(flag)} ${value}`));
  }
  if (operands.length > subcommands[name].most) throw new UsageError(errors.badArguments(usageOf(name)));
  if (flags.lang !== undefined && !languageOf(flags.lang))
    throw badValue('lang', flags.lang, languages.join(separator), t);
  if (flags.dataDir === '') throw badValue('dataDir', '', errors.folder, t);
  return {...context, name, operands, flags};
}

export function badValue(flag: FlagName, value: string, allowed: string, t: Messages): UsageError {
  return new UsageError(t.usageError.badValue(spell(flag), sanitize(value), allowed));
}
