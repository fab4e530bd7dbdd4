import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { ApiError } from '../e2e/harness/api.js';
import { eventually, isFull, scenario } from './rig/index.js';

/** The controller may have deleted the Job already, which is what it should do. */
const setSuspend = (ns, job: string, suspend: boolean) =>
  ns.patch('Job', job, { spec: { suspend } }).catch((error) => {
    if (!(error instanceof ApiError && error.code === 404)) throw error;
  });

scenario('live Jobs are suspended and resumed, as a queue does', async (rig) => {
  const { fleet, ns } = rig;
  const replica = await rig.startReplica();
  const runs = ['early', 'late', 'unseen'];
  await Promise.all(runs.map((run) => fleet.add(run, { graceSeconds: 3600 })));
  const working = await Promise.all(runs.map((run) => fleet.untilWorking(run)));
  const [early, late, unseen] = working.map(({ status }) => status.recentAttempts[0].jobName);
  const agents = (run: string) => fleet.provider.startsOf(run);
  const isInterrupted = (status) => status.recentAttempts[0].disruptionTime;

  // This one's pod is gone before a controller sees that anything has happened.
  replica.signal('SIGSTOP');
  await setSuspend(ns, unseen, true);
  await eventually(
    'a deleted pod',
    async () => (await ns.podsOf('unseen'))[0].metadata.deletionTimestamp,
  );
  fleet.cutShort(agents('unseen')[0]);
  await eventually('no pod', async () => (await ns.podsOf('unseen')).length === 0);
  await replica.kill();

  // One is resumed while its first agent lives on, and the others beside their second.
  await Promise.all([early, late].map((job) => setSuspend(ns, job, true)));
  await Promise.all(['early', 'late'].map((run) => fleet.until(run, isInterrupted)));
  await setSuspend(ns, early, false);
  for (const run of ['early', 'late']) fleet.cutShort(agents(run)[0]);
  await Promise.all(runs.map((run) => fleet.untilWorking(run, 2)));
  await Promise.all([late, unseen].map((job) => setSuspend(ns, job, false)));
  rig.count('live job suspended and resumed', runs.length);

  // A resumed Job would have made its pod by now.
  await sleep(3000);
  for (const run of runs) {
    expect(await ns.podsOf(run)).toHaveLength(1);
    fleet.release(run);
  }
});

scenario('runs are suspended just as their pods start', async (rig) => {
  const { fleet, ns } = rig;
  await rig.startReplica();
  const dice = rig.dice('delays');
  const strike = async (run: string, delay: number) => {
    await fleet.add(run, { workMs: 0, graceSeconds: 30 });
    await fleet.until(run, (status) => status.recentAttempts?.[0].jobUID);
    await sleep(delay);
    await ns.patch('AgentRun', run, { spec: { suspend: true } });
    rig.count('starting run suspended');
    await fleet.until(run, ({ phase }) => phase === 'Suspended' || phase === 'Succeeded');
    await ns.patch('AgentRun', run, { spec: { suspend: false } });
  };
  const runs = Array.from({ length: isFull ? 8 : 4 }, (_, index) => `run-${index}`);
  await Promise.all(runs.map((run) => strike(run, dice.between(0, 3000))));
});
