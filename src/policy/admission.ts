// Which runs the scheduler may admit. An admission is written on the run, guarded by its
// resourceVersion, so one attempt is never admitted twice, whoever decides and through whichever gate.
import type { Admission } from '../api/agent-run-status.js';
import { liveAttempt, type Run } from '../api/agent-run.js';
import { MINUTE, parseInstant, type Instant } from '../api/time.js';

/** Nothing keeps the run from its next attempt but its wait, its gates and its concurrency group. */
export function isWaiting({ metadata, spec, status }: Run): boolean {
  return (
    (status.phase === 'Pending' || status.phase === 'Blocked') &&
    status.reason !== 'NoRunnerImage' &&
    status.observedGeneration === metadata.generation &&
    !metadata.deletionTimestamp &&
    !liveAttempt(status) &&
    (status.dependencies?.met?.length ?? 0) >= (spec.dependsOn?.length ?? 0)
  );
}

export const nextAttempt = ({ status }: Run): number => (status.latestAttempt ?? 0) + 1;

/** The admission for an attempt that has yet to begin. */
export const unusedAdmission = (run: Run): Admission | undefined =>
  run.status.admission?.attempt === nextAttempt(run) ? run.status.admission : undefined;

/**
 * When an unused admission stops holding a place. A run whose status cannot be written can neither
 * use its admission nor give it back.
 */
export const lapseTime = ({ time }: Admission): Instant => parseInstant(time) + 5 * MINUTE;

/** The last minute is left for the write that starts the attempt to reach the scheduler. */
export const isTooOldToUse = (admission: Admission, now: Instant): boolean =>
  now >= lapseTime(admission) - MINUTE;
