// The frame of each container that has a plan: read it, do the work, and turn a fault into an exit code.
import { statfsSync } from 'node:fs';
import type { Step } from '../api/runner/events.js';
import { FAULT_CODES, STOPPED_EXIT } from '../api/runner/faults.js';
import { layoutOf, type Layout } from '../api/runner/layout.js';
import { planSchema, VARIABLES, type Plan } from '../api/runner/plan.js';
import { Fault } from './fault.js';
import { Journal } from './journal.js';
import { secretsOf, type Secrets } from './secrets.js';

/** What every step works with. */
export interface Pod {
  plan: Plan;
  layout: Layout;
  env: NodeJS.ProcessEnv;
  journal: Journal;
  secrets: Secrets;
  /** Aborts on SIGTERM. The pod is killed some 30 seconds later. */
  signal: AbortSignal;
}

/** With less than this, writes have failed or are about to, and a file may be half written. */
const LEAST_FREE_BYTES = 1024 * 1024;
const LEAST_FREE_FILES = 16;

export function fullWorkspace({ layout }: Pick<Pod, 'layout'>): Fault | undefined {
  const { bavail, bsize, files, ffree } = statfsSync(layout.root);
  const isFull = bavail * bsize < LEAST_FREE_BYTES || (files > 0 && ffree < LEAST_FREE_FILES);
  return isFull ? new Fault('WorkspaceFull', 'The workspace is full.') : undefined;
}

/** A full volume shows as all kinds of errors, so it outweighs them. */
export function faultOf(pod: Pod, error: unknown): Fault {
  const full = fullWorkspace(pod);
  if (full) return full;
  if (error instanceof Fault) return error;
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return new Fault(text.includes('ENOSPC') ? 'WorkspaceFull' : 'RunnerError', text);
}

export function openPod(step: Step, env: NodeJS.ProcessEnv = process.env): Pod {
  const plan = planSchema.parse(JSON.parse(env[VARIABLES.plan] ?? ''));
  const secrets = secretsOf(env, plan.secretPaths);
  const print = (line: string) => process.stdout.write(line);
  const stop = new AbortController();
  process.on('SIGTERM', () => {
    stop.abort();
  });
  return {
    plan,
    layout: layoutOf(plan.workspace),
    env,
    journal: new Journal({ step, secrets, print, now: Date.now }),
    secrets,
    signal: stop.signal,
  };
}

/** For the containers that come before the agent's. Gives the exit code. */
export async function prepare(pod: Pod, work: (pod: Pod) => Promise<void>): Promise<number> {
  try {
    await work(pod);
    return 0;
  } catch (error) {
    if (pod.signal.aborted) return STOPPED_EXIT;
    const { fault, message } = faultOf(pod, error);
    pod.journal.tell({ type: 'runner.ended', how: fault, text: message });
    return FAULT_CODES[fault];
  }
}
