// Where a run stands while its turn's delivery is not done. As with an attempt, a try is in status
// before its Job exists, and begins only when every other pod of the run has ended.
import type { Run } from '../../../api/agent-run.js';
import { defaultBranchName, forgeOf, type Deliver } from '../../../api/delivery.js';
import { deliveryOfTurn, type Delivery, type DeliveryFault } from '../../../api/delivery-status.js';
import { formatInstant, MINUTE, parseInstant, type Instant } from '../../../api/time.js';
import { attemptsOfTurn } from '../../../api/turns.js';
import { faultInDelivery } from '../../../policy/choices.js';
import { fail, stand, withStatus, type Decision } from '../../agent-run/decide/decision.js';
import { nextLookAtEvents, obstacleOf } from '../../agent-run/decide/obstacle.js';
import {
  waitForProfiles,
  waitForRunnerImage,
  withObservedProfiles,
} from '../../agent-run/decide/profiles.js';
import { holdIfSuspended } from '../../agent-run/decide/requests.js';
import type { Snapshot } from '../../agent-run/decide/snapshot.js';
import { busyWith, marking } from '../../agent-run/decide/start-attempt.js';
import { repositoryURL } from './lane.js';
import * as say from './messages.js';
import { deliveringChoice, liveTry, type Try } from './try.js';

/** A try that takes longer is stopped, and made again. */
const LONGEST_TRY = 30 * MINUTE;

const delivering = (run: Run, message: string, next?: Partial<Decision>) =>
  stand(run, 'Running', 'Delivering', message, next);

const withDelivery = (run: Run, delivery: Delivery) => withStatus(run, { delivery });

function refuse(run: Run, delivery: Delivery, why: string, now: Instant): Decision {
  const failed = withDelivery(run, { ...delivery, state: 'Failed', fault: 'InvalidSpec' });
  return fail(failed, 'DeliveryFailed', say.invalid(run, why), now);
}

/** Gives nothing once the turn owes no delivery. */
export function deliverTurn(run: Run, seen: Snapshot, now: Instant): Decision | undefined {
  const live = liveTry(run, seen);
  if (live)
    return live.pod?.agentStartTime ? followPod(run, live, now) : followStart(run, live, seen, now);
  const delivery = deliveryOfTurn(run.status);
  if (delivery?.state === 'Failed') {
    return fail(run, 'DeliveryFailed', say.failed(run, delivery), now);
  }
  if (delivery?.state !== 'Pending') return undefined;
  if (!run.spec.cancel) return holdIfSuspended(run) ?? prepare(run, delivery, seen, now);

  // Nothing may be pushed once the run says that it was cancelled.
  const { jobs, pods } = seen;
  const busy = busyWith(
    jobs.filter((job) => job.delivery),
    pods.filter((pod) => pod.delivery),
  );
  return busy ? delivering(run, say.STOPPING) : fail(run, 'Cancelled', say.cancelled(run), now);
}

const withFault = (run: Run, delivery: Delivery, fault?: DeliveryFault) => {
  const wasStuck = delivery.fault === 'SecretMissing' || delivery.fault === 'PodStuck';
  return withDelivery(run, {
    ...delivery,
    fault: fault ?? (wasStuck ? undefined : delivery.fault),
  });
};

function followPod(stored: Run, { delivery, pod }: Try, now: Instant): Decision {
  const run = withFault(stored, delivery);
  const wakeAt = (pod?.agentStartTime ?? now) + LONGEST_TRY;
  if (!run.spec.cancel && now < wakeAt) return delivering(run, say.underWay(delivery), { wakeAt });
  const message = run.spec.cancel ? say.STOPPING : say.TOO_SLOW;
  return delivering(run, message, {
    actions: pod && !pod.stopping ? [{ kind: 'StopPod', pod }] : [],
  });
}

function followStart(run: Run, live: Try, seen: Snapshot, now: Instant): Decision {
  const { delivery, job, pod } = live;
  const stuck = (why: string, next?: Partial<Decision>) =>
    delivering(withFault(run, delivery, 'PodStuck'), say.stuck(why), next);
  if (!job && !pod) {
    const { refusal } = seen;
    if (refusal?.permanent) return refuse(run, delivery, refusal.message, now);
    if (refusal) return stuck(`Its Job was refused: ${refusal.message}`);
    // The last refusal stays on show while we try again.
    const message = delivery.fault === 'PodStuck' ? run.status.message : undefined;
    return delivering(run, message ?? say.underWay(delivery), {
      actions: [{ kind: 'CreateDeliveryJob' }],
    });
  }
  if (pod?.stuck?.includes(`secret "${delivery.secretName ?? ''}" not found`)) {
    return delivering(withFault(run, delivery, 'SecretMissing'), say.secretMissing(run, delivery));
  }
  const wakeAt = nextLookAtEvents(parseInstant(delivery.startTime) ?? now, now);
  const obstacle = obstacleOf(live, seen);
  return obstacle
    ? stuck(obstacle.why, { wakeAt })
    : delivering(withFault(run, delivery), say.underWay(delivery), { wakeAt });
}

function prepare(run: Run, pending: Delivery, seen: Snapshot, now: Instant): Decision {
  const lack = waitForProfiles(run, seen) ?? waitForRunnerImage(run, seen);
  if (lack) return delivering(run, say.stuck(lack.status.message ?? ''));
  const { deliver } = deliveringChoice(run, seen.choices).settings;
  if (!deliver || !attemptsOfTurn(run.status).at(-1)?.runner) {
    return refuse(run, pending, 'spec.deliver needs an agent', now);
  }
  const fault = faultInDelivery(run, deliver);
  if (fault) return refuse(run, pending, fault, now);

  const retryTime = parseInstant(pending.retryTime) ?? now;
  if (retryTime > now && !run.status.retryRequestTime) {
    return delivering(run, say.backingOff(run, pending), { wakeAt: retryTime });
  }
  const busy = busyWith(seen.jobs, seen.pods);
  if (busy) return delivering(run, `The delivery begins when ${busy} has ended.`);
  const delivery = { ...pending, secretName: deliver.secretName };
  return queue(withDelivery(run, delivery), delivery, deliver, seen, now);
}

function queue(run: Run, delivery: Delivery, deliver: Deliver, seen: Snapshot, now: Instant) {
  const { clearance } = seen;
  if (!clearance) {
    const isRationed =
      deliver.pullRequest !== 'None' && forgeOf(repositoryURL(run), deliver) === 'GitHub';
    return delivering(run, '', { actions: [{ kind: 'JoinDeliveryQueue', isRationed }] });
  }
  if (clearance.time <= now) return start(run, delivery, deliver, seen, now);
  const wakeAt = Number.isFinite(clearance.time) ? clearance.time : undefined;
  return delivering(run, say.queued(run, delivery, clearance), { wakeAt });
}

function start(run: Run, before: Delivery, deliver: Deliver, seen: Snapshot, now: Instant) {
  const branch = deliver.branch ?? defaultBranchName(run.metadata);
  const delivery: Delivery = {
    ...before,
    ...(branch !== before.branch && { branch, commit: undefined, pullRequestURL: undefined }),
    state: 'Running',
    tries: before.tries + 1,
    startTime: formatInstant(now),
    generation: run.metadata.generation,
    retryTime: undefined,
  };
  const started = withStatus(withObservedProfiles(run, seen), {
    delivery,
    runner: seen.runner,
    retryRequestTime: undefined,
  });
  return delivering(started, say.underWay(delivery), {
    actions: [...marking(run), { kind: 'CreateDeliveryJob' }],
  });
}
