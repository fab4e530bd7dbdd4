// Two controllers at once, with and without a lease between them.
import { expect } from 'vitest';
import { atNext } from './rig/ambush.js';
import { killAtWrites } from './rig/faults.js';
import { eventually, fullScenario, isFull, scenario } from './rig/index.js';
import type { Replica } from './rig/replica.js';

scenario('two controllers with no election race, and are killed', async (rig) => {
  const replicas = [await rig.startReplica(), await rig.startReplica()];
  rig.fleet.flow(isFull ? 3 : 2);

  await killAtWrites(rig, replicas, isFull ? undefined : 4);
});

const untilLeading = (replica: Replica) =>
  eventually('the standby to lead', () => replica.hasSaid('Took the lease'));

/** Every write but the lease's that the replica's present process sends from now on. */
async function writesUntilExit({ proxy }: Replica, exit: Promise<unknown>) {
  const writes: string[] = [];
  const stop = proxy.meddle(({ isWrite, kind }) => isWrite && writes.push(kind));
  await exit;
  stop();
  return writes;
}

scenario('a leader that wakes from a pause writes nothing', async (rig) => {
  const replicas = [
    await rig.startReplica('--leader-elect'),
    await rig.startReplica('--leader-elect'),
  ];
  // At the worst moment: it wakes to hear that the attempt is its own, and has a Job to create.
  const paused = atNext('begin attempt', replicas, async (call, replica) => {
    await call.forward();
    replica.signal('SIGSTOP');
    await call.answer();
  });
  await rig.fleet.add('review', { throttles: 1, workMs: 0 });
  const leader = await paused;
  rig.count('leader paused past its lease');

  // By now the first attempt's Job has come and gone, so its name is free again.
  await rig.fleet.until('review', ({ phase }) => phase === 'Succeeded');
  await eventually('the first Job to go', async () => (await rig.ns.jobsOf('review')).length === 1);
  const exit = leader.exit();
  const writes = writesUntilExit(leader, exit);
  leader.signal('SIGCONT');

  expect(await writes).toEqual([]);
  expect(await exit).toBe(1);
});

fullScenario('leaders are cut off, killed and stopped', async (rig) => {
  const replicas = [
    await rig.startReplica('--leader-elect'),
    await rig.startReplica('--leader-elect'),
  ];
  const roles = async () => {
    const leader = await atNext('record Job', replicas);
    return { leader, standby: replicas.find((other) => other !== leader)! };
  };
  rig.fleet.flow(1);

  for (const reach of ['its lease', 'the API server']) {
    const { leader, standby } = await roles();
    let lastWrite = 0;
    const heal = leader.proxy.meddle((call) => {
      if (call.isWrite) lastWrite = Date.now();
      if (call.kind === 'lease' || reach === 'the API server') call.swallow();
    });
    const exit = leader.exit();
    await untilLeading(standby);
    const { acquireTime } = (await rig.ns.get('Lease', 'agentrun-operator')).spec;
    expect(await exit).toBe(1);
    heal();
    rig.count(`leader cut off from ${reach}`);
    expect(lastWrite).toBeLessThan(Date.parse(acquireTime));
  }

  for (const signal of ['SIGKILL', 'SIGTERM'] as const) {
    const { leader } = await roles();
    await leader.kill(signal);
    rig.count(`leader sent ${signal}`);
  }
  await roles();
});
