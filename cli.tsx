#!/usr/bin/env node
import {name, version} from './package.json';
import {parseArguments} from './source/cli/arguments.js';
import {main} from './source/cli/main.js';

await main(await parseArguments(process.argv.slice(2), {name, version}), version);
