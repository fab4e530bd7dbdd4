import { defineConfig } from 'vitest/config';
import { otherPace } from '../pace.js';
import { usesRelease } from './harness/mode.js';

const files = (name: string) => `test/e2e/${name}{,.slow}.test.ts`;

/** The groups run in this order, and a file belongs to the last one that matches it. */
const GROUPS = [
  // Tests mostly wait for pods, so more of them run at once than there are cores.
  { name: 'e2e', include: files('*'), maxWorkers: 4 },
  // These restart the controller that the other tests share.
  { name: 'serial', include: files('*.serial'), maxWorkers: 1 },
  // These remove it, and do not put it back.
  { name: 'lifecycle', include: files('chart-lifecycle.serial'), maxWorkers: 1 },
  // This swaps the CRDs for those of an earlier release, and back.
  { name: 'upgrade', include: files('upgrade'), maxWorkers: 1 },
  { name: 'packaging', include: files('packaging'), maxWorkers: 1 },
];

export default defineConfig({
  test: {
    reporters: ['verbose'],
    projects: GROUPS.map(({ name, include, maxWorkers }, index) => ({
      test: {
        name,
        include: [include],
        exclude: [
          ...GROUPS.slice(index + 1).map((later) => later.include),
          ...(usesRelease ? [] : [files('chart*')]),
          ...otherPace,
        ],
        maxWorkers,
        maxConcurrency: 3,
        sequence: { groupOrder: index + 1 },
        testTimeout: 600_000,
        hookTimeout: 360_000,
      },
    })),
  },
});
