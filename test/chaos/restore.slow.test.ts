import { expect } from 'vitest';
import { eventually, scenario } from './rig/index.js';

scenario('runs are restored without their status', async (rig) => {
  const { fleet, ns } = rig;
  const replica = await rig.startReplica();
  await Promise.all([
    fleet.add('finished', { workMs: 0 }),
    fleet.add('parked', { throttles: 1, resetSeconds: 3600, workMs: 0 }),
    fleet.add('live'),
  ]);
  await fleet.until('finished', ({ phase }) => phase === 'Succeeded');
  await fleet.until('parked', ({ phase }) => phase === 'Blocked');
  await fleet.untilWorking('live');

  const backup = await ns.list('AgentRun');
  for (const { apiVersion, kind, metadata, spec } of backup) {
    const { name, annotations } = metadata;
    await ns.delete(kind, name);
    await fleet.apply({ apiVersion, kind, metadata: { name, annotations }, spec });
    await fleet.until(name, ({ reason }) => reason === 'Restored');
    rig.count('run restored without status');
  }
  await replica.kill();
  await eventually('the old pods to go', async () => (await ns.list('Pod')).length === 0);
  await eventually('the controller to work', () => replica.hasSaid('Reconciling'));

  // Its owner asks for one of them, and that one alone runs.
  fleet.release('live');
  await fleet.askRetry('live');
  await fleet.until('live', ({ phase }) => phase === 'Succeeded');
  expect(fleet.agents.map(({ run }) => run).sort()).toEqual(['finished', 'live', 'live', 'parked']);
  for (const name of ['finished', 'parked']) {
    expect(fleet.runs.latest(name).status).toMatchObject({
      phase: 'Suspended',
      reason: 'Restored',
    });
    fleet.expected.delete(name);
  }
});
