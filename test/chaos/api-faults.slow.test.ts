import { breakWatches, failReads, failWrites, openWatch, WATCHED } from './rig/faults.js';
import { eventually, fullScenario, isFull, scenario } from './rig/index.js';

scenario('the API server refuses, fails and drops watches', async (rig) => {
  const replica = await rig.startReplica();
  const stopFailingReads = failReads(rig, replica);
  rig.fleet.flow(isFull ? 4 : 2);

  await Promise.all([
    failWrites(rig, replica, isFull ? undefined : 6),
    breakWatches(rig, replica, isFull ? undefined : 2),
  ]);
  stopFailingReads();
});

fullScenario('every watch goes silent for good', async (rig) => {
  const replica = await rig.startReplica();
  await rig.fleet.add('live');
  await rig.fleet.untilWorking('live');

  const watches = await Promise.all(WATCHED.map((resource) => openWatch(replica, resource)));
  for (const watch of watches) watch.stall();
  rig.count('watch silent for good', watches.length);
  rig.fleet.release('live');
  await rig.fleet.add('new', { throttles: 1, workMs: 0 });

  await eventually('the controller to hang up', () =>
    watches.every((one) => one.response.destroyed),
  );
});
