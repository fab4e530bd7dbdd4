import { defineConfig } from 'vitest/config';
import { otherPace } from './test/pace.js';

// The suites left out here need a cluster, and each has a configuration of its own.
export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/e2e/**', 'test/chaos/**', 'test/agents/**', ...otherPace],
    testTimeout: 60_000,
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Files share a process, and so its loaded and optimised code. Each must put back what it changes.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
  },
});
