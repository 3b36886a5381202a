import {defineConfig} from 'vitest/config';

export default defineConfig({
  // Tests wait for conditions. The limit is only there to end one that never comes true.
  test: {include: ['test/**/*.test.{ts,tsx}'], testTimeout: 120_000, hookTimeout: 120_000},
});
