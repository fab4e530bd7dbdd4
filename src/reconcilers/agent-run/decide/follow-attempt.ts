// The run while an attempt is live: see it started, report on it, and stop it if that was decided.
import { liveAttempt, type Run } from '../../../api/agent-run.js';
import type { Attempt, Stop } from '../../../api/attempt.js';
import { MINUTE, parseInstant, SECOND, type Instant } from '../../../api/time.js';
import { mayMakePod } from '../../workload/job.js';
import { stand, type Action, type Decision } from './decision.js';
import { nextLogRead } from './log-request.js';
import { isBinding, nextLookAtEvents, obstacleOf } from './obstacle.js';
import { liveOf, type Live, type Snapshot } from './snapshot.js';

export function followLiveAttempt(run: Run, seen: Snapshot, now: Instant): Decision | undefined {
  const live = liveOf(seen, run);
  if (!live) return undefined;
  const decision = follow(run, live, seen, now);
  const { attempt, job } = live;
  // If the pod went because its Job was suspended, that Job would make another once it is resumed.
  const abandoned = attempt.disruptionTime !== undefined && job && mayMakePod(job, seen.pods);
  if (!abandoned || job.deleting) return decision;
  return { ...decision, actions: [{ kind: 'DeleteJob', job }] };
}

function follow(run: Run, live: Live, seen: Snapshot, now: Instant): Decision {
  const { attempt, pod } = live;
  const name = `Attempt ${attempt.number}`;

  if (attempt.endTime) {
    const { namespace } = run.metadata;
    const retryEnd = attempt.logRetryEndTime ?? attempt.endTime;
    const message = `${name} has ended, but the controller cannot read its log, so its outcome is not known yet. The controller keeps trying until ${retryEnd}. Try \`kubectl logs -n ${namespace} job/${attempt.jobName}\`. If that fails too, check the pod's node. If it works, check the controller's right to read pods/log.`;
    // A read that hangs holds a worker, so the tries become rarer.
    const gap = Math.min(
      Math.max((now - parseInstant(attempt.endTime)) / 4, 5 * SECOND),
      5 * MINUTE,
    );
    return stand(run, 'Running', undefined, message, {
      wakeAt: Math.min(now + gap, parseInstant(retryEnd)),
    });
  }
  if (pod?.settleTime !== undefined) {
    const message = `${name}'s agent has exited. Waiting for Kubernetes to report how its pod ended.`;
    return stand(run, 'Running', undefined, message, { wakeAt: pod.settleTime });
  }
  if (attempt.stop) return followStop(run, live, attempt.stop, seen);
  if (!attempt.agentStartTime) return followStart(run, live, seen, now);

  return stand(run, 'Running', undefined, `${name} ${stateOfAgent(attempt)}.`, {
    wakeAt: nextLogRead(run, attempt, seen, now),
  });
}

function stateOfAgent({ disruptionTime, throttledSince, lastWord }: Attempt): string {
  if (disruptionTime) return 'is being interrupted: its pod was deleted or evicted';
  if (lastWord) return 'is waiting for its pod to exit, since the agent has reported its end';
  if (!throttledSince) return 'is running';
  return `is running, but its requests have been refused since ${throttledSince}`;
}

export const startingMessage = (number: number) => `Attempt ${number} is starting.`;

function followStart(run: Run, live: Live, seen: Snapshot, now: Instant): Decision {
  const { attempt, pod } = live;
  const starting = (next: Partial<Decision>) =>
    stand(run, 'Pending', 'Starting', startingMessage(attempt.number), next);
  const stuck = (why: string, next?: Partial<Decision>) =>
    stand(run, 'Pending', 'PodStuck', `Attempt ${attempt.number} cannot start. ${why}`, next);
  // The last obstacle stays on show until it is known to have gone.
  const goingOn = (next: Partial<Decision>): Decision =>
    run.status.reason === 'PodStuck'
      ? { status: run.status, actions: [], ...next }
      : starting(next);

  if (attempt.jobUID === undefined) {
    if (seen.refusal) return stuck(`Its Job was refused: ${seen.refusal.message}`);
    return goingOn({ actions: [{ kind: 'CreateJob' }] });
  }
  const obstacle = obstacleOf(live, seen);
  if (obstacle?.reason === 'JobSuspended') {
    const message = `Attempt ${attempt.number} is waiting. ${obstacle.why}`;
    return stand(run, 'Pending', 'JobSuspended', message);
  }
  if (isBinding(live, now)) return goingOn({ wakeAt: pod?.bindingEndTime });
  if (pod?.stuck) return stuck(pod.stuck);

  const wakeAt = nextLookAtEvents(parseInstant(attempt.startTime), now);
  return obstacle ? stuck(obstacle.why, { wakeAt }) : starting({ wakeAt });
}

const STOPPING: Record<Stop['reason'], string> = {
  Cancelled: 'is being stopped, as spec.cancel asks',
  Withdrawn: 'is being withdrawn before it starts',
  Throttled:
    'is being stopped, since its provider will refuse it for longer than stopThrottledAfter',
  Silent: 'is being stopped, since it has printed nothing for as long as stopSilentAfter allows',
  Finished:
    'is being stopped, since its agent has ended and its pod has outlasted stopFinishedAfter',
};

function followStop(run: Run, { attempt, job, pod }: Live, stop: Stop, seen: Snapshot): Decision {
  const message = `Attempt ${attempt.number} ${STOPPING[stop.reason]}.`;
  if (attempt.agentStartTime) {
    // A withdrawn pod goes with its Job, and its agent keeps what time that leaves it.
    const toStop = pod && !pod.stopping && stop.reason !== 'Withdrawn';
    const actions: Action[] = toStop ? [{ kind: 'StopPod', pod }] : [];
    return stand(run, 'Running', undefined, message, { actions });
  }
  // A deadline binds only a pod that has a node, so the Job goes. That waits for the next
  // snapshot, which has a live read of the pod: the cache may not yet show that it started.
  const confirmed = liveAttempt(seen.run.status)?.stop !== undefined;
  const actions: Action[] = confirmed && job && !job.deleting ? [{ kind: 'DeleteJob', job }] : [];
  // What it was stuck on stays on show, for the run's last message to quote.
  if (run.status.reason === 'PodStuck') return { status: run.status, actions };
  return stand(run, 'Pending', 'Starting', message, { actions });
}
