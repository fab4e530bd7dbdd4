// Deliveries under a controller that dies, lags and meets errors. The world itself checks that no run
// ever has two live pods.
import { expect, test } from 'vitest';
import { DELIVERING, delivers, meets, planOf } from '../world/delivery.js';
import { World } from '../world/index.js';
import { completes } from '../world/runner.js';
import { misorderedTurns } from './histories.js';
import { dice, seeds, troubledWorld } from './trouble.js';
import { crashingWorlds } from './crashing.js';

/** Two turns. The first delivery finds its host down, and the second fails until it is retried. */
function tell(world: World) {
  const script = [meets('HostUnavailable'), delivers(), meets('PushForbidden'), delivers()];
  world.node.deliver = () => (script.length > 1 ? script.shift() : script[0]);
  world.api.listeners.add(({ object: { kind, status }, before }) => {
    if (kind === 'AgentRun' && status.phase === 'Failed' && before.status.phase !== 'Failed')
      world.clock.after(10, () => world.askRetry('a'));
  });
  const more = { followUps: [{ prompt: 'More' }], workspace: { deleteOnSuccess: true } };
  world.submit('a', { ...DELIVERING, ...more, retry: { initialBackoff: '5s' } }, completes());
}

function expectDelivered(world: World) {
  const versions = world.api.history.map(({ object }) => object);
  const runs = versions.filter(({ kind }) => kind === 'AgentRun');
  expect(world.status('a')).toMatchObject({ phase: 'Succeeded', resultName: expect.any(String) });
  expect(world.starts('a')).toHaveLength(2);
  expect(world.node.deliveries.map((start) => planOf(start).turn)).toEqual([1, 1, 2, 2]);
  expect(misorderedTurns(runs)).toEqual([]);
  for (const { status } of runs.filter((run) => run.status.phase === 'Succeeded'))
    expect(status.delivery).toMatchObject({ state: 'Delivered', turn: 2 });
  expect([world.api.list('Job'), world.api.list('PersistentVolumeClaim')]).toEqual([[], []]);
}

test.each(['before', 'after'])(
  'a crash %s any write doubles and loses no delivery',
  async (when) => {
    let crashes = 0;
    for (const world of crashingWorlds(when)) {
      tell(world);
      await world.pass('2m');
      expectDelivered(world);
      crashes++;
    }
    expect(crashes).toBeGreaterThan(25);
  },
  60_000,
);

test.each(seeds(8))('stale caches and failing calls double no delivery (seed %i)', async (seed) => {
  const { world, trouble } = troubledWorld(World, dice(seed));
  tell(world);
  await world.pass('20m');
  trouble.lasts = false;
  await world.pass('20m');
  expectDelivered(world);
});
