import { killAtWrites } from './rig/faults.js';
import { eventually, isFull, scenario } from './rig/index.js';
import { applyProviders, FALLS_BACK, SERVING } from './rig/providers.js';

scenario('runs are given follow-ups while the controller is killed at its writes', async (rig) => {
  const { fleet, ns } = rig;
  const replica = await rig.startReplica();
  await applyProviders(ns, fleet.provider);
  // The kills wait for writes, so there must be runs to write about until they are over.
  let isKilling = true;
  const kills = killAtWrites(rig, [replica], isFull ? undefined : 4).finally(
    () => (isKilling = false),
  );

  async function converse(name: string, spec: object) {
    await fleet.add(name, { throttles: 1, workMs: 300, spec: { prompt: 'turn-1', ...spec } });
    const followUps = [];
    // The first comes during a turn, and the second after a success.
    for (const moment of [
      ({ latestAttempt }) => latestAttempt,
      ({ turn, finishTime }) => turn === 2 && finishTime,
    ]) {
      await fleet.until(name, moment);
      followUps.push({ prompt: `turn-${followUps.length + 2}` });
      await eventually('a follow-up to be stored', () =>
        ns.patch('AgentRun', name, { spec: { followUps } }),
      );
      rig.count('follow-up added');
    }
    await fleet.until(name, ({ turn, finishTime }) => turn === 3 && finishTime);
  }

  const kinds = [{}, { gateName: SERVING, keepResult: true }, { ...FALLS_BACK, keepResult: true }];
  for (let round = 0; isKilling; round++) {
    await Promise.all(kinds.map((spec, at) => converse(`run-${round}-${at}`, spec)));
  }
  await kills;
});
