#!/usr/bin/env node
import meow, {type AnyFlags} from 'meow';
import {name, version} from './package.json';
import {type FlagName, type Flags, flagNames, flagValues, spell} from './source/cli/flags.js';
import {main} from './source/cli/main.js';

// Help and errors are ours, since they come in three languages.
const cli = meow({
  importMeta: import.meta,
  pkg: {name, version},
  autoHelp: false,
  autoVersion: false,
  booleanDefault: undefined,
  flags: Object.fromEntries(
    flagNames.map((flag): [string, AnyFlags[string]] => [
      flag,
      flagValues[flag]
        ? {type: 'string', isMultiple: true}
        : {type: 'boolean', ...(flag === 'help' && {shortFlag: 'h'})},
    ]),
  ),
});

/** Of a flag that is given twice, the last counts. One that lacks its value is empty, not absent. */
function lastValueOf(flag: FlagName): unknown {
  const isGiven = process.argv.some((argument) => argument.split('=')[0] === spell(flag));
  return [cli.flags[flag]].flat().at(-1) ?? (isGiven ? '' : undefined);
}

const flags: Flags = Object.fromEntries(flagNames.map((flag) => [flag, lastValueOf(flag)]));

await main(cli.input, flags, version);
