// When the gate tests its provider, and whether with a canary or with a probe pod. Only one test is
// under way at a time.
import { lastAttempt, unhandledRetryRequest, type Run } from '../../api/agent-run.js';
import { isBlocked, type Gate, type GateStatus } from '../../api/provider-gate.js';
import { formatInstant, HOUR, parseDuration, parseInstant, type Instant } from '../../api/time.js';
import { isRefusedAlone } from '../../policy/blame.js';
import { later, refusedTimeOf } from '../../policy/news.js';
import { hasProgressed, wasServed } from '../../policy/served.js';
import { FIRST_GAP, scheduledProbe } from '../../policy/recheck.js';
import { hashToUnit } from '../../policy/wait.js';
import { ownedName } from '../workload/manifest.js';
import { freshRefusals, GRACE } from './evidence.js';
import { probeOut } from './probe-pod.js';
import { nextProbe, probeOfOutage } from './probe-result.js';
import type { RunAttempt } from './snapshot.js';

/** A probe pod may be what is broken, so a real run checks on it this often. */
const CANARY_INTERVAL = HOUR;

/** When the gate last heard that the provider refuses, or sent a probe that brought no answer. */
function answeredTime(status: GateStatus): string {
  const probe = probeOfOutage(status);
  return later(
    status.blockedTime,
    probe?.result === 'Inconclusive' ? probe.startTime : probe?.endTime,
  );
}

const succeededSince = (attempts: RunAttempt[], time: string) =>
  attempts.some(
    ({ attempt }) =>
      attempt.outcome === 'Succeeded' && wasServed(attempt) && (attempt.endTime ?? '') > time,
  );

/** Only one run has reported the outage, or only runs that are refused while others are served. */
function restsOnOneRun(status: GateStatus, attempts: RunAttempt[]): boolean {
  const probe = probeOfOutage(status);
  if (probe?.jobName && probe.result === 'Throttled') return false;
  // A quota has the longest time between tests, so the gate waits that long only once a second run
  // has reported a quota too.
  const agreeing = freshRefusals(attempts, status).filter(
    ({ attempt, diagnosis }) =>
      (status.family !== 'Quota' || diagnosis.family === 'Quota') && !isRefusedAlone(attempt),
  );
  return agreeing.every(({ run }) => run === agreeing[0]?.run);
}

/** When something other than the schedule calls for a probe. */
function askedTime({ status }: Gate, attempts: RunAttempt[], runs: Run[], now: Instant): Instant {
  const sent = later(status.blockedTime, status.lastProbe?.startTime);
  if (runs.some((run) => (run.status.retryRequestTime ?? '') > sent)) return now;

  const answered = answeredTime(status);
  const lastAttempts = runs.map((run) => lastAttempt(run.status));
  // A run with a wrong key is refused while the provider is healthy, so another run's success is no
  // reason to try it.
  if (succeededSince(attempts, answered) && !lastAttempts.every(isRefusedAlone)) return now;

  const outageStart = later(status.servedTime, status.reopenedTime);
  const hasNewcomer = lastAttempts.some(
    (attempt) =>
      !attempt || (!isRefusedAlone(attempt) && (refusedTimeOf(attempt) ?? '') <= outageStart),
  );
  return hasNewcomer && restsOnOneRun(status, attempts)
    ? parseInstant(answered) + FIRST_GAP
    : Infinity;
}

/**
 * The facts from which the time of the next test is computed. While they stay the same, so does the
 * time of the next probe.
 */
const basisOf = (status: GateStatus) =>
  [
    answeredTime(status),
    status.family,
    status.believedResetTime,
    status.needsProgress,
    status.observedGeneration,
  ].join();

function firstEndOf(status: GateStatus, attempts: RunAttempt[]): Instant | undefined {
  const ends = freshRefusals(attempts, status).flatMap(({ attempt }) => attempt.endTime ?? []);
  return parseInstant(ends.sort()[0]);
}

/** Sets nextProbeTime. `runs` are those that could be the canary. */
export function scheduleProbe(
  gate: Gate,
  stored: GateStatus,
  attempts: RunAttempt[],
  runs: Run[],
  now: Instant,
): GateStatus {
  const { spec, status } = gate;
  // A test that is already under way cannot see what the user fixed before asking, so the request
  // waits.
  if (isBlocked(status) && probeOut(status)) return { ...status, nextProbeTime: undefined };
  const request = unhandledRetryRequest(gate);
  const handled = { ...status, lastHandledRetryRequest: request ?? status.lastHandledRetryRequest };
  if (!isBlocked(status) || spec.suspend) return { ...handled, nextProbeTime: undefined };

  const answered = parseInstant(answeredTime(status));
  const sent = parseInstant(probeOfOutage(status)?.startTime) ?? answered;
  const planned = basisOf(status) === basisOf(stored) ? stored.nextProbeTime : undefined;
  const time = Math.min(
    parseInstant(planned) ??
      scheduledProbe(status, spec.recheck, {
        sent,
        answered,
        firstEnd: firstEndOf(status, attempts),
      }),
    request === undefined ? askedTime(gate, attempts, runs, now) : now,
  );
  return { ...handled, nextProbeTime: formatInstant(time) };
}

/** A probe pod's one request cannot show real progress. */
export const hasProbePod = ({ spec, status }: Gate): boolean =>
  spec.probe !== undefined && status.probeError === undefined && !status.needsProgress;

/** Whether a canary should go in place of the probe pod, in case the pod is wrong. */
export function doubtsProbePod({ status }: Gate, attempts: RunAttempt[], now: Instant): boolean {
  const probe = probeOfOutage(status);
  if (probe?.jobName && probe.result === 'Inconclusive') return true;
  if (succeededSince(attempts, answeredTime(status))) return true;

  const reopened = parseInstant(status.reopenedTime) ?? -Infinity;
  let lastCanary = status.blockedTime ?? '';
  for (const { attempt } of attempts) {
    if (attempt.trigger === 'Canary') lastCanary = later(lastCanary, attempt.startTime);
    // The last reopening was wrong if the runs that it let through were refused.
    const sinceReopening = parseInstant(attempt.startTime) - reopened;
    const wasLetThrough = sinceReopening >= 0 && sinceReopening < GRACE;
    if (wasLetThrough && refusedTimeOf(attempt) && !hasProgressed(attempt)) return true;
  }
  return now >= parseInstant(lastCanary) + CANARY_INTERVAL;
}

/**
 * The gate is open and has heard nothing for a while. Agents that retry in silence would be counted
 * as served and let a whole burst in, but the pod gets an answer in seconds.
 */
export function isQuiet({ spec, status }: Gate, now: Instant): boolean {
  const heard = later(status.servedTime, status.lastProbe?.endTime);
  return !probeOut(status) && heard <= formatInstant(now - parseDuration(spec.recheck.unknown));
}

export function sendPod({ metadata, status }: Gate, now: Instant): GateStatus {
  const probe = nextProbe(status, now);
  const lastProbe = { ...probe, jobName: ownedName(metadata, `probe-${probe.number}`) };
  return { ...status, lastProbe, nextProbeTime: undefined };
}

/**
 * The run least recently tried, and only as a last resort one that could not start or was refused
 * alone. A hash breaks ties, and not age: a batch that shares a wrong key is usually of one age, and
 * would otherwise supply one refused canary after another. The test at a reset is the likeliest to
 * be served, so it goes to a run whose workspace is ready, which answers sooner.
 */
export function chooseCanary(runs: Run[], { status: gate }: Gate, now: Instant): Run | undefined {
  const { believedResetTime: reset = '', lastProbe } = gate;
  const isAtReset = reset > (lastProbe?.startTime ?? '') && reset <= formatInstant(now);
  const rankOf = ({ status }: Run) => {
    const attempt = lastAttempt(status);
    const isLastResort = status.admissionError !== undefined || isRefusedAlone(attempt);
    return `${Number(isLastResort)}${Number(isAtReset && !attempt)}${attempt?.startTime ?? ''}`;
  };
  const isBetter = (one: Run, other: Run) =>
    rankOf(one) === rankOf(other)
      ? hashToUnit(one.metadata.uid) < hashToUnit(other.metadata.uid)
      : rankOf(one) < rankOf(other);
  return runs.reduce<Run | undefined>(
    (best, run) => (!best || isBetter(run, best) ? run : best),
    undefined,
  );
}
