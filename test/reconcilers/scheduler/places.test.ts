// Every limit on live attempts counts an attempt until its pod has ended, whatever becomes of its run.
import { describe, expect, test } from 'vitest';
import { ApiError } from '../../../src/controller/api-error.js';
import { stamp } from '../../fake-api/api-server.js';
import { GatedWorld, mostAtOnce } from '../provider-gate/gated-world.js';
import { succeeds, TEMPLATE } from '../world/index.js';

const inGroup = { concurrency: { group: 'nightly', limit: 3 } };

function learnLimit(world: GatedWorld) {
  const learnedLimit = { value: 3, raises: 0, misses: 0, raiseTime: '2999-01-01T00:00:00.000Z' };
  world.api.patch('ProviderGate', 'default', { status: { learnedLimit } });
}

const markDeleted = (world: GatedWorld, name: string) =>
  world.api.patch('AgentRun', name, { metadata: { deletionTimestamp: stamp(world.clock.now()) } });

describe.each([
  ['a group with no gate', null, inGroup],
  ['a group behind a gate', {}, inGroup],
  ['maxConcurrent', { maxConcurrent: 3 }, {}],
  ['a learned limit', {}, {}, learnLimit],
  ['a budget', { budget: { costUSD: '5' } }, {}],
])('%s', (_, gate, spec, prepare?) => {
  /** Three runs take the places, and `next` waits for one. Kubernetes takes 20 s to collect. */
  function crowded(more = {}) {
    const world = new GatedWorld(gate);
    world.node.collectsAfter = 20;
    world.provider = () => succeeds({ lives: 600 });
    const [first] = world.submitMany(3, { ...spec, ...more });
    world.submit('next', { ...spec, suspend: true });
    world.clock.after(500, () => {
      prepare?.(world);
      world.edit('next', { suspend: false });
    });
    return { world, first, most: mostAtOnce(world) };
  }

  test.each([false, true])('counts the pod of a deleted run (restart: %s)', async (restarts) => {
    const { world, first, most } = crowded();
    await world.pass('10s');
    if (restarts) world.controller.kill();
    world.api.delete('AgentRun', first);
    if (restarts) world.start();
    await world.until('next', 'Running', '50s');
    expect(most.value).toBe(3);
  });

  test('counts the Job of a deleted run, which may yet make its pod', async () => {
    const { world, first, most } = crowded();
    let isFull = true;
    world.api.admit = (kind, { metadata }) => {
      if (kind === 'Pod' && isFull && metadata.name.startsWith(first)) throw new Error('quota');
    };
    await world.pass('5s');
    world.api.delete('AgentRun', first);
    isFull = false;
    await world.until('next', 'Running', '50s');
    await world.pass('10s');
    expect([world.starts(first).length, most.value]).toEqual([1, 3]);
  });

  test('counts a run that a finalizer holds until its pod has ended, and no longer', async () => {
    const { world, first, most } = crowded();
    await world.pass('10s');
    markDeleted(world, first);
    world.api.delete('Job', world.attempts(first, 'jobName')[0]);
    await world.until('next', 'Running', '30s');
    expect(most.value).toBe(3);
  });

  test('counts a cancelled run until the rest of its pod has ended', async () => {
    const containers = [...TEMPLATE.spec.containers, { name: 'database', image: 'db:1' }];
    const { world, first } = crowded({ template: { spec: { containers } } });
    await world.pass('10s');
    const [{ metadata }] = world.objects('Pod', first);
    world.edit(first, { cancel: true });
    await world.pass('500ms');
    world.node.live.get(metadata.name).exit();
    const { live } = world.node;
    // The kubelet is slow to end the other container.
    const patch = world.api.patch.bind(world.api);
    world.api.patch = (kind, name, change) =>
      name === metadata.name ? world.api.get(kind, name) : patch(kind, name, change);
    await world.until(first, 'Failed/Cancelled', '2m');
    await world.pass('20s');
    expect([world.state('next'), live.size]).toEqual(['Pending/Queued', 2]);
    patch('Pod', metadata.name, { status: { phase: 'Failed' } });
    await world.until('next', 'Running', '5s');
  });

  test('counts a withdrawn attempt until its pod has gone', async () => {
    const { world, first } = crowded();
    const unschedulable = { type: 'PodScheduled', status: 'False', reason: 'Unschedulable' };
    world.provider = ({ run }) =>
      succeeds(run === first ? { stuck: { conditions: [unschedulable] } } : { lives: 600 });
    await world.pass('10s');
    world.edit(first, { suspend: true });
    await world.pass('15s');
    expect([world.objects('Job', first), world.state('next')]).toEqual([[], 'Pending/Queued']);
    await world.until('next', 'Running', '15s');
  });

  test('takes back the place of an admitted run whose status can no longer be written', async () => {
    const { world, first, most } = crowded();
    const write = world.api.replaceStatus.bind(world.api);
    world.api.replaceStatus = (kind, body) => {
      if (body.metadata.name === first && world.status(first).admission)
        throw new ApiError({ code: 403, message: 'denied' });
      return write(kind, body);
    };
    await world.until('next', 'Running', '6m');
    world.api.replaceStatus = write;
    await world.until(first, 'Succeeded', '30m');
    expect(most.value).toBe(3);
  });
});

test("a deleted run's pod holds no place in another group", async () => {
  const world = new GatedWorld(null);
  world.node.collectsAfter = 60;
  world.provider = () => succeeds({ lives: 600 });
  world.submit('deleted', { concurrency: { group: 'nightly', limit: 1 } });
  await world.until('deleted', 'Running');
  world.api.delete('AgentRun', 'deleted');
  world.submit('other', { concurrency: { group: 'reviews', limit: 1 } });
  await world.until('other', 'Running', '5s');
});
