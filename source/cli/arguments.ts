import type {AnyFlags} from 'meow';
import {type FlagName, type Flags, flagNames, flagValues, spell} from './flags.js';

export type Arguments = Readonly<{
  words: string[];
  flags: Flags;
  /** The first flag that does not exist, or that is a switch and was given a value. */
  misspelt?: Readonly<{written: string; flag?: FlagName; value: string}>;
}>;

/** The only code that reads the command line. Help and errors are ours, since they come in three languages. */
export async function parseArguments(
  written: string[],
  pkg: {name: string; version: string},
): Promise<Arguments> {
  // The usual call has no arguments, and meow takes half as long to load as Node does to start.
  if (written.length === 0) return {words: [], flags: {}};
  const {default: meow} = await import('meow');
  // Neither the arrow of a clue nor the bullet of a list is a flag.
  const argv = written.map((argument) =>
    argument.replace(/^->/, '→').replace(/^(?!--[a-z])-+(?=.*\s)/s, '• '),
  );
  const definitions = flagNames.map((flag): [string, AnyFlags[string]] => [
    flag,
    flagValues[flag]
      ? {type: 'string', isMultiple: true}
      : {type: 'boolean', ...(flag === 'help' && {shortFlag: 'h'})},
  ]);
  const {input, flags} = meow({
    importMeta: import.meta,
    argv,
    pkg,
    autoHelp: false,
    autoVersion: false,
    booleanDefault: undefined,
    flags: Object.fromEntries(definitions),
  });

  const given = argv
    .filter((argument) => /^-(?![\d-]?$|\d|h$)/.test(argument))
    .map((argument) => argument.split('='))
    .map(([written, value]) => ({
      written,
      value,
      flag: flagNames.find((flag) => spellings(flag).includes(written)),
    }));
  // Of a flag that is given twice, the last counts. One that lacks its value is empty, not absent.
  const lastValueOf = (name: FlagName): unknown =>
    [flags[name]].flat().at(-1) ?? (given.some(({flag}) => flag === name) ? '' : undefined);
  return {
    words: input,
    flags: Object.fromEntries(flagNames.map((flag) => [flag, lastValueOf(flag)])),
    misspelt: given.find(({flag, value}) => !flag || (!flagValues[flag] && value !== undefined)),
  };
}

function spellings(flag: FlagName): string[] {
  const name = spell(flag).replace(/^--(no-)?/, '');
  return flagValues[flag] ? [`--${name}`] : [`--${name}`, `--no-${name}`];
}
