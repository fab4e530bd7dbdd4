// How a try ended, and what follows from that. A try is safe to repeat, so one whose end is not known
// is simply made again.
import type { Run } from '../../../api/agent-run.js';
import { addressOf, forgeOf, pullRequestURL } from '../../../api/delivery.js';
import type { Delivery, DeliveryFault } from '../../../api/delivery-status.js';
import { deliveryFaultOfExit, type Outcome } from '../../../api/runner/delivery.js';
import {
  formatInstant,
  MINUTE,
  parseDuration,
  parseInstant,
  type Instant,
} from '../../../api/time.js';
import { withStatus } from '../../agent-run/decide/decision.js';
import { obstacleOf } from '../../agent-run/decide/obstacle.js';
import { isProfileEdited } from '../../agent-run/decide/profiles.js';
import type { Snapshot } from '../../agent-run/decide/snapshot.js';
import { differs } from '../../status.js';
import { SIGNAL_EXITS, type Pod } from '../../workload/pod.js';
import { repositoryURL } from './lane.js';
import { deliveringChoice, hasEnded, liveTry, type Try } from './try.js';

function faultOf(pod: Pod | undefined, outcome: Outcome | undefined): DeliveryFault | undefined {
  const { code, cause } = pod?.exit ?? {};
  if (cause === 'OOMKilled' || pod?.overLimit) return 'OutOfResources';
  if (code === 0) return outcome ? undefined : 'Interrupted';
  if (code === undefined || SIGNAL_EXITS.includes(code)) return 'Interrupted';
  return deliveryFaultOfExit(code) ?? 'DeliveryError';
}

function addressOfPullRequest(run: Run, seen: Snapshot): string | undefined {
  const url = repositoryURL(run);
  const forge = forgeOf(url, deliveringChoice(run, seen.choices).settings.deliver ?? {});
  const [address, number] = [addressOf(url), seen.outcome?.pullRequest];
  return address && forge && number ? pullRequestURL(address, forge, number) : undefined;
}

function afterFault(
  { spec: { retry } }: Run,
  { failingSince }: Delivery,
  { fault, retryTime }: { fault: DeliveryFault; retryTime?: string },
  now: Instant,
): Pick<Delivery, 'state' | 'retryTime' | 'failingSince'> {
  const longest = Math.max(parseDuration(retry.maxAdvertisedWait), MINUTE);
  const asked = Math.min(parseInstant(retryTime) ?? now, now + longest);
  if (fault === 'RateLimited') {
    return { state: 'Pending', retryTime: formatInstant(asked > now ? asked : now + MINUTE) };
  }
  if (fault !== 'HostUnavailable' && fault !== 'Interrupted') return { state: 'Failed' };
  const since = parseInstant(failingSince) ?? now;
  if (now - since >= parseDuration(retry.maxBlocked)) return { state: 'Failed', failingSince };
  // Each wait is as long as all before it together, so the waits double.
  const wait = Math.min(
    now - since + parseDuration(retry.initialBackoff),
    parseDuration(retry.maxBackoff),
  );
  return {
    state: 'Pending',
    retryTime: formatInstant(Math.max(now + wait, asked)),
    failingSince: formatInstant(since),
  };
}

function afterEnd(run: Run, { delivery, pod }: Try, seen: Snapshot, now: Instant): Run {
  const { outcome } = seen;
  const fault = faultOf(pod, outcome);
  const ended = {
    ...delivery,
    commit: outcome?.commit ?? delivery.commit,
    pullRequestURL: addressOfPullRequest(run, seen) ?? delivery.pullRequestURL,
    failingSince: undefined,
    fault,
  };
  if (fault) {
    const next = afterFault(run, delivery, { fault, retryTime: outcome?.retryTime }, now);
    return withStatus(run, { delivery: { ...ended, ...next } });
  }
  const done: Delivery = ended.commit
    ? { ...ended, state: 'Delivered' }
    : { ...ended, state: 'NoChanges', branch: undefined };
  return withStatus(run, { delivery: done, retryRequestTime: undefined });
}

/** Whoever edits a stuck run, its profile or the runner's image means to fix it. */
function isUnwanted(run: Run, live: Try, seen: Snapshot): boolean {
  if (live.pod?.agentStartTime) return false;
  const isEdited =
    live.delivery.generation !== run.metadata.generation ||
    isProfileEdited(run, seen) ||
    differs({ ...run.status.runner }, { ...seen.runner });
  const isHeldUp = !live.job || obstacleOf(live, seen) !== undefined;
  return run.spec.cancel || run.spec.suspend || (isHeldUp && isEdited);
}

/** Ends the live try if its pod has ended, or withdraws it. Clean-up then takes its Job. */
export function recordDelivery(run: Run, seen: Snapshot, now: Instant): Run {
  const live = liveTry(run, seen);
  if (!live) return run;
  if (hasEnded(live)) return afterEnd(run, live, seen, now);
  if (!isUnwanted(run, live, seen)) return run;
  return withStatus(run, { delivery: { ...live.delivery, state: 'Pending', fault: undefined } });
}
