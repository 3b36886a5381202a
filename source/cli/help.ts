import type {Messages} from '../i18n/index.js';
import {tabulate} from '../text/columns.js';
import {flagNames, flagValues, spell, subcommandNames, usageOf} from './flags.js';

export function usageLines({usage}: Messages): string[] {
  const commands = subcommandNames.map((name) => ['', usageOf(name), usage.commands[name]]);
  const flags = flagNames
    .filter((name) => name !== 'prove')
    .map((name) => [
      '',
      `${name === 'help' ? '-h, ' : ''}${spell(name)} ${flagValues[name]}`,
      usage.flags[name],
    ]);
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
