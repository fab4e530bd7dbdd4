// What users do to a run, or to its profile, around its delivery.
import { expect, test } from 'vitest';
import {
  COMMIT,
  DELIVERING,
  delivers,
  lacksSecret,
  meets,
  planOf,
  REPOSITORY,
  scriptDeliveries,
} from '../world/delivery.js';
import { World } from '../world/index.js';
import { AGENT, completes } from '../world/runner.js';

function begin(spec: object, ...script) {
  const world = new World();
  scriptDeliveries(world, ...script);
  world.submit('a', { ...DELIVERING, ...spec }, completes());
  return world;
}

function withProfile(profile: object, ...script) {
  const world = new World();
  scriptDeliveries(world, ...script);
  world.profile('p', { agent: AGENT, ...profile });
  world.submit('a', { profileName: 'p', prompt: 'Fix it', repository: REPOSITORY }, completes());
  return world;
}

const claims = (world: World) => world.objects('PersistentVolumeClaim', 'a');

test('deliver may be added to a run that has succeeded, but not by way of its profile', async () => {
  const world = withProfile({}, delivers());
  await world.until('a', 'Succeeded');
  world.profile('p', { deliver: {} });
  world.edit('a', { priority: 1 });
  await world.pass('5m');
  expect(world.node.deliveries).toEqual([]);

  world.edit('a', { deliver: {} });
  await world.until('a', 'Running/Delivering');
  expect((await world.until('a', 'Succeeded')).delivery.state).toBe('Delivered');
  world.edit('a', { priority: 2 });
  await world.pass('5m');
  expect([world.starts('a').length, world.node.deliveries.length]).toEqual([1, 1]);
});

test('a branch that was delivered alone gets its pull request when one is asked for', async () => {
  const alone = delivers({ pullRequest: undefined });
  const world = begin({ deliver: { pullRequest: 'None' } }, alone, delivers());
  await world.until('a', 'Succeeded');
  world.edit('a', { deliver: { pullRequest: 'Draft' } });
  await world.pass('1m');
  expect(world.status('a').delivery.pullRequestURL).toMatch(/pull\/7$/);
  expect(planOf(world.node.deliveries[1]).delivered).toEqual({ commit: COMMIT });
});

test("a profile's deliver passes over a run that has no repository", async () => {
  const world = withProfile({ deliver: {} }, delivers());
  world.submit('summary', { profileName: 'p', prompt: 'Sum up' }, completes());
  expect((await world.until('summary', 'Succeeded')).delivery).toBeUndefined();
  expect((await world.until('a', 'Succeeded')).delivery.state).toBe('Delivered');
});

test("a fallback delivers as the first choice's profile says", async () => {
  const world = new World();
  scriptDeliveries(world, delivers());
  const budget = { tokens: 1, per: 'Day' };
  world.api.create('ProviderGate', { metadata: { name: 'one' }, spec: { budget } });
  world.api.create('ProviderGate', { metadata: { name: 'two' }, spec: {} });
  world.profile('p', { agent: AGENT, gateName: 'one', deliver: { branch: 'fix' } });
  world.profile('q', { agent: AGENT, gateName: 'two' });
  const task = { profileName: 'p', prompt: 'Fix it' };
  world.submit('spender', task, completes({ total: { inputTokens: 5 } }));
  await world.until('spender', 'Succeeded');
  const fallbacks = [{ profileName: 'q', after: '1s' }];
  world.submit('a', { ...task, repository: REPOSITORY, fallbacks }, completes());
  expect((await world.until('a', 'Succeeded')).delivery.branch).toBe('fix');
  expect(world.attempts('a', 'profileName')).toEqual(['q']);
});

test('a retry follows the profile as it is then', async () => {
  const world = withProfile({ deliver: {} }, meets('CIChanges'), delivers());
  await world.until('a', 'Failed/DeliveryFailed');
  world.profile('p', { deliver: { allowCIChanges: true } });
  await world.pass('1s');
  world.askRetry('a');
  await world.until('a', 'Succeeded');
  expect(planOf(world.node.deliveries[1]).deliver.allowCIChanges).toBe(true);
});

test('a run whose profile is deleted waits for it, and does not succeed undelivered', async () => {
  const world = withProfile({ deliver: {} }, delivers());
  await world.until('a', 'Running');
  world.api.delete('AgentProfile', 'p');
  expect((await world.until('a', 'Running/Delivering')).message).toMatch(/"p" does not exist/);
  world.profile('p', { agent: AGENT, deliver: {} });
  expect((await world.until('a', 'Succeeded')).delivery.state).toBe('Delivered');
});

test('removing deliver ends a delivery that waits, and the run succeeds', async () => {
  const world = begin({}, lacksSecret());
  await world.pass('1m');
  world.edit('a', { deliver: null });
  expect((await world.until('a', 'Succeeded')).delivery.state).toBe('Skipped');
  expect(world.objects('Job', 'a')).toHaveLength(1);
});

test.each([
  ['runs', delivers({}, { lives: 600 })],
  ['is stuck', lacksSecret()],
  ['backs off', meets('HostUnavailable')],
])('a cancellation while a try %s is prompt, and can be undone', async (_, first) => {
  const world = begin({}, first, delivers());
  await world.pass('25s');
  world.edit('a', { cancel: true });
  expect((await world.until('a', 'Failed/Cancelled', '10s')).resultName).toBeDefined();
  expect(world.node.live.size).toBe(0);
  world.edit('a', { cancel: false });
  world.askRetry('a');
  await world.until('a', 'Succeeded', '15s');
  expect(world.starts('a')).toHaveLength(1);
});

test('a suspension lets the agent finish, and holds its delivery', async () => {
  const world = begin({}, delivers());
  await world.until('a', 'Running');
  world.edit('a', { suspend: true });
  await world.until('a', 'Suspended');
  await world.pass('5m');
  expect(world.node.deliveries).toEqual([]);
  world.edit('a', { suspend: false });
  await world.until('a', 'Succeeded');
});

test('the workspace stays until the work is delivered, which is then no only copy', async () => {
  const workspace = { deleteOnSuccess: true, keepFor: '1m' };
  const world = begin({ keepResult: false, workspace }, meets('PushForbidden'), delivers());
  await world.until('a', 'Failed/DeliveryFailed');
  await world.pass('1h');
  expect(claims(world)).toHaveLength(1);
  world.askRetry('a');
  await world.until('a', 'Succeeded');
  expect([claims(world), world.objects('Job', 'a')]).toEqual([[], []]);
});

test.for([
  ['frees a workspace whose diff was too large to store', { diff: '!too-large' }, 0],
  ['keeps one that has other work too', { ended: { work: 'OnlyInWorkspace' } }, 1],
] as const)('a delivery %s', async ([, ending, left]) => {
  const world = new World();
  scriptDeliveries(world, delivers());
  world.submit('a', { ...DELIVERING, workspace: { deleteOnSuccess: true } }, completes(ending));
  await world.until('a', 'Succeeded');
  expect(claims(world)).toHaveLength(left);
});

test('a stored result does not let keepFor take the workspace of a failed delivery', async () => {
  const world = begin({ workspace: { keepFor: '1m' } }, meets('PushForbidden'));
  await world.pass('1h');
  expect(world.status('a').message).toMatch(/kept until .* have not been delivered/);
  expect(claims(world)).toHaveLength(1);
});

test('a TTL counts from the end of the delivery', async () => {
  const world = begin({ ttlSecondsAfterFinished: 10 }, delivers({}, { lives: 300 }));
  await world.pass('5m');
  expect(world.state('a')).toBe('Running/Delivering');
  await world.pass('1m');
  expect(world.status('a')).toBeUndefined();
});

test("the result outlasts the agent's pod while the delivery waits", async () => {
  const world = begin({}, meets('HostUnavailable'), delivers());
  await world.until('a', 'Running/Delivering');
  world.node.deletePod(world.objects('Pod', 'a')[0].metadata.name);
  const { resultName } = await world.until('a', 'Succeeded');
  expect(world.api.get('ConfigMap', resultName).data.diff).toBe('x');
});
