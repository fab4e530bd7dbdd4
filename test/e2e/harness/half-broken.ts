// Six runs meet a provider that answers each attempt once, and then says that it is overloaded.
import { expect } from 'vitest';
import type { Namespace } from './namespace.js';
import type { Stage } from './stage.js';
import { until } from './until.js';

export const SIX = ['a', 'b', 'c', 'd', 'e', 'f'];

/** Three refusals block the gate. By then a fourth attempt may have started in a place that was freed. */
const MOST_REFUSALS = 4;

/** Waits until every run passes `check`, and fails as soon as there have been too many refusals. */
async function untilAll(ns: Namespace, what: string, check: (status) => unknown) {
  const look = async () => {
    const statuses = (await ns.list('AgentRun')).map(({ status }) => status);
    const attempts = statuses.flatMap(({ recentAttempts = [] }) => recentAttempts);
    // The gate goes on testing its provider while runs wait for their turn at the fallback.
    const refused = attempts.filter(
      ({ outcome, trigger }) => outcome === 'Throttled' && trigger !== 'Canary',
    );
    return (statuses.every(check) || refused.length > MOST_REFUSALS) && { statuses, refused };
  };
  const seen = await until(`the runs ${what}`, look, 120);
  expect(seen.refused.length, 'refusals').toBeLessThanOrEqual(MOST_REFUSALS);
  return seen;
}

/**
 * Submits them to the profile `first`, two at a time, with the fallback `spare`. Checks that all
 * end there after few refusals.
 */
export async function expectSixToFallBack(ns: Namespace, spec = {}) {
  await ns.patch('ProviderGate', 'first', { spec: { maxConcurrent: 2 } });
  const fallbacks = [{ profileName: 'spare', after: '0s' }];
  for (const name of SIX) {
    await ns.apply({
      apiVersion: 'agentrun.dev/v1alpha1',
      kind: 'AgentRun',
      metadata: { name },
      spec: { profileName: 'first', fallbacks, prompt: 'Fix the flaky test', ...spec },
    });
  }
  await untilAll(ns, 'to move', ({ gateName }) => gateName === 'spare');
  const { statuses, refused } = await untilAll(ns, 'to end', ({ finishTime }) => finishTime);
  expect(refused.length).toBeGreaterThanOrEqual(3);
  for (const attempt of refused) {
    expect(attempt).toMatchObject({ falseStart: true, diagnosis: { family: 'Capacity' } });
  }
  expect(
    statuses.map(({ phase, recentAttempts }) => `${phase} ${recentAttempts.at(-1).profileName}`),
  ).toEqual(SIX.map(() => 'Succeeded spare'));
  expect((await ns.get('ProviderGate', 'first')).status).toMatchObject({ needsProgress: true });
}

/** Makes `first` and `spare`, which are Claude Code with a gate and a provider each. */
export async function initTwoProfiles(stage: Stage, changes = {}) {
  const init = async (name: string) => {
    const provider = await stage.init('claude-code', changes);
    const { apiVersion, kind, spec } = await stage.ns.get('AgentProfile', 'claude-code');
    await stage.ns.apply({ apiVersion, kind: 'ProviderGate', metadata: { name }, spec: {} });
    await stage.ns.apply({
      apiVersion,
      kind,
      metadata: { name },
      spec: { ...spec, gateName: name },
    });
    return provider;
  };
  return { first: await init('first'), spare: await init('spare') };
}
