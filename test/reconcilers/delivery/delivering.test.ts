import { expect, test } from 'vitest';
import { DELIVERY_FAULT_NAMES, isPassing } from '../../../src/api/runner/delivery.js';
import {
  COMMIT,
  DELIVERING,
  delivers,
  lacksSecret,
  meets,
  planOf,
  scriptDeliveries,
  unstick,
} from '../world/delivery.js';
import { secondsBetween, World } from '../world/index.js';
import { completes } from '../world/runner.js';

const PULL_REQUEST = 'https://github.com/team/ledger/pull/7';

function begin(spec: object, ...script) {
  const world = new World();
  scriptDeliveries(world, ...script);
  world.submit('a', { ...DELIVERING, ...spec }, completes());
  return world;
}

test('a run succeeds only once it is delivered, and its dependant waits for that', async () => {
  const world = begin({ verify: { command: 'npm test' } }, delivers({}, { lives: 60 }));
  world.submit('b', { dependsOn: ['a'] });
  const { resultName } = await world.until('a', 'Running/Delivering');
  expect(world.api.get('ConfigMap', resultName)).toBeDefined();
  await world.pass('30s');
  expect(world.state('b')).toBe('Blocked/WaitingForRuns');

  const { delivery, message, recentAttempts } = await world.until('a', 'Succeeded');
  const branch = expect.stringMatching(/^agentrun\/a-/);
  expect(delivery).toMatchObject({
    state: 'Delivered',
    branch,
    commit: COMMIT,
    pullRequestURL: PULL_REQUEST,
  });
  expect(message).toContain(PULL_REQUEST);
  expect(world.node.deliveries.map(planOf)).toMatchObject([
    { turn: 1, time: recentAttempts[0].endTime, deliver: { branch, pullRequest: 'Draft' } },
  ]);
  expect(JSON.stringify([world.api.history, world.controller.logged])).not.toContain('of the pod');
  expect(await world.controller.metric('agentrun_delivery_tries_total{outcome="Delivered"')).toBe(
    1,
  );
  await world.until('b', 'Succeeded');
});

test('no change means no Job and no branch', async () => {
  const world = new World();
  world.submit('a', DELIVERING, completes({ ended: { work: 'None' } }));
  const { delivery, message } = await world.until('a', 'Succeeded');
  expect(delivery).toEqual({ state: 'NoChanges', turn: 1, tries: 0 });
  expect(message).toContain('no changes');
  expect(world.objects('Job', 'a')).toHaveLength(1);
});

test('a delivery holds no place in its gate', async () => {
  const world = new World();
  world.api.create('ProviderGate', { metadata: { name: 'default' }, spec: { maxConcurrent: 1 } });
  scriptDeliveries(world, delivers({}, { lives: 600 }));
  world.submit('a', DELIVERING, completes());
  await world.until('a', 'Running/Delivering');
  world.submit('b');
  await world.until('b', 'Succeeded', '1m');
  expect(world.state('a')).toBe('Running/Delivering');
});

test('each turn is delivered before the next, which starts from the branch', async () => {
  const world = begin({ followUps: [{ prompt: 'More' }], deliver: { branch: 'fix' } }, delivers());
  await world.until('a', 'Succeeded');
  const [first, second] = world.node.deliveries;
  const plans = world.starts('a').map(({ env }) => JSON.parse(env.AGENTRUN_PLAN).delivered);
  expect(plans).toEqual([undefined, { branch: 'fix', commit: COMMIT }]);
  expect(world.starts('a')[1].time).toBeGreaterThan(first.time);
  expect(planOf(second)).toMatchObject({ turn: 2, delivered: { commit: COMMIT, pullRequest: 7 } });
  expect(second.env).toMatchObject({ AGENTRUN_PROMPT_1: 'Fix it', AGENTRUN_PROMPT: 'More' });
  expect(world.objects('Job', 'a')).toHaveLength(2);
});

test('a host that is down is tried with backoff, and the agent does not run again', async () => {
  const down = meets('HostUnavailable');
  const world = begin({}, down, down, down, delivers());
  await world.pass('1m');
  const waiting = 'agentrun_unfinished_deliveries{namespace="agents",fault="HostUnavailable"';
  expect(await world.controller.metric(waiting)).toBe(1);
  await world.until('a', 'Succeeded');
  const times = world.node.deliveries.map(({ time }) => time);
  const gaps = times.slice(1).map((time, at) => secondsBetween(times[at], time));
  expect(gaps.map((gap) => Math.floor(gap / 30))).toEqual([1, 2, 4]);
  expect(world.starts('a')).toHaveLength(1);
  expect(world.objects('Job', 'a')).toHaveLength(2);
});

test('a host that is down is left alone for as long as it asks', async () => {
  const world = new World();
  const retryTime = new Date(world.clock.now() + 20 * 60_000).toISOString();
  scriptDeliveries(world, meets('HostUnavailable', { retryTime }), delivers());
  world.submit('a', DELIVERING, completes());
  await world.pass('19m');
  expect(world.node.deliveries).toHaveLength(1);
  await world.until('a', 'Succeeded', '2m');
});

test.each([
  ['a host that is down', () => meets('HostUnavailable'), 'Failed/DeliveryFailed'],
  ['a rate limit', () => meets('RateLimited'), 'Running/Delivering'],
])('past retry.maxBlocked, %s leaves the run as it should', async (_, behaviour, state) => {
  const world = begin({ retry: { maxBlocked: '10m' } }, behaviour());
  await world.pass('40m');
  expect(world.state('a')).toBe(state);
});

test.each([
  ['is lost with its node', (world, pod) => world.node.losePod(pod)],
  ['is deleted', (world, pod) => world.node.deletePod(pod)],
  ['hangs', () => undefined],
])('a try whose pod %s is made again, with the same plan', async (_, harm) => {
  const world = begin({}, delivers({}, { lives: 99_999 }), delivers());
  await world.pass('30s');
  harm(world, [...world.node.live.keys()][0]);
  await world.until('a', 'Succeeded');
  const [first, second] = world.node.deliveries.map(planOf);
  expect(second).toEqual(first);
});

test.each(DELIVERY_FAULT_NAMES.filter((fault) => !isPassing(fault)))(
  '%s fails the run with its result and a command, and a retry repeats only the delivery',
  async (fault) => {
    const world = begin({}, meets(fault), delivers());
    const { message, resultName, delivery } = await world.until('a', 'Failed/DeliveryFailed');
    expect(message).toMatch(/run `agentrun \w+ -n agents a\b/);
    expect(resultName).toBeDefined();
    expect(delivery).toMatchObject({ state: 'Failed', fault });
    world.askRetry('a');
    expect(await world.until('a', 'Succeeded')).toMatchObject({ resultName });
    expect(world.starts('a')).toHaveLength(1);
  },
);

test('a conflict points to continue, which begins a turn from the branch', async () => {
  const world = begin({ deliver: { branch: 'fix' } }, meets('Conflict'), delivers());
  expect((await world.until('a', 'Failed/DeliveryFailed')).message).toContain('agentrun continue');
  world.continue('a', 'Take in the new commits');
  expect(await world.until('a', 'Succeeded')).toMatchObject({ turn: 2, delivery: { turn: 2 } });
  expect(JSON.parse(world.starts('a')[1].env.AGENTRUN_PLAN).delivered).toEqual({ branch: 'fix' });
});

test('a commit that was pushed before a fault is told to the next try', async () => {
  const world = begin({}, meets('HostUnavailable', { commit: COMMIT }), delivers());
  await world.until('a', 'Succeeded');
  expect(planOf(world.node.deliveries[1]).delivered).toEqual({ commit: COMMIT });
});

test('a missing Secret holds the delivery for as long as it takes', async () => {
  const world = begin({}, lacksSecret(), delivers());
  await world.pass('300h');
  expect(world.status('a').message).toMatch(/"git-push" does not exist.*kubectl create secret/);
  unstick(world);
  expect((await world.until('a', 'Succeeded')).delivery.tries).toBe(1);
});

test('a follow-up leaves a pod that is stuck in its place', async () => {
  const world = begin({}, lacksSecret(), delivers());
  await world.pass('1m');
  world.continue('a', 'More');
  await world.pass('1m');
  expect(world.status('a')).toMatchObject({ turn: 1, delivery: { tries: 1 } });
});

test('an edit that names another Secret replaces a pod that is stuck', async () => {
  const world = begin({}, lacksSecret(), delivers());
  await world.pass('1m');
  world.edit('a', { deliver: { secretName: 'other' } });
  await world.until('a', 'Succeeded');
  expect(planOf(world.node.deliveries[0]).deliver.secretName).toBe('other');
});

test.each([
  [{ repository: { url: 'https://git.example.com/r' } }, /not known what https:..git.example.com/],
  [{ repository: { url: 'git@github.com:team/ledger.git' } }, /begins with https/],
  [{ deliver: { secretName: 'git-credentials' } }, /container clone: would bring the Secret/],
])('%j is InvalidSpec before the agent runs', async (spec, message) => {
  const world = begin(spec, delivers());
  expect((await world.until('a', 'Failed/InvalidSpec')).message).toMatch(message);
  expect(world.starts('a')).toEqual([]);
});
