// Many deliveries to one host, which has GitHub's limits on new content.
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../src/api/time.js';
import { Pace } from '../../../src/reconcilers/delivery/pace.js';
import { DELIVERING, delivers, lacksSecret, meets, planOf, unstick } from '../world/delivery.js';
import { World } from '../world/index.js';
import { completes } from '../world/runner.js';

function submitBatch(world: World, size: number, spec = {}, prefix = 'r') {
  const names = Array.from({ length: size }, (_, number) => `${prefix}${number}`);
  for (const name of names) {
    const repository = { url: `https://github.com/team/${name}` };
    world.submit(name, { ...DELIVERING, keepResult: false, repository, ...spec }, completes());
  }
  return () => [...new Set(names.map((name) => world.state(name)))];
}

test("200 repositories are delivered within GitHub's limits, across a restart", async () => {
  const world = new World();
  const requests: number[] = [];
  const since = (time: number) => requests.filter((one) => one > time).length;
  world.node.deliver = ({ time }) => {
    // One request opens the pull request, and one labels it.
    requests.push(time, time);
    const isOver = since(time - MINUTE) > 80 || since(time - HOUR) > 500;
    return isOver ? meets('RateLimited') : delivers();
  };
  const states = submitBatch(world, 200);
  await world.pass('90s');
  world.restart();
  await world.pass('6m');
  expect(states()).toEqual(['Succeeded']);
  expect(world.node.deliveries).toHaveLength(200);
}, 60_000);

test('one Retry-After holds the others with that Secret, with no calls meanwhile', async () => {
  const world = new World();
  const end = world.clock.now() + 20 * MINUTE;
  world.node.deliver = (start) =>
    start.time < end && planOf(start).deliver.secretName === 'git-push'
      ? meets('RateLimited', { retryTime: new Date(end).toISOString() })
      : delivers();
  const states = submitBatch(world, 12);
  const others = submitBatch(world, 2, { deliver: { secretName: 'other' } }, 'o');
  await world.pass('2m');
  expect(others()).toEqual(['Succeeded']);
  expect(world.status('r9').message).toMatch(/rate limit .* goes on by itself at/);
  expect(world.node.deliveries.length).toBeLessThan(8);

  const { calls } = world.restart();
  await world.pass('1s');
  calls.length = 0;
  await world.pass('17m');
  expect(calls).toEqual([]);
  await world.pass('2m');
  expect(states()).toEqual(['Succeeded']);
  const times = world.node.deliveries.map(({ time }) => time).filter((time) => time >= end);
  expect(times.at(-1) - times[0]).toBeGreaterThan(21_000);
});

test('a missing Secret holds a batch with few pods, and it goes on at its pace', async () => {
  const world = new World();
  world.node.deliver = () => lacksSecret();
  const states = submitBatch(world, 12);
  await world.pass('10m');
  expect(world.api.list('Pod', { labelSelector: 'agentrun.dev/delivery' })).toHaveLength(1);
  expect(world.status('r9').message).toMatch(/"git-push" does not exist/);
  world.node.deliver = () => delivers();
  unstick(world);
  await world.pass('10s');
  expect(world.node.deliveries.length).toBeLessThan(8);
  await world.pass('30s');
  expect(states()).toEqual(['Succeeded']);
});

test('a pace keeps to its count in every window, and takes back a time that was not used', () => {
  const pace = new Pace(2, 100);
  pace.recall('g', 0);
  const times = ['a', 'b', 'c', 'd', 'b'].map((asker) => pace.timeFor(asker, 'g', 10));
  expect(times).toEqual([10, 100, 110, 200, 100]);
  expect(pace.timeFor('e', 'other', 10)).toBe(10);
  pace.leave('d', 20);
  expect(pace.timeFor('f', 'g', 20)).toBe(200);
});
