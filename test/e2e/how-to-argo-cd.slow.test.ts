// examples/argo-cd. The how-tos' tests put the states that need pods through the same checks.
import { expect, test as plainTest } from 'vitest';
import { argoHealth } from './harness/argo-cd.js';
import { aGate, aRun, behave, scriptedAgent, test } from './harness/index.js';

const healthOf = async (object) => (await argoHealth(object)).status;

plainTest.for([
  ['ProviderGate', { state: 'OverBudget', waiting: 3 }, 'Healthy'],
  ['ProviderGate', { state: 'Blocked', family: 'Quota', waiting: 3 }, 'Healthy'],
  ['ProviderGate', { state: 'Blocked', family: 'Auth', waiting: 3 }, 'Degraded'],
  ['ProviderGate', { state: 'Probing', family: 'Billing', waiting: 1 }, 'Degraded'],
  ['ProviderGate', { state: 'Blocked', family: 'Auth' }, 'Healthy'],
  ['AgentRun', { phase: 'Pending', reason: 'ProfileNotFound' }, 'Progressing'],
  ['AgentRun', { phase: 'Failed', reason: 'AgentIncomplete' }, 'Degraded'],
  ['AgentRun', { phase: 'Failed', reason: 'CauseUnknown' }, 'Degraded'],
])('a %s with the status %j is %s', async ([kind, fields, health]) => {
  const status = { observedGeneration: 1, message: 'Why.', ...fields };
  const object = { kind, metadata: { generation: 1 }, status };
  expect(await argoHealth(object)).toEqual({ status: health, message: 'Why.' });
});

test('the health of a run follows it, and never shows a stale result', async ({ ns }) => {
  const agent = scriptedAgent(behave.succeed());
  const created = await ns.apply(aRun('review', agent, { suspend: true, dependsOn: ['absent'] }));
  expect(await healthOf(created)).toBe('Progressing');
  expect(await healthOf(await ns.untilPhase('review', 'Suspended'))).toBe('Suspended');

  const edited = await ns.patch('AgentRun', 'review', { spec: { suspend: false } });
  expect(edited.status.phase).toBe('Suspended');
  expect(await healthOf(edited)).toBe('Progressing');
  expect(await argoHealth(await ns.untilPhase('review', 'Blocked'))).toEqual({
    status: 'Progressing',
    message: 'Waiting for the runs that it depends on: absent. Not found: absent.',
  });

  await ns.patch('AgentRun', 'review', { spec: { cancel: true } });
  const failed = await ns.untilPhase('review', 'Failed');
  expect(await argoHealth(failed)).toEqual({ status: 'Degraded', message: failed.status.message });

  const annotations = { 'agentrun.dev/retry-requested-at': 'now' };
  const asked = await ns.patch('AgentRun', 'review', { metadata: { annotations } });
  expect(await healthOf(asked)).toBe('Progressing');
  const answered = await ns.until(
    'AgentRun',
    'review',
    (run) => run.status.lastHandledRetryRequest,
  );
  expect(await healthOf(answered)).toBe('Degraded');
});

test('a gate is healthy unless it is suspended or invalid', async ({ ns }) => {
  const settledHealth = async () =>
    healthOf(
      await ns.until(
        'ProviderGate',
        'claude',
        ({ metadata, status }) => status.observedGeneration === metadata.generation,
      ),
    );
  expect(await healthOf(await ns.apply(aGate('claude')))).toBe('Progressing');
  expect(await settledHealth()).toBe('Healthy');

  await ns.apply(aGate('claude', { suspend: true }));
  expect(await settledHealth()).toBe('Suspended');

  await ns.apply(aGate('claude', { rules: [{ name: 'bad', family: 'Quota', match: '(' }] }));
  expect(await settledHealth()).toBe('Degraded');
});
