// What decide gives back, and the few ways in which its steps change a run.
import type { FailureReason, Phase, Reason, RunStatus } from '../../../api/agent-run-status.js';
import type { Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { counted, sentences } from '../../../api/prose.js';
import { formatInstant, type Instant } from '../../../api/time.js';
import { turnsWaiting } from '../../../api/turns.js';
import { closeEpisode } from '../../../policy/episode.js';
import { clip } from '../../status.js';
import type { Job } from '../../workload/job.js';
import type { Pod } from '../../workload/pod.js';

/** Each is safe to repeat. All but MarkRun are taken after the status is written. */
export type Action =
  /** Annotate the run with its own UID. */
  | { kind: 'MarkRun' }
  /** Create the live attempt's Job, and before it the workspace. */
  | { kind: 'CreateJob' }
  /** Ask the API server whether it would take the next Job. */
  | { kind: 'CheckJob' }
  /** Ask when the delivery may begin. The decision is then made again, in place of this one. */
  | { kind: 'JoinDeliveryQueue'; isRationed: boolean }
  /** Create the Job of the delivery's live try. */
  | { kind: 'CreateDeliveryJob' }
  | { kind: 'StopPod'; pod: Pod }
  | { kind: 'DeleteJob'; job: Job }
  | { kind: 'DeleteWorkspace' }
  | { kind: 'DeleteRun' };

export interface Decision {
  status: RunStatus;
  actions: Action[];
  /** When to decide again, should nothing change before. */
  wakeAt?: Instant;
}

export const withStatus = (run: Run, change: Partial<RunStatus>): Run => ({
  ...run,
  status: { ...run.status, ...change },
});

export const withLastAttempt = (run: Run, attempt: Attempt): Run =>
  withStatus(run, { recentAttempts: run.status.recentAttempts?.with(-1, attempt) });

/** The run stands in this phase. Only `park` gives it a retryNotBefore. */
export function stand<P extends Phase>(
  run: Run,
  phase: P,
  reason: Reason<P> | undefined,
  message: string,
  next: Partial<Omit<Decision, 'status'>> = {},
): Decision {
  const change = { phase, reason, message: clip(message), retryNotBefore: undefined };
  return { status: { ...run.status, ...change }, actions: [], ...next };
}

export function fail(run: Run, reason: FailureReason, message: string, now: Instant): Decision {
  const outcome = reason === 'Cancelled' ? 'Cancelled' : 'GaveUp';
  const finished = withStatus(run, {
    depBlockedEpisode: closeEpisode(run.status.depBlockedEpisode, outcome, now),
    retryRequestTime: undefined,
    finishTime: formatInstant(now),
  });
  const waiting = turnsWaiting(run);
  const note = `Turn ${run.status.turn} has failed with ${counted(waiting, 'follow-up')} still waiting.`;
  return stand(finished, 'Failed', reason, sentences(waiting > 0 && note, message));
}
