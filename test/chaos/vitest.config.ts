import { defineConfig } from 'vitest/config';
import { otherPace } from '../pace.js';
import { isFull } from './rig/settings.js';
import { TallyReporter } from './rig/tally-reporter.js';

/** These disturb the whole cluster, and only the full form has the time for them. */
const DISTURBING = 'test/chaos/*.serial.test.ts';

const timeouts = { testTimeout: 3_600_000, hookTimeout: 300_000 };

const parallel = {
  name: 'chaos',
  include: ['test/chaos/*.test.ts'],
  exclude: [DISTURBING, ...otherPace],
  maxWorkers: 5,
  sequence: { groupOrder: 1 },
};
const serial = {
  name: 'serial',
  include: [DISTURBING],
  maxWorkers: 1,
  sequence: { groupOrder: 2 },
};

export default defineConfig({
  test: {
    reporters: ['verbose', new TallyReporter()],
    projects: (isFull ? [parallel, serial] : [parallel]).map((project) => ({
      test: { ...project, ...timeouts },
    })),
  },
});
