// What keeps the live attempt's agent from starting.
import { MINUTE, parseInstant, SECOND, type Instant } from '../../../api/time.js';
import type { Workload } from '../../workload/ending.js';
import type { Job } from '../../workload/job.js';
import type { Pod } from '../../workload/pod.js';
import { liveOf, type Live, type Snapshot } from './snapshot.js';

/** By this age an attempt has usually started. If it has not, events may say why. */
export const SLOW_START = 10 * SECOND;

const isSlow = ({ attempt }: Live, now: Instant): boolean =>
  now - parseInstant(attempt.startTime) >= SLOW_START;

export const isBinding = ({ pod }: Workload, now: Instant): boolean =>
  now < (pod?.bindingEndTime ?? now);

export interface Obstacle {
  reason: 'JobSuspended' | 'PodStuck';
  /** One or more sentences for the run's message. */
  why: string;
}

export function obstacleOf({ job, pod }: Workload, seen: Snapshot): Obstacle | undefined {
  if (job?.suspended && !pod) {
    const { namespace, name } = job.metadata;
    const why = `Something else has suspended its Job, most likely a queue such as Kueue that is waiting for room. It starts when the Job is resumed. See \`kubectl describe -n ${namespace} job/${name}\`.`;
    return { reason: 'JobSuspended', why };
  }
  const why = pod?.stuck ?? seen.stuckEvent;
  return why === undefined ? undefined : { reason: 'PodStuck', why };
}

/**
 * Whether the attempt can be withdrawn without racing its agent. Deleting a Job takes effect some
 * time later, and a pod that is simply on its way may have started, or even finished, by then.
 */
export function isHeldUp(live: Live, seen: Snapshot, now: Instant): boolean {
  if (live.attempt.jobUID === undefined) return true;
  if (obstacleOf(live, seen) && !isBinding(live, now)) return true;
  return !live.pod?.scheduled && isSlow(live, now);
}

/** The Job or pod whose events may say why the live attempt has not started. */
export function slowStarter(seen: Snapshot, now: Instant): Job | Pod | undefined {
  const live = liveOf(seen);
  return live && isSlow(live, now) ? slowPart(live) : undefined;
}

/** We do not watch events, so we look for them, less and less often. */
export function nextLookAtEvents(startTime: Instant, now: Instant): Instant {
  const age = now - startTime;
  return now + (age < SLOW_START ? SLOW_START - age : Math.min(age, 5 * MINUTE));
}

export function slowPart({ job, pod }: Workload): Job | Pod | undefined {
  if (pod) return pod.idle && !pod.stuck && !pod.finished && !pod.stopping ? pod : undefined;
  return job?.result || job?.suspended ? undefined : job;
}
