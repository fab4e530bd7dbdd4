import { expect } from 'vitest';
import { fullScenario } from './rig/index.js';

// An ended pod holds no place in the first of these, but does in the others, as does its Job.
for (const resource of ['pods', 'count/pods', 'count/jobs.batch']) {
  fullScenario(`a quota of ${resource} runs out`, async (rig) => {
    const { fleet, ns } = rig;
    const quota = async (limit: string) => {
      const spec = { hard: { [resource]: limit } };
      await ns.apply({ apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'q' }, spec });
      await ns.until('ResourceQuota', 'q', ({ status }) => status.hard?.[resource] === limit);
    };
    await rig.startReplica();
    await quota('0');
    await fleet.add('review', { throttles: 1, workMs: 0 });

    const { status } = await fleet.until('review', ({ reason }) => reason === 'PodStuck');
    expect(status.message).toContain(`exceeded quota: q, requested: ${resource}=1`);
    rig.count('quota exhausted');
    await quota('1');
  });
}
