// What live runs cost behind a gate: while they start, once they are served, and at a restart.
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_GATE, PROVIDER_GATES } from '../../src/api/names.js';
import { wasServed } from '../../src/policy/served.js';
import { until } from '../../test/e2e/harness/until.js';
import { runManifest } from './agent.js';
import { idle, restart } from './at-rest.js';
import { ControllerProcess } from './controller-process.js';
import type { LogAt } from './live-logs.js';
import { LiveStandIn } from './live-stand-in.js';
import { copyName } from './specimen.js';
import { isLogRead, Tap } from './tap.js';

const START_TIMEOUT_SECONDS = 3600;
/** For the scheduler's pass after the last run is served. */
const LAST_PASS_MS = 3000;

export type LiveFigures = Awaited<ReturnType<Awaited<ReturnType<typeof liveFleet>>>>;

const isServed = ({ status }) => status.recentAttempts?.some(wasServed);

/**
 * Gives a function that grows the fleet to a size, under a new controller, and measures it. The last
 * `burst` runs really start. A gate admits only 20 a second, so the rest are copies of a served one.
 */
export async function liveFleet(profile, logAt: LogAt, burst: number) {
  const standIn = new LiveStandIn(logAt);
  const { apiVersion } = PROVIDER_GATES;
  standIn.create('ProviderGate', { apiVersion, metadata: { name: DEFAULT_GATE }, spec: {} });
  standIn.create('AgentProfile', profile);
  // One thread serves the whole burst, and holds gigabytes of objects.
  const tap = await Tap.before(standIn.front.listener, standIn.namespace, { mayStall: true });

  async function startRuns(size: number) {
    const start = performance.now();
    for (let index = size - burst; index < size; index++) {
      standIn.create('AgentRun', runManifest(copyName(index), profile.metadata.name));
    }
    await until('the runs to be served', () => standIn.runs.every(isServed), START_TIMEOUT_SECONDS);
    return performance.now() - start;
  }

  return async (size: number) => {
    standIn.copyUpTo(size - burst);
    const controller = await ControllerProcess.start(tap);
    const { cpuMs } = controller;
    const [ms, calls] = await tap.during(() => startRuns(size));
    const start = {
      ms,
      runs: burst,
      cpuMs: controller.cpuMs - cpuMs,
      calls: calls.length,
      logReads: calls.filter(isLogRead).length,
    };
    await sleep(LAST_PASS_MS);
    const resting = await idle(tap, controller);
    const runs = (await controller.metrics()).sum('agentrun_runs', { phase: 'Running' });
    await controller.stop();
    const restarted = await restart(tap);
    const peakMiB = Math.max(resting.peakMiB, restarted.controller.peakMiB);
    await restarted.controller.stop();
    return { runs, start, idle: resting, restart: restarted.restart, peakMiB };
  };
}
