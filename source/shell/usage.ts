import type {Messages} from '../messages/index.js';
import {tabulate} from '../messages/layout.js';
import {flagNames, flagValues, spell, subcommandNames, usageOf} from './grammar.js';

export function usageLines({usage}: Messages): string[] {
  const commands = subcommandNames.map((name) => ['', usageOf(name), usage.commands[name]]);
  const flags = flagNames.map((name) => [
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
  ];
}
