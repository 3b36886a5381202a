#!/usr/bin/env node

import module from 'node:module';

// Node 20 has no compile cache. It only helps what is loaded after it.
(module as {enableCompileCache?(): void}).enableCompileCache?.();
const {main} = await import('./source/cli/main.js');

const {status, complaint} = await main(process.argv.slice(2), process);
if (complaint) {
  // The full screen is left by an earlier task, so that this is not written on it.
  const {beforeLeaving} = await import('./source/system/leaving.js');
  beforeLeaving(() => process.stderr.write(complaint));
}
// Input that is still open must not keep us.
process.exit(status);
