// Which runs the scheduler may admit. An admission is written on the run, guarded by its
// resourceVersion, so one attempt is never admitted twice, whoever decides and through whichever gate.
import type { Admission } from '../api/agent-run-status.js';
import { liveAttempt, type Run } from '../api/agent-run.js';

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
