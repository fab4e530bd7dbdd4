import { openWatch } from './rig/faults.js';
import type { Fleet } from './rig/fleet.js';
import { eventually, fullScenario, isFull, scenario } from './rig/index.js';

const LINGERING = { graceSeconds: 3600 };

/** The deleted agent lives on until the controller waits for it, or has started another beside it. */
async function seeReplaced(fleet: Fleet, run: string) {
  const agents = () => fleet.provider.startsOf(run);
  const waits = ({ message }) => /^Waiting for pod|is being interrupted/.test(message);
  await fleet.until(run, (status) => waits(status) || agents().length > 1);
  fleet.cutShort(agents()[0]);
  await eventually(`a second agent of ${run}`, () => agents().length > 1);
  fleet.release(run);
}

for (const blind of isFull ? [false, true] : [false]) {
  const name = 'live pods, Jobs and runs are deleted';
  scenario(blind ? `${name} while the controller is down` : name, async (rig) => {
    const { fleet, ns } = rig;
    const replica = await rig.startReplica();
    const job = async (run: string) => (await ns.jobsOf(run))[0].metadata.name;
    const deletions: Record<string, (run: string) => Promise<unknown>> = {
      pod: async (run) => ns.delete('Pod', (await ns.podsOf(run))[0].metadata.name),
      job: async (run) => ns.delete('Job', await job(run)),
      run: async (run) => {
        await ns.delete('AgentRun', run);
        await fleet.add(run, LINGERING);
      },
    };
    const runs = Object.keys(deletions);
    await Promise.all(runs.map((run) => fleet.add(run, LINGERING)));
    await Promise.all(runs.map((run) => fleet.untilWorking(run)));

    if (blind) replica.signal('SIGSTOP');
    for (const run of runs) {
      await deletions[run](run);
      rig.count(run === 'run' ? 'live run deleted and created again' : `live ${run} deleted`);
    }
    if (blind) await replica.kill();

    await Promise.all(runs.map((run) => seeReplaced(fleet, run)));
  });
}

fullScenario('a Job is deleted whose pod the controller has never seen', async (rig) => {
  const { fleet, ns } = rig;
  const replica = await rig.startReplica();
  (await openWatch(replica, 'pods')).stall();
  await fleet.add('unseen', LINGERING);
  await eventually('the agent', () => fleet.agents.length > 0);
  const run = await fleet.until('unseen', (status) => status.recentAttempts?.[0].jobUID);

  await ns.delete('Job', run.status.recentAttempts[0].jobName);
  rig.count('live job deleted');

  await seeReplaced(fleet, 'unseen');
});

fullScenario('the ended Jobs and pods of parked runs are deleted', async (rig) => {
  const { fleet, ns } = rig;
  await rig.startReplica();
  const strike = async (kind: string) => {
    const run = kind.toLowerCase();
    await fleet.add(run, { throttles: 1, resetSeconds: 20, workMs: 0 });
    await fleet.until(run, ({ phase }) => phase === 'Blocked');
    const [{ metadata }] = await ns.list(kind, `agentrun.dev/run=${run}`);
    await ns.delete(kind, metadata.name);
    rig.count(`ended ${run} deleted`);
  };
  await Promise.all(['Job', 'Pod'].map(strike));
});
