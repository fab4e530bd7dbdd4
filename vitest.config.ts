import { defineConfig } from 'vitest/config';
import { otherPace } from './test/pace.js';

// The suites left out here need a cluster, and each has a configuration of its own.
export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/e2e/**', 'test/chaos/**', 'test/agents/**', ...otherPace],
    testTimeout: 60_000,
  },
});
