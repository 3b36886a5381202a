import type {Messages} from '../i18n/en/index.js';
import {languages} from '../match/settings.js';
import {tabulate} from '../text/columns.js';
import {flagNames, flagValues, spell, subcommandNames, usageOf} from './flags.js';
export function usageLines({usage, space, separator}: Messages): string[] {
  const about = {...usage.flags, lang: usage.flags.lang + space + languages.join(separator)};
  const commands = subcommandNames.map((name) => ['', usageOf(name), usage.commands[name]]);
  const flags = flagNames
    .filter((name) => name !== 'prove')
    .map((name) => ['', `${name === 'help' ? '-h, ' : ''}${spell(name)} ${flagValues[name]}`, about[name]]);
  return [
    usage.pitch,
    '',
    usage.commandsTitle,
    ...tabulate(commands, 'lll'),
    '',
    usage.flagsTitle,
    ...tabulate(flags, 'lll'),
    '',
    usage.flags.prove,
  ];
}
