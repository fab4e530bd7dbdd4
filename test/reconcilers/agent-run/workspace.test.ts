import { describe, expect, test } from 'vitest';
import { ApiError } from '../../../src/controller/api-error.js';
import { claude } from '../world/claude.js';
import { fails, succeeds, World } from '../world/index.js';
import { completes, TASK } from '../world/runner.js';

const CLAIM = 'PersistentVolumeClaim';
const withDiff = (value = 'eA==') => succeeds({ says: `::agentrun-output diff ${value}` });
const kept = (world: World, run = 'a') =>
  [CLAIM, 'Pod'].map((kind) => world.objects(kind, run).length);
const eager = { keepResult: true, workspace: { deleteOnSuccess: true } };
const member = { keepResult: true, workspace: {}, ttlSecondsAfterFinished: 60 };
const summary = { dependsOnPolicy: 'Finished', mountDependencies: true };

/** Run `a` has a TTL of a minute, and a dependant that does not start. */
function withWaitingSummary(behaviour, connection = {}) {
  const world = new World(connection);
  world.submit('a', member, behaviour, succeeds());
  world.submit('sum', { ...summary, dependsOn: ['a'], suspend: true });
  return world;
}

test('deleteOnSuccess frees a workspace whose outputs are all stored, and records that', async () => {
  const world = new World();
  world.submit('a', eager, withDiff());
  const { finishTime, workspaceFreedTime } = await world.until('a', 'Succeeded');
  await world.pass('10s');
  expect([workspaceFreedTime, kept(world)]).toEqual([finishTime, [0, 0]]);
});

test.each(['!too-large', '!shows-secret', '!failed'])(
  'deleteOnSuccess keeps the only copy of a diff: %s',
  async (value) => {
    const world = new World();
    world.submit('a', eager, withDiff(value));
    await world.until('a', 'Succeeded');
    world.restart();
    await world.pass('1h');
    expect(kept(world)).toEqual([1, 1]);
    const [{ metadata }] = world.objects(CLAIM, 'a');
    expect(world.status('a').message).toContain(`The workspace ${metadata.name} is kept`);
    expect(world.status('a').workspaceFreedTime).toBeUndefined();
  },
);

test.each([
  ['succeeded', withDiff()],
  ['failed', fails()],
  ['left an output out', withDiff('!too-large')],
])(
  'a run that %s keeps only its result once a dependant holds it past its TTL',
  async (_, behaviour) => {
    const world = withWaitingSummary(behaviour);
    await world.pass('1m');
    expect(kept(world)).toEqual([1, 1]);
    await world.pass('20s');
    expect(kept(world)).toEqual([0, 0]);
    const { resultName, workspaceFreedTime, message } = world.status('a');
    expect(world.api.get('ConfigMap', resultName)).toBeDefined();
    expect(workspaceFreedTime).toBeDefined();
    expect(message).toContain('workspace has been deleted');
    expect(message).not.toContain('is kept');
  },
);

test('a claim that could not be deleted is tried again, although no Job is left to show it', async () => {
  let refusals = 2;
  const world = withWaitingSummary(withDiff(), {
    meddle({ verb, kind }, moment) {
      if (verb === 'delete' && kind === CLAIM && moment === 'before' && refusals-- > 0)
        throw new ApiError({ code: 500 });
    },
  });
  await world.until('a', 'Succeeded');
  world.api.delete('Job', world.objects('Job', 'a')[0].metadata.name);
  await world.pass('5m');
  expect(kept(world)).toEqual([0, 0]);
});

test('a failed run whose workspace was freed is not revived, and keeps its result', async () => {
  const world = withWaitingSummary(fails());
  await world.pass('2m');
  const { resultName } = world.status('a');
  world.askRetry('a');
  await world.pass('1m');
  expect(world.status('a')).toMatchObject({ phase: 'Failed', resultName, latestAttempt: 1 });
  expect(world.status('a').message).toContain('cannot be retried');
  expect(world.status('a').message).not.toContain('agentrun retry');
});

test('a batch of 30 finishes under a quota of five claims, and its summary gets every result', async () => {
  const world = new World();
  world.api.admit = (kind) => {
    if (kind === CLAIM && world.api.list(CLAIM).length >= 5)
      throw new ApiError({ code: 403, message: 'exceeded quota: q' });
  };
  const names = Array.from({ length: 30 }, (_, index) => `run-${index}`);
  for (const name of names) world.submit(name, member, withDiff());
  world.submit('sum', { ...member, ...summary, dependsOn: names }, succeeds({ lives: 60 }));
  await world.until('sum', 'Running', '1h');
  const results = world
    .objects('Pod', 'sum')[0]
    .spec.volumes.flatMap(({ projected }) => projected?.sources[1]?.configMap.name ?? []);
  expect(results.map((name) => world.api.get('ConfigMap', name).data.diff)).toEqual(
    names.map(() => 'x'),
  );
});

function withUnboundClaim() {
  const world = new World();
  const message =
    '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found';
  const conditions = [{ type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message }];
  world.submit('a', { workspace: {} }, { stuck: { conditions } });
  return world;
}

test('a run whose new claim is still getting its volume is only starting', async () => {
  const world = withUnboundClaim();
  await world.pass('50s');
  const reasons = world.api.history.flatMap(({ object }) => object.status?.reason ?? []);
  expect(new Set(reasons)).toEqual(new Set(['Starting']));
});

test('a run whose claim gets no volume in a minute says to look at the StorageClass', async () => {
  expect((await withUnboundClaim().until('a', 'Pending/PodStuck', '65s')).message).toMatch(
    /no default StorageClass.*`kubectl get storageclass`/,
  );
});

describe('a run whose claim someone has deleted', () => {
  async function withoutClaim(first) {
    const world = new World();
    world.submit('a', { prompt: 'one', keepResult: true, workspace: {} }, first, succeeds());
    await world.pass('1m');
    world.api.delete(CLAIM, world.objects(CLAIM, 'a')[0].metadata.name);
    return world;
  }

  test('fails a follow-up before it starts on an empty one, and keeps its result', async () => {
    const world = await withoutClaim(withDiff());
    const { resultName } = world.status('a');
    world.continue('a', 'two');
    const status = await world.until('a', 'Failed/WorkspaceLost');
    expect(status).toMatchObject({ resultName, workspaceFreedTime: status.finishTime });
    expect(status.message).toMatch(/has been deleted.* Submit a new run\.$/);
    expect(world.api.get('ConfigMap', resultName).data.diff).toBe('x');
    expect([world.starts('a').length, world.objects(CLAIM, 'a')]).toEqual([1, []]);
  });

  test('may do its first turn again on a new one', async () => {
    const world = await withoutClaim(fails());
    world.askRetry('a');
    await world.until('a', 'Succeeded');
  });
});

test('a follow-up gets a new claim if no turn before it has started', async () => {
  const world = new World();
  world.submit('a', { prompt: 'one', workspace: {}, cancel: true });
  await world.until('a', 'Failed/Cancelled');
  world.continue('a', 'two', { cancel: false });
  expect((await world.until('a', 'Succeeded')).turn).toBe(2);
});

test('deleteOnSuccess keeps the workspace if a rotation took the end of the work from the log', async () => {
  const world = new World();
  const lines = [claude.started, claude.completed, '::agentrun-output diff eA=='];
  const prints = lines.flatMap((text) => text.split('\n')).map((line) => [1, line]);
  world.submit('a', eager, succeeds({ lives: 60, prints }));
  await world.pass('30s');
  world.node.rotateLog(world.objects('Pod', 'a')[0].metadata.name);
  expect((await world.until('a', 'Succeeded')).message).toMatch(/left out.* is kept/);
  await world.pass('1m');
  expect(kept(world)).toEqual([1, 1]);
});

test('a run is not deleted while the rest of its batch is being submitted', async () => {
  const world = new World();
  const mark = (value) =>
    world.api.patch('AgentRun', 'a', {
      metadata: { annotations: { 'agentrun.dev/awaits-summary': value } },
    });
  world.submit('a', member, withDiff());
  mark('true');
  await world.pass('1h');
  expect([world.state('a'), kept(world)]).toEqual(['Succeeded', [0, 0]]);
  mark(null);
  await world.pass('1s');
  expect(world.status('a')).toBeUndefined();
});

test.each([
  ['a template', {}, succeeds(), '1Gi'],
  ['an agent', TASK, completes(), '5Gi'],
])('a workspace with no size has the usual one of %s', async (_, spec, script, storage) => {
  const world = new World();
  world.submit('a', { ...spec, workspace: { keepFor: '1h' } }, script);
  await world.until('a', 'Succeeded');
  expect(world.objects(CLAIM, 'a')[0].spec.resources.requests).toEqual({ storage });
});
