// What a run no longer needs: older Jobs, a sidecar that outlived its agent, the workspace, itself.
import { isFinished, liveAttempt, type Run } from '../../../api/agent-run.js';
import { parseInstant, SECOND, type Instant } from '../../../api/time.js';
import { mayMakePod, type Job } from '../../workload/job.js';
import { awaitsCounting } from '../../provider-gate/spending.js';
import { isCountQuota } from '../../workload/refusal.js';
import type { Action, Decision } from './decision.js';
import { lacksItsResult, resultAttempt } from './result.js';
import { gateOf, type Snapshot } from './snapshot.js';

/** Their logs stay, as does the last attempt's. */
const FAILED_JOBS_KEPT = 3;

type Tidying = Omit<Decision, 'status'>;

export function cleanUp(run: Run, seen: Snapshot, now: Instant): Tidying {
  const { metadata, status } = run;
  // A later attempt is another controller's, made from a status that we have not seen yet.
  const lastEnded = (status.latestAttempt ?? 0) - (liveAttempt(status) ? 1 : 0);
  const jobs = seen.jobs.filter(
    (job) => job.ownerUID === metadata.uid && job.attempt <= lastEnded && !job.deleting,
  );
  const stops = seen.pods
    .filter((pod) => pod.runUID === metadata.uid && pod.attempt <= lastEnded)
    .filter((pod) => pod.hasSidecar && pod.agentEnded && !pod.finished && !pod.stopping)
    .map((pod): Action => ({ kind: 'StopPod', pod }));
  const { actions, wakeAt } = deleteAfterTtl(run, seen, now);
  return { actions: [...stops, ...deleteJobs(run, jobs, seen), ...actions], wakeAt };
}

function deleteJobs(run: Run, jobs: Job[], seen: Snapshot): Action[] {
  const { spec, status } = run;
  const deletion = (job: Job): Action => ({ kind: 'DeleteJob', job });
  // The Job goes last, so while one is left the claim may be too.
  if (status.phase === 'Succeeded' && spec.workspace?.deleteOnSuccess && !lacksItsResult(run)) {
    const due = jobs.length > 0 || seen.run.status.phase !== 'Succeeded';
    return due ? [{ kind: 'DeleteWorkspace' }, ...jobs.map(deletion)] : [];
  }
  // Under a quota, an ended Job that stayed would keep the next attempt from ever being created.
  if (isCountQuota(seen.refusal?.message ?? seen.stuckEvent)) return jobs.map(deletion);
  // A Job that came too late for its attempt to record it, or could start the agent again, never stays.
  const harmless = (status.recentAttempts ?? []).filter(({ jobUID }) =>
    jobs.some((job) => job.metadata.uid === jobUID && !mayMakePod(job, seen.pods)),
  );
  const kept = [
    harmless.at(-1),
    ...harmless.filter(({ outcome }) => outcome === 'Failed').slice(-FAILED_JOBS_KEPT),
    // The run may finish with no further agent, and its outputs are then read from this log.
    lacksItsResult(run) ? harmless.find((one) => one === resultAttempt(status)) : undefined,
  ];
  return jobs
    .filter(({ metadata }) => !kept.some((one) => one?.jobUID === metadata.uid))
    .map(deletion);
}

function deleteAfterTtl({ spec, status }: Run, seen: Snapshot, now: Instant): Tidying {
  const finish = parseInstant(status.finishTime);
  const ttl = spec.ttlSecondsAfterFinished;
  if (!isFinished(status) || finish === undefined || ttl === undefined) return { actions: [] };
  const due = finish + ttl * SECOND;
  if (now < due) return { actions: [], wakeAt: due };
  // Its dependants have yet to read how it ended, or a gate's budget to count what it used.
  const isUncounted = status.recentAttempts?.some((attempt) => {
    const gate = gateOf(seen, attempt);
    return gate && awaitsCounting(attempt, gate, now);
  });
  return { actions: seen.hasDependants || isUncounted ? [] : [{ kind: 'DeleteRun' }] };
}
