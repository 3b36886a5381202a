import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';

export default defineConfig({
  test: {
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
