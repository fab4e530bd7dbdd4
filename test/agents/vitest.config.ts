import { defineConfig } from 'vitest/config';

// The agents are heavy, so at most four run at once.
export default defineConfig({
  test: {
    include: ['test/agents/*.test.ts'],
    globalSetup: 'test/agents/require-isolation.ts',
    reporters: ['verbose'],
    fileParallelism: false,
    maxConcurrency: 4,
    sequence: { concurrent: true },
    testTimeout: 480_000,
    hookTimeout: 180_000,
  },
});
