// What a controller costs while its runs only wait: a restart, and then idling.
import { setTimeout as sleep } from 'node:timers/promises';
import { RUN_LABEL } from '../../src/api/names.js';
import { connect } from '../../test/e2e/harness/api.js';
import { ControllerProcess } from './controller-process.js';
import { options } from './options.js';
import { isLogRead, isWrite, type Call, type Tap } from './tap.js';

const COLLECTIONS = [
  '/apis/agentrun.dev/v1alpha1/agentruns?limit=100',
  `/apis/batch/v1/jobs?limit=100&labelSelector=${RUN_LABEL}`,
  `/api/v1/pods?limit=100&labelSelector=${RUN_LABEL}`,
];

/** Lists the three kinds side by side, parses each page and keeps nothing. */
export async function bareList(tap: Tap) {
  const api = await connect(tap.kubeconfig);
  const start = performance.now();
  const list = async (path: string) => {
    let token = '';
    do token = (await api('GET', `${path}&continue=${token}`)).metadata.continue;
    while (token);
  };
  await Promise.all(COLLECTIONS.map(list));
  return performance.now() - start;
}

/** The list of one run's pods, or of events, has a selector with a value. */
const fillsCache = ({ url }: Call) => url.includes('limit=') && !url.includes('%3D');

export async function restart(tap: Tap) {
  const [controller, calls] = await tap.during(() => ControllerProcess.start(tap));
  const writes = calls.filter(isWrite).length;
  const otherCalls = calls.filter((call) => !fillsCache(call)).length;
  const runs = (await controller.metrics()).sum('agentrun_runs');
  return {
    controller,
    restart: { readyMs: controller.readyMs, cpuMs: controller.cpuMs, writes, otherCalls, runs },
  };
}

export async function idle(tap: Tap, controller: ControllerProcess) {
  const { cpuMs } = controller;
  const [, calls] = await tap.during(() => sleep(options.idle * 1000));
  return {
    calls: calls.length,
    logReads: calls.filter(isLogRead).length,
    millicores: (controller.cpuMs - cpuMs) / options.idle,
    residentMiB: controller.residentMiB,
    peakMiB: controller.peakMiB,
  };
}
