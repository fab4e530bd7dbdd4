// Seeded stories in which one or two controllers, with stale caches and a failing API server, crash
// at random while users interfere. The world checks at every step that no agent is doubled.
import { expect, test } from 'vitest';
import { fails, succeeds, throttled, World } from '../world/index.js';
import { dice, seeds, troubledWorld } from './trouble.js';

const RUNS = ['a', 'b', 'c'];
const TROUBLE_SECONDS = 180;

async function play(seed: number) {
  const throws = dice(seed);
  const { chance, below, pick } = throws;
  const { world, trouble } = troubledWorld(World, throws, 1 + (seed % 2));
  if (seed % 3 === 0) world.api.create('ProviderGate', { metadata: { name: 'default' }, spec: {} });

  const successes = [];
  world.api.listeners.add(({ object: { kind, metadata, status }, before }) => {
    const exitOf = (pod) => pod?.containerStatuses?.[0].state.terminated?.exitCode;
    const succeeded = kind === 'Pod' && exitOf(status) === 0 && exitOf(before.status) === undefined;
    if (!succeeded) return;
    // An exit after a deletion began may count as an interruption, whatever its code.
    const stands =
      !metadata.deletionTimestamp && world.api.get('Job', metadata.ownerReferences[0].name);
    const { 'agentrun.dev/run': run, 'agentrun.dev/attempt': attempt } = metadata.labels;
    successes.push({ run, attempt: Number(attempt), stands });
  });
  world.node.behave = () => {
    const lives = 1 + below(15);
    if (!trouble.lasts || chance(0.15)) return succeeds({ lives });
    return pick([
      throttled(below(20), { lives }),
      throttled(undefined, { lives }),
      fails(undefined, { lives }),
    ]);
  };
  const retry = { initialBackoff: '1s', maxBackoff: '5s', maxFailures: 999, maxInterruptions: 999 };
  for (const name of RUNS) world.submit(name, { retry });

  // Deleting a Job whose UID is not yet recorded is the documented gap, so that is left out.
  const recordedJobs = (name: string) =>
    world
      .objects('Job', name)
      .filter(({ metadata }) => world.attempts(name, 'jobUID').includes(metadata.uid));
  // So is deleting one while a rival's create of it may still be on its way.
  const isLive = (name: string) =>
    [...world.node.live.values()].some(
      ({ run, time }) => run === name && world.clock.now() - time > 6000,
    );
  const meddlings = [
    (name) => world.askRetry(name),
    (name) => world.edit(name, { suspend: chance(0.5) }),
    (name) => world.edit(name, { priority: below(100) }),
    (name) => isLive(name) && world.node.deletePod(world.objects('Pod', name).at(-1).metadata.name),
    (name) =>
      isLive(name) &&
      recordedJobs(name).forEach((job) => world.api.delete('Job', job.metadata.name)),
  ];
  for (let second = 0; second < TROUBLE_SECONDS; second += 3) {
    await world.pass('3s');
    if (chance(0.4)) pick(meddlings)(pick(RUNS));
  }

  trouble.lasts = false;
  for (const name of RUNS) world.edit(name, { suspend: false });
  for (const name of RUNS) await world.until(name, 'Succeeded', '20m');
  await world.pass('2m');
  return { world, successes };
}

test.each(seeds(18))(
  'seed %i: every run succeeds, and none runs again after that',
  async (seed) => {
    const { world, successes } = await play(seed);
    for (const name of RUNS) {
      const own = successes.filter(({ run }) => run === name);
      const last = own.find(({ stands }) => stands) ?? own.at(-1);
      expect(world.status(name).latestAttempt).toBe(last.attempt);
      const failed = world.attempts(name, 'outcome').filter((outcome) => outcome === 'Failed');
      const jobs = world.objects('Job', name).map(({ metadata }) => metadata.name);
      expect(jobs).toContain(world.attempts(name, 'jobName').at(-1));
      expect(jobs.length).toBeLessThanOrEqual(1 + Math.min(failed.length, 3));
    }
  },
);
