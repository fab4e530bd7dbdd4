import { describe, expect, test } from 'vitest';
import { ApiError } from '../../../src/controller/api-error.js';
import { fails, secondsBetween, succeeds, throttled, World } from '../world/index.js';

const WAITING = 'Blocked/WaitingForRuns';

test('a dependant waits in an episode of type Runs, with no API call, and wakes on the event', async () => {
  const world = new World();
  world.submit('sum', { dependsOn: ['a', 'b'] });
  world.submit('a');
  world.submit('b', {}, throttled(600), succeeds());
  await world.pass('30s');
  expect(world.status('sum').depBlockedEpisode).toMatchObject({ type: 'Runs', waitingOn: ['b'] });
  const calls = world.controller.calls.length;
  world.askRetry('sum');
  await world.pass('5m');
  expect(world.controller.calls.slice(calls)).toMatchObject([{ verb: 'status' }]);

  const { recentAttempts, depBlockedEpisode } = await world.until('sum', 'Succeeded');
  expect(depBlockedEpisode).toMatchObject({ type: 'Runs', outcome: 'Recovered' });
  expect(secondsBetween(world.status('b').finishTime, recentAttempts[0].startTime)).toBeLessThan(
    0.1,
  );
});

test('a failure fails its dependants, but not a summary that waits for Finished', async () => {
  const world = new World();
  world.submit('a', {}, fails(), succeeds());
  world.submit('b', { dependsOn: ['a'] });
  world.submit('sum', { dependsOn: ['a', 'b'], dependsOnPolicy: 'Finished' });
  await world.until('sum', 'Succeeded');
  expect([world.state('b'), world.starts('b')]).toEqual(['Failed/DependencyFailed', []]);

  world.askRetry('a');
  world.askRetry('b');
  await world.until('b', 'Succeeded');
});

test('a success outlives its run', async () => {
  const world = new World();
  world.submit('a');
  world.submit('b', {}, succeeds({ lives: 5000 }));
  world.submit('sum', { dependsOn: ['a', 'b'] });
  await world.until('a', 'Succeeded');
  world.api.delete('AgentRun', 'a');
  await world.until('sum', 'Succeeded', '2h');
});

test('a TTL waits for unfinished dependants', async () => {
  const world = new World();
  world.submit('b', { dependsOn: ['a'] }, succeeds({ lives: 60 }));
  world.submit('a', { ttlSecondsAfterFinished: 0 });
  await world.until('b', 'Running');
  expect(world.state('a')).toBe('Succeeded');
  await world.until('b', 'Succeeded');
  expect(world.status('a')).toBeUndefined();
});

test('a name that stays missing fails the run after an hour, and not before', async () => {
  const world = new World();
  world.submit('typo', { dependsOn: ['constructor'] });
  world.submit('patient', { dependsOn: ['late'] });
  expect((await world.until('typo', WAITING)).message).toContain('Not found: constructor.');
  await world.pass('59m');
  world.restart();
  world.submit('late');
  await world.until('patient', 'Succeeded');
  expect(world.state('typo')).toBe(WAITING);
  await world.until('typo', 'Failed/DependencyFailed', '1m');
});

test('every run in a cycle is InvalidSpec, and one that only depends on it is not', async () => {
  const world = new World();
  world.submit('self', { dependsOn: ['self'] });
  world.submit('outside', { dependsOn: ['a'] });
  world.submit('a', { dependsOn: ['b'], dependsOnPolicy: 'Finished' });
  world.submit('b', { dependsOn: ['c'] });
  await world.until('b', WAITING);
  world.submit('c', { dependsOn: ['a'] });
  await world.pass('1s');
  for (const name of ['self', 'a', 'b', 'c']) expect(world.state(name)).toBe('Failed/InvalidSpec');
  expect(world.status('a').message).toContain('a -> b -> c -> a');
  expect(world.state('outside')).toBe('Failed/DependencyFailed');
});

test('dependants of one run cost a fixed number of reconciles each', async () => {
  async function reconcilesEach(dependants: number) {
    const world = new World();
    world.submit('root', {}, fails());
    for (let index = 0; index < dependants; index++)
      world.submit(`run-${index}`, { dependsOn: ['root'] });
    await world.pass('10s');
    expect(world.state(`run-${dependants - 1}`)).toBe('Failed/DependencyFailed');
    return (await world.controller.metric('controller_runtime_reconcile_total')) / dependants;
  }
  expect(await reconcilesEach(400)).toBeLessThanOrEqual(await reconcilesEach(20));
});

describe('a dependency that is revived', () => {
  const summary = { dependsOn: ['a', 'b'], dependsOnPolicy: 'Finished' };

  async function afterOneFailed(spec = {}, ...script) {
    const world = new World();
    world.submit('a', {}, fails(), succeeds({ lives: 600 }));
    world.submit('b', {}, succeeds({ lives: 60 }));
    world.submit('sum', { ...summary, ...spec }, ...script);
    await world.until('a', 'Failed/AgentFailed');
    return world;
  }

  async function expectToWaitForIt(world: World) {
    await world.pass('5m');
    expect(world.state('sum')).toBe(WAITING);
    expect(world.status('sum').depBlockedEpisode.waitingOn).toEqual(['a']);
    await world.until('sum', 'Succeeded');
    expect(world.starts('sum').at(-1).time).toBeGreaterThan(
      Date.parse(world.status('a').finishTime),
    );
  }

  test('is waited for again', async () => {
    const world = await afterOneFailed();
    world.askRetry('a');
    await expectToWaitForIt(world);
  });

  test('is waited for by a dependant that was queued, which gives up its turn', async () => {
    const concurrency = { group: 'g', limit: 1 };
    const world = await afterOneFailed({ concurrency });
    world.submit('ahead', { concurrency }, succeeds({ lives: 120 }));
    await world.until('sum', 'Pending/Queued');
    world.askRetry('a');
    await expectToWaitForIt(world);
  });

  test('is waited for by a dependant whose attempt could not start', async () => {
    const world = await afterOneFailed({ workspace: {} });
    world.api.admit = (kind) => {
      if (kind === 'PersistentVolumeClaim')
        throw new ApiError({ code: 403, message: 'exceeded quota' });
    };
    await world.until('sum', 'Pending/PodStuck');
    world.askRetry('a');
    world.api.admit = () => undefined;
    await expectToWaitForIt(world);
  });

  test('is waited for by a dependant that is revived with it', async () => {
    const world = await afterOneFailed({}, fails(), succeeds());
    await world.until('sum', 'Failed/AgentFailed');
    world.askRetry('a');
    world.askRetry('sum');
    await expectToWaitForIt(world);
  });

  test('does not hold up a dependant that has started', async () => {
    const world = await afterOneFailed({}, throttled(60), succeeds());
    await world.until('sum', 'Blocked/ProviderThrottled');
    world.askRetry('a');
    await world.until('sum', 'Succeeded', '3m');
  });
});

test('a failure that is deleted stays met for a summary', async () => {
  const world = new World();
  world.submit('a', {}, fails());
  world.submit('b', {}, succeeds({ lives: 60 }));
  world.submit('sum', { dependsOn: ['a', 'b'], dependsOnPolicy: 'Finished' });
  await world.until('a', 'Failed/AgentFailed');
  world.api.delete('AgentRun', 'a');
  await world.until('sum', 'Succeeded', '2m');
});
