import {availableParallelism} from 'node:os';
import {resolve} from 'node:path';
import {defineConfig} from 'vitest/config';
import {standIns} from './scripts/libraries.js';

export default defineConfig({
  // Screens are drawn as the bundle draws them, which is also much quicker. One test holds that against the real libraries.
  // Ink's source maps name files that it does not ship.
  logLevel: 'error',
  oxc: {jsx: {development: false}},
  resolve: {alias: Object.fromEntries(Object.entries(standIns).map(([name, file]) => [name, resolve(file)]))},
  test: {
    env: {NODE_ENV: 'production'},
    server: {deps: {inline: [/node_modules.ink\b/]}},
    include: ['test/**/*.test.{ts,tsx}'],
    // Much of the time goes to waiting for child processes, so no core is kept spare.
    maxWorkers: availableParallelism() + 1,
    // Files share their modules, which are slow to load. So no test mocks one.
    isolate: false,
    // Tests wait for conditions. The limit is only there to end one that never comes true.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
