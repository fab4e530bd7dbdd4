import { describe, expect, test } from 'vitest';
import { cancelRuns } from '../../src/cli/requests/cancel-runs.js';
import { planRetry } from '../../src/cli/requests/retry-plan.js';
import { retryRuns } from '../../src/cli/requests/retry-runs.js';
import { aStatus } from '../controller/loopback-api.js';
import { fakeCluster } from './fake-cluster.js';
import { aGate, aRun, blocked, failed, held, running, succeeded, throttled } from './objects.js';

const retry =
  (...names) =>
  (session, flags) =>
    retryRuns(session, names, { maxUngated: 10, ...flags });
const cancel =
  (...names) =>
  (session, flags) =>
    cancelRuns(session, names, flags);
const patched = (cluster) => cluster.patches.map(({ name }) => name);

describe('the plan of a retry', () => {
  const plan = (chosen, scene = {}) =>
    planRetry({ chosen, others: [], gates: [], by: 'label', maxUngated: 10, ...scene });
  const asked = (steps) => steps.filter((step) => step.done).map(({ run }) => run.metadata.name);
  const restored = { phase: 'Suspended', reason: 'Restored' };

  test('revives a summary after the members that it had counted as done', () => {
    const spec = { dependsOn: ['member'], dependsOnPolicy: 'Finished' };
    const summary = aRun('sum', { ...failed(), dependencies: { met: ['member'] } }, spec);
    expect(asked(plan([summary, aRun('member', failed())]))).toEqual(['member', 'sum']);
  });

  test.each([
    [succeeded, {}, 'already succeeded'],
    [running, {}, 'under way'],
    [
      { ...failed(), workspaceFreedTime: '2026-01-01T00:00:00.000Z' },
      {},
      'workspace has been deleted',
    ],
    [failed('Cancelled'), { cancel: true }, 'spec.cancel'],
    [{ phase: 'Suspended' }, { suspend: true }, 'spec.suspend'],
    [{ phase: 'Blocked', reason: 'WaitingForRuns' }, {}, 'other runs'],
    [{ phase: 'Pending', reason: 'Queued' }, {}, 'in line'],
  ])('skips what a request cannot help: %#', (status, spec, why) => {
    expect(plan([aRun('a', status, spec)], { by: 'name' })[0].skip).toContain(why);
  });

  test.each([
    ['name', ['failed', 'restored']],
    ['reason', ['failed', 'restored']],
    ['label', ['failed']],
    ['gate', []],
  ])('chosen by %s, it runs these again: %j', (by, expected) => {
    const runs = [aRun('failed', failed()), aRun('restored', restored)];
    expect(asked(plan(runs, { by }))).toEqual(expected);
  });

  test.each([
    [blocked, {}, 1],
    [{ ...blocked, state: 'Probing' }, {}, 0],
    [{ state: 'Suspended' }, { suspend: true }, 0],
    [{ state: 'Available' }, {}, 30],
  ])('behind a gate that is %j, it asks few', (status, spec, count) => {
    const runs = Array.from({ length: 30 }, (_, n) =>
      aRun(`r${n}`, throttled(), { gateName: 'claude' }),
    );
    expect(asked(plan(runs, { gates: [aGate('claude', status, spec)] }))).toHaveLength(count);
  });

  test('a held run whose gate has reopened is not said to be woken', () => {
    const gates = [aGate('claude', { state: 'Recovering' })];
    expect(plan([aRun('a', held)], { gates, by: 'name' })[0].skip).toContain('in line');
  });

  test('with no gate it wakes the least recently tried, and still revives every failed run', () => {
    const parked = ['20m', '40m', '30m'].map((tried) => aRun(tried, throttled({ tried })));
    const runs = [...parked, ...['a', 'b', 'c'].map((name) => aRun(name, failed()))];
    expect(asked(plan(runs, { maxUngated: 2 }))).toEqual(['a', 'b', 'c', '40m', '30m']);
    expect(asked(plan(parked, { maxUngated: 2, by: 'name' }))).toHaveLength(3);
  });

  test('a cycle loses no run', () => {
    const runs = ['a', 'b'].map((name, n) =>
      aRun(name, failed('InvalidSpec'), { dependsOn: ['ba'[n]] }),
    );
    expect(plan(runs)).toHaveLength(2);
  });
});

const chain = (status) => [
  aRun('a', status, { dependsOn: ['b'] }),
  aRun('b', status, { dependsOn: ['c'] }),
];

test('retry annotates dependencies before their dependants', async () => {
  const cluster = await fakeCluster(...chain(failed('DependencyFailed')), aRun('c', failed()));
  await cluster.run(retry('a', 'b', 'c', 'a'));
  expect(patched(cluster)).toEqual(['c', 'b', 'a']);
  expect(cluster.patches[0].patch).toEqual({
    metadata: {
      uid: 'uid-c',
      annotations: { 'agentrun.dev/retry-requested-at': '2026-07-26T19:00:00.000Z' },
    },
  });
});

test('retry skips the dependants of a run that stays failed', async () => {
  const cluster = await fakeCluster(...chain(failed('DependencyFailed')), aRun('c', failed()));
  const { stderr } = await cluster.run(retry(), { reason: ['dependencyfailed'] });
  expect(patched(cluster)).toEqual([]);
  expect(stderr).toContain('Skipped b: It would fail again, unless you also revive c.');
});

test('cancel takes dependants first, and leaves finished runs alone', async () => {
  const cluster = await fakeCluster(aRun('c', running), ...chain(held), aRun('d', succeeded));
  expect(await cluster.run(cancel('c', 'd', 'b', 'a'))).toEqual({
    stdout: 'a cancelled\nb cancelled\nc cancelled\n',
    stderr: 'Skipped d: It has already finished.\n',
  });
  expect(patched(cluster)).toEqual(['a', 'b', 'c']);
});

test('selectors narrow each other', async () => {
  const runs = [
    aRun('a', held),
    aRun('b', throttled()),
    aRun('c', { ...running, gateName: 'claude' }),
  ];
  const cluster = await fakeCluster(...runs);
  const flags = { gate: 'claude', reason: ['GateBlocked', 'ProviderThrottled'], output: 'name' };
  expect((await cluster.run(cancel(), flags)).stdout).toBe('agentrun.agentrun.dev/a\n');
});

test.each([
  [[], {}, 'Say which runs'],
  [[], { allNamespaces: true }, 'Say which runs'],
  [['a'], { gate: 'claude' }, 'not both'],
  [['a', 'typo'], {}, 'There is no run "typo" in the namespace "team".'],
  [['a'], { allNamespaces: true }, 'Several namespaces have a run "a" (team, other)'],
  [[], { reason: ['Billing'] }, '"Billing" is not a reason'],
  [['a'], { dryRun: true }, undefined],
])('%j with %j changes nothing', async (names, flags, error) => {
  const cluster = await fakeCluster(aRun('a', held), aRun('a', held, {}, { namespace: 'other' }));
  for (const command of [cancel, retry]) {
    const { result } = await cluster.run(command(...names), flags);
    expect(result).toEqual(error && expect.stringContaining(error));
  }
  expect(cluster.patches).toEqual([]);
});

test('neither a busy server nor a deleted run stops the rest', async () => {
  const cluster = await fakeCluster(aRun('a', held), aRun('b', held));
  const answers = [429, 404, 503];
  cluster.intercept = ({ pathname }) =>
    /agentruns\/./.test(pathname) && answers.length > 0 && aStatus(answers.shift());
  expect(await cluster.run(cancel('a', 'b'))).toEqual({
    stdout: 'b cancelled\n',
    stderr: 'Skipped a: It was deleted in the meantime.\n',
  });
});

test('a refusal half way still accounts for every run', async () => {
  const runs = ['a', 'b', 'c'].map((name) => aRun(name, held));
  const cluster = await fakeCluster(...runs, aRun('d', succeeded));
  cluster.intercept = ({ pathname }) => pathname.endsWith('/b') && aStatus(403, { message: 'No.' });
  expect(await cluster.run(cancel('a', 'b', 'c', 'd'), { output: 'name' })).toEqual({
    result: 'The cluster refused: No.',
    stdout: 'agentrun.agentrun.dev/a\n',
    stderr:
      'Skipped c: The command stopped at the error with b.\nSkipped d: It has already finished.\n',
  });
  expect(patched(cluster)).toEqual(['a']);
});
