// Whether a decision needs the agent's log. Pure, so that observe reads nothing that decide ignores.
import { openEpisode, type Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { earliest, MINUTE, parseInstant, SECOND, type Instant } from '../../../api/time.js';
import { hasProgressed, needsNoWatching, printsEvents, START_UP } from '../../../policy/served.js';
import { isCutShort } from '../../workload/ending.js';
import type { LogRequest } from '../../workload/log.js';
import { holdsOthersUp, proofDue } from './proof.js';
import { endingOf } from './record-attempt.js';
import { gateOf, liveOf, type Snapshot } from './snapshot.js';
import { limitsOf } from './stop.js';

/** From an instant on, the live log is read at an interval. */
interface Watch {
  from: Instant;
  every: number;
}

const FIRST_LOOK = 10 * SECOND;

const PROOF_INTERVAL = 4 * SECOND;

/** A gate's first two rounds. */
const FEW_ATTEMPTS = 40;

/**
 * The gate hears within 5 s that an agent has been served. But its agents may be thousands that spend
 * minutes setting up, and then it hears of most within an eighth of that time.
 */
function proofWatch(attempt: Attempt, seen: Snapshot, start: Instant, now: Instant): Watch {
  const isCrowded = (gateOf(seen, attempt)?.status.running ?? 0) > FEW_ATTEMPTS;
  const isUrgent = !isCrowded || attempt.trigger === 'Canary' || attempt.throttledSince;
  const patience = isUrgent ? 0 : Math.min(Math.round((now - start) / 8), 30 * SECOND);
  return { from: start + PROOF_INTERVAL, every: Math.max(patience, PROOF_INTERVAL) };
}

/**
 * A log can be rotated away or go with its node, so we look at every one while it is there, less and
 * less often. An agent that prints events is followed closely enough to catch its last word.
 */
function streamWatch(attempt: Attempt, start: Instant, now: Instant): Watch {
  const longest = printsEvents(attempt) ? 2 * MINUTE : Infinity;
  return { from: start + FIRST_LOOK, every: Math.min(Math.max(now - start, FIRST_LOOK), longest) };
}

function limitWatch(start: Instant, limit: number | undefined, longest: number): Watch[] {
  if (limit === undefined) return [];
  const every = Math.min(Math.max(limit / 4, SECOND), longest);
  return [{ from: start + every, every }];
}

function watchesOf(run: Run, attempt: Attempt, seen: Snapshot, now: Instant): Watch[] {
  const start = parseInstant(attempt.agentStartTime);
  if (start === undefined || attempt.stop) return [];
  // The log of a deleted pod goes within a second of its end.
  const lastLook = liveOf(seen)?.pod?.deleting ? [{ from: -Infinity, every: 5 * SECOND }] : [];
  if (needsNoWatching(attempt)) return lastLook;

  const { throttled, silent, finished } = limitsOf(run);
  const watches = [
    ...lastLook,
    streamWatch(attempt, start, now),
    ...limitWatch(start, throttled, 15 * SECOND),
    ...limitWatch(start, earliest(silent, finished), MINUTE),
  ];

  const proof = proofDue(attempt, seen);
  if (proof !== undefined && holdsOthersUp(attempt, seen)) {
    watches.push(proofWatch(attempt, seen, start, now));
    if (!printsEvents(attempt)) watches.push({ from: proof, every: PROOF_INTERVAL });
  }

  const progressMatters = openEpisode(run.status) ?? proof ?? run.status.spent?.streak;
  if (progressMatters && !hasProgressed(attempt)) {
    watches.push({ from: start + START_UP, every: MINUTE });
  }
  return watches;
}

export function nextLogRead(
  run: Run,
  attempt: Attempt,
  seen: Snapshot,
  now: Instant,
): Instant | undefined {
  const watches = watchesOf(run, attempt, seen, now);
  return earliest(...watches.map(({ from, every }) => (from > now ? from : now + every)));
}

export function logRequest(seen: Snapshot, now: Instant): LogRequest | undefined {
  const live = liveOf(seen);
  if (!live?.pod) return undefined;
  const { attempt, pod } = live;
  const end = endingOf(live, now);
  if (end) {
    // Even when a hint or Kubernetes decides the outcome, the log has the last word and the usage.
    if (end.outcome && pod.agentStartTime === undefined) return undefined;
    const exitCode = isCutShort(end) ? undefined : end.exitCode;
    return { pod, at: end.time ?? now, exitCode, whole: true };
  }
  const due = watchesOf(seen.run, attempt, seen, now).filter(({ from }) => from <= now);
  if (due.length === 0 || pod.agentEnded) return undefined;
  // A last word since the read before this one may lie behind any number of other lines.
  const gap = Math.min(...due.map(({ every }) => every));
  return { pod, at: now, eventsSince: now - Math.max(2 * gap, pod.deleting ? 5 * MINUTE : MINUTE) };
}
