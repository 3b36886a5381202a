#!/usr/bin/env node

import {main} from './source/cli/main.js';

const {status, complaint} = await main(process.argv.slice(2), process);
// The full screen is left by an earlier exit listener, so that this is not written on it.
if (complaint) process.on('exit', () => process.stderr.write(complaint));
// Input that is still open must not keep us.
process.exit(status);
