// The benchmark's smaller scenarios, at one seed, so that a change cannot quietly make them worse.
import { expect, test } from 'vitest';
import { POLICIES } from '../../../bench/outages/policies.js';
import { SCENARIOS, worldOf } from '../../../bench/outages/scenarios.js';
import { score } from '../../../bench/outages/score.js';
import { MINUTE } from '../../../src/api/time.js';

test.each([
  ['honest-reset', 'gate', 25, 1.5],
  ['stale-reset', 'gate', 50, 7],
  ['slow-failing', 'gate + probe pod', 50, 7],
  ['quota-window', 'gate', 13, 3],
  ['mixed-credentials', 'gate', 170, 20],
  ['expired-token', 'gate', 40, 7.5],
] as const)('%s with a %s wastes at most %d pods', (name, policy, wasted, minutesLate) => {
  const scenario = SCENARIOS.find((one) => one.name === name)!;
  const world = worldOf(scenario, 1, 'silent');
  const result = score(world, POLICIES[policy](world));
  expect(result.stranded).toBe(0);
  expect(result.wasted).toBeLessThanOrEqual(wasted);
  expect(result.late).toBeLessThanOrEqual(minutesLate * MINUTE);
});
