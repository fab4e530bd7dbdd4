import { expect } from 'vitest';
import { killAfterWrites } from './rig/faults.js';
import { isFull, scenario } from './rig/index.js';
import { applyProviders, DOWN, FALLS_BACK, SERVING } from './rig/providers.js';

for (const controllers of isFull ? [1, 2] : [1]) {
  const who = controllers === 1 ? 'a controller is' : 'two controllers are';
  scenario(`a batch falls back while ${who} killed`, async (rig) => {
    const { fleet, ns } = rig;
    await applyProviders(ns, fleet.provider);
    const replicas = [];
    while (replicas.length < controllers) replicas.push(await rig.startReplica());
    const kills = killAfterWrites(rig, replicas, [
      'admit attempt',
      'write gate',
      'count spending',
      'mark counted',
      'store result',
    ]);

    // A controller that is dying is not struck again, so each kind of write needs several chances.
    const runs = ['a', 'b', 'c', 'd'];
    // Only leader election holds two controllers to a limit.
    const concurrency = controllers === 1 ? { group: 'batch', limit: 2 } : undefined;
    const spec = { ...FALLS_BACK, keepResult: true, concurrency };
    await Promise.all(runs.map((run) => fleet.add(run, { workMs: 1000, spec })));
    await kills;
    await fleet.drain();

    const profiles = fleet.agents.map(({ profileName }) => profileName);
    expect(profiles[0]).toBe(DOWN);
    expect(profiles.filter((name) => name === SERVING)).toHaveLength(runs.length);
  });
}
