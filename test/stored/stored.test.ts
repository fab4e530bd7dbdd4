import { describe, expect, test } from 'vitest';
import { profileSchema } from '../../src/api/agent-profile.js';
import { PHASES } from '../../src/api/agent-run-status.js';
import { agentRunSchema } from '../../src/api/agent-run.js';
import { GATE_STATES, gateSchema } from '../../src/api/provider-gate.js';
import { decodeResult } from '../../src/api/result.js';
import { delivers, planOf, scriptDeliveries } from '../reconcilers/world/delivery.js';
import { completes } from '../reconcilers/world/runner.js';
import { RELEASES, REMOVED_FIELDS } from './releases.js';
import { finishAgent, ofKind, served, upgraded } from './upgrade.js';

const SCHEMAS = { AgentRun: agentRunSchema, ProviderGate: gateSchema, AgentProfile: profileSchema };

/**
 * A release may reword its messages, and a resource version means nothing in another cluster. A
 * gate's servedTime was an attempt's admission in 0.1.0, and is its start a moment later since.
 */
const facts = (status) => ({
  ...status,
  message: '',
  conditions: [],
  runsVersion: '',
  servedTime: Boolean(status.servedTime),
  window: status.window === 0,
});

const everything = RELEASES.flatMap(({ objects }) => objects);

test('the stored objects show every phase of a run and every state of a gate', () => {
  const phases = ofKind(everything, 'AgentRun').map(({ status }) => status.phase);
  const states = ofKind(everything, 'ProviderGate').map(({ status }) => status.state);
  expect(new Set(phases)).toEqual(new Set(PHASES));
  expect(new Set(states)).toEqual(new Set(GATE_STATES));
});

test('a stored result still gives its text and its bytes', () => {
  const results = ofKind(everything, 'ConfigMap').map((one) => decodeResult(one).outputs);
  expect(results.map((outputs) => Object.fromEntries(outputs))).toContainEqual({
    answer: Buffer.from('Fixed it.'),
    diff: Buffer.from([0, 255]),
  });
});

describe.each(RELEASES)('what release $release stored', ({ objects }) => {
  const [runs, gates, jobs, pods] = ['AgentRun', 'ProviderGate', 'Job', 'Pod'].map((kind) =>
    ofKind(objects, kind),
  );

  test.each(objects.filter(({ kind }) => kind in SCHEMAS))(
    '$kind $metadata.name is read whole, but for the removed fields',
    (stored) => {
      const { object, dropped } = served(stored);
      expect(REMOVED_FIELDS).toEqual(expect.arrayContaining(dropped));
      const { spec, status } = object;
      expect(SCHEMAS[stored.kind].parse(object)).toMatchObject({ spec, ...(status && { status }) });
    },
  );

  test('an upgrade changes no run and no gate, and starts nothing', async () => {
    const world = await upgraded(objects);
    for (const stored of [...runs, ...gates]) {
      const { name } = stored.metadata;
      const { status } = world.api.get(stored.kind, name);
      expect([name, facts(status)]).toEqual([name, facts(served(stored).object.status)]);
    }
    expect(world.api.list('Job')).toHaveLength(jobs.length);
  });

  test('each run carries on from where it stood', async () => {
    const world = await upgraded(objects);
    scriptDeliveries(world, delivers());
    for (const pod of pods.filter(({ status }) => status.phase === 'Running')) {
      finishAgent(world, pod);
    }
    for (const { metadata } of gates) {
      world.api.patch('ProviderGate', metadata.name, { spec: { suspend: false, budget: null } });
    }
    await world.pass('6h');

    for (const stored of runs) {
      const { name } = stored.metadata;
      const before = served(stored).object.status;
      const after = world.status(name);
      const started = world.starts(name).map(({ attempt }) => attempt);
      const needsItsOwner = before.phase === 'Suspended' || /NotFound|Stuck/.test(before.reason);
      if (before.finishTime || needsItsOwner) {
        expect([name, facts(after), started]).toEqual([name, facts(before), []]);
      } else if (Object.keys(before.dependencies?.missing ?? {}).length > 0) {
        expect(world.state(name)).toBe('Failed/DependencyFailed');
      } else {
        const next = before.phase === 'Running' ? [] : [(before.latestAttempt ?? 0) + 1];
        expect([name, after.phase, started]).toEqual([name, 'Succeeded', next]);
        expect(after.depBlockedEpisode?.startTime).toBe(before.depBlockedEpisode?.startTime);
      }
    }
  });
});

const withRunner = RELEASES.filter(({ objects }) => objects.some(({ spec }) => spec?.agent));

describe.each(withRunner)('what release $release stored for its runner', ({ objects }) => {
  const statusOf = (kind: string, name: string) =>
    ofKind(objects, kind).find(({ metadata }) => metadata.name === name).status;

  test('shows a failed check, a pull request, a question, an estimate and false starts', () => {
    const { turns, delivery, gateName } = statusOf('AgentRun', 'delivered');
    expect(turns.map(({ checks }) => checks.failed)).toEqual([1, 0]);
    expect(delivery).toHaveProperty('pullRequestURL');
    expect(statusOf('AgentRun', 'asking').reason).toBe('NeedsInput');
    expect(statusOf('ProviderGate', gateName)).toHaveProperty('estimate');
    expect(statusOf('ProviderGate', 'half-broken').needsProgress).toBe(true);
    expect(statusOf('AgentRun', 'half-broken-1').recentAttempts[0].falseStart).toBe(true);
  });

  test.each(['delivered', 'asking'])('run %s takes a follow-up in its workspace', async (name) => {
    const before = statusOf('AgentRun', name);
    const world = await upgraded(objects);
    const [claim] = world.objects('PersistentVolumeClaim', name);
    world.node.behave = () => completes();
    scriptDeliveries(world, delivers({ pullRequest: 1 }));
    world.continue(name, 'Once more');
    await world.pass('5m');

    const { phase, turn, turns, delivery } = world.status(name);
    expect([phase, turn]).toEqual(['Succeeded', before.turn + 1]);
    expect(turns.slice(0, -1)).toMatchObject(before.turns ?? [{ failure: before.reason }]);
    expect(world.objects('PersistentVolumeClaim', name)).toEqual([claim]);
    expect(world.node.deliveries.map((one) => planOf(one).deliver.branch)).toEqual([
      before.delivery?.branch ?? delivery.branch,
    ]);
  });
});
