import { expect, test } from 'vitest';
import { GatedWorld, mostAtOnce } from '../provider-gate/gated-world.js';
import { succeeds, throttled } from '../world/index.js';

const inGroup = (group: string, limit: number) => ({ concurrency: { group, limit } });

test.each([
  ['with no gate', null],
  ['behind a gate', {}],
])('a group keeps to its limit %s, through a restart', async (_, gate) => {
  const world = new GatedWorld(gate);
  const most = mostAtOnce(world);
  world.provider = () => succeeds({ lives: 60 });
  const names = world.submitMany(12, inGroup('nightly', 5));
  await world.pass('30s');
  expect(world.census()).toEqual({ Running: 5, 'Pending/Queued': 7 });
  expect(world.status(names[11]).message).toContain('"nightly"');
  world.restart();
  await world.pass('3m');
  expect([world.census(), most.value]).toEqual([{ Succeeded: 12 }, 5]);
});

test('a full group holds up no other run behind the same gate', async () => {
  const world = new GatedWorld();
  world.provider = () => succeeds({ lives: 600 });
  world.submitMany(20, { ...inGroup('nightly', 1), priority: 5 });
  world.submitMany(2, inGroup('reviews', 2));
  world.submitMany(1);
  await world.pass('10s');
  expect(world.census()).toEqual({ Running: 4, 'Pending/Queued': 19 });
});

test('a parked run gives up its place, and queues for one when its wait ends', async () => {
  const world = new GatedWorld(null);
  const most = mostAtOnce(world);
  const refusals = [throttled()];
  world.provider = () => refusals.pop() ?? succeeds({ lives: 120 });
  const [first, second] = world.submitMany(2, inGroup('nightly', 1));
  await world.pass('1m');
  expect([world.state(first), world.state(second)]).toEqual(['Pending/Queued', 'Running']);
  await world.until(first, 'Succeeded', '4m');
  expect(most.value).toBe(1);
});
