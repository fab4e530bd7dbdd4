// What a run no longer needs: older Jobs, a sidecar that outlived its agent, the workspace, itself.
import { liveAttempt, type Run } from '../../../api/agent-run.js';
import { AWAITS_SUMMARY_ANNOTATION } from '../../../api/names.js';
import { earliest, type Instant } from '../../../api/time.js';
import { mayMakePod, type Job } from '../../workload/job.js';
import { awaitsCounting } from '../../provider-gate/spending.js';
import type { Pod } from '../../workload/pod.js';
import { isCountQuota } from '../../workload/refusal.js';
import type { Action, Decision } from './decision.js';
import { resultAttempt } from './result.js';
import { gateOf, type Snapshot } from './snapshot.js';
import { freeingTime, lacksItsResult, ttlEnd } from './workspace.js';

/** Their logs stay, as does the last attempt's. */
const FAILED_JOBS_KEPT = 3;

type Tidying = Omit<Decision, 'status'>;

export function cleanUp(run: Run, seen: Snapshot, now: Instant): Tidying {
  const { metadata, status } = run;
  // A later attempt is another controller's, made from a status that we have not seen yet.
  const lastEnded = (status.latestAttempt ?? 0) - (liveAttempt(status) ? 1 : 0);
  const { tries = 0, state } = status.delivery ?? {};
  const lastTried = tries - (state === 'Running' ? 1 : 0);
  const isPast = ({ attempt, delivery }: Job | Pod) =>
    delivery ? delivery <= lastTried : attempt <= lastEnded;
  const jobs = seen.jobs.filter(
    (job) => job.ownerUID === metadata.uid && isPast(job) && !job.deleting,
  );
  const stops = seen.pods
    .filter((pod) => pod.runUID === metadata.uid && isPast(pod))
    .filter((pod) => pod.hasSidecar && pod.agentEnded && !pod.finished && !pod.stopping)
    .map((pod): Action => ({ kind: 'StopPod', pod }));
  const deletions = status.workspaceFreedTime
    ? deleteWorkspace(run, jobs, seen, now)
    : deleteJobs(run, jobs, seen);
  const ending: Action[] = isDueForDeletion(run, seen, now) ? [{ kind: 'DeleteRun' }] : [];
  const next = earliest(...[freeingTime(run), ttlEnd(run)].filter((time = now) => time > now));
  return { actions: [...stops, ...deletions, ...ending], wakeAt: next };
}

const deletion = (job: Job): Action => ({ kind: 'DeleteJob', job });

/** Kubernetes keeps a claim while any pod names it, so the Jobs go too. */
function deleteWorkspace(run: Run, jobs: Job[], seen: Snapshot, now: Instant): Action[] {
  // The Jobs go last, so while one is left the claim may be too. Past the TTL others may be waiting
  // for the room, so the claim is looked for even with no Job.
  const mayBeLeft =
    jobs.length > 0 || !seen.run.status.workspaceFreedTime || now >= (ttlEnd(run) ?? Infinity);
  return mayBeLeft ? [{ kind: 'DeleteWorkspace' }, ...jobs.map(deletion)] : [];
}

function deleteJobs(run: Run, jobs: Job[], seen: Snapshot): Action[] {
  const { status } = run;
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
  const isLastDelivery = (job: Job) =>
    job.delivery && job.delivery === status.delivery?.tries && !mayMakePod(job, seen.pods);
  return jobs
    .filter((job) => !isLastDelivery(job))
    .filter(({ metadata }) => !kept.some((one) => one?.jobUID === metadata.uid))
    .map(deletion);
}

function isDueForDeletion(run: Run, seen: Snapshot, now: Instant): boolean {
  if (now < (ttlEnd(run) ?? Infinity)) return false;
  // Its dependants have yet to read how it ended, or a gate's budget to count what it used.
  const isUncounted = run.status.recentAttempts?.some((attempt) => {
    const gate = gateOf(seen, attempt);
    return gate && awaitsCounting(attempt, gate, now);
  });
  const awaitsSummary = run.metadata.annotations?.[AWAITS_SUMMARY_ANNOTATION] !== undefined;
  return !seen.hasDependants && !awaitsSummary && !isUncounted;
}
