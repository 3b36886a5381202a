#!/usr/bin/env node

import module from 'node:module';

// Node 20 has no compile cache. It only helps what is loaded after it.
(module as {enableCompileCache?(): void}).enableCompileCache?.();

// Node would deny that the terminal has colours, and warn of it beside FORCE_COLOR as soon as `node:util` loads.
const env = {...process.env};
delete process.env.NO_COLOR;
const {main} = await import('./source/cli/main.js');

const {status, complaint} = await main(process.argv.slice(2), process, env);
if (complaint) {
  // The full screen is left by an earlier task, so that this is not written on it.
  const {beforeLeaving} = await import('./source/system/leaving.js');
  beforeLeaving(() => process.stderr.write(complaint));
}
// Input that is still open must not keep us.
process.exit(status);
