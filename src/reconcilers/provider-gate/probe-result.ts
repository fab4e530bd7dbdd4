// Follows a gate's test of its provider, whether a canary or a probe pod, until it has an answer.
import { isBlocked, type GateStatus, type Probe } from '../../api/provider-gate.js';
import { formatInstant, parseDuration, parseInstant, type Instant } from '../../api/time.js';
import { refusedTimeOf } from '../../policy/news.js';
import { askTimeOf, isPreparing, printsEvents, servedTimeOf } from '../../policy/served.js';
import { isProbeOverdue } from '../../policy/recheck.js';
import { claimOf, GRACE, isLive, overdueTime } from './evidence.js';
import { probeDeadline, probeOut, probePodAnswer, type Answer } from './probe-pod.js';
import type { GateSnapshot, RunAttempt } from './snapshot.js';

const canariesSince = (attempts: RunAttempt[], time: string) =>
  attempts.filter(({ attempt }) => attempt.trigger === 'Canary' && attempt.startTime >= time);

export function nextProbe(status: GateStatus, start: Instant): Probe {
  const number = (status.lastProbe?.number ?? 0) + 1;
  return {
    number,
    startTime: formatInstant(start),
    overdue: isProbeOverdue(status, start) || undefined,
  };
}

/** A canary is admitted on its run like any attempt, and the gate takes note of it from there. */
export function withCanary(status: GateStatus, attempts: RunAttempt[]): GateStatus {
  if (!isBlocked(status) || probeOut(status)) return status;
  const { lastProbe, blockedTime = '' } = status;
  const canary = canariesSince(attempts, lastProbe?.endTime ?? '').find(
    ({ attempt }) => attempt.startTime >= blockedTime,
  );
  if (!canary) return status;
  const { run, attempt } = canary;
  const probe = nextProbe(status, parseInstant(attempt.startTime));
  return { ...status, lastProbe: { ...probe, runName: run.metadata.name } };
}

export const probeOfOutage = ({ lastProbe, blockedTime = '' }: GateStatus): Probe | undefined =>
  lastProbe && lastProbe.startTime >= blockedTime ? lastProbe : undefined;

export const canaryOf = (probe: Probe, attempts: RunAttempt[]): RunAttempt | undefined =>
  canariesSince(attempts, probe.startTime).find(({ run }) => run.metadata.name === probe.runName);

/** When the gate stops waiting for the current test, so that another may begin. */
export function giveUpTime(
  status: GateStatus,
  seen: GateSnapshot,
  attempts: RunAttempt[],
): Instant {
  const probe = probeOut(status);
  if (probe?.jobName) return probeDeadline(probe, seen);
  const canary = probe && canaryOf(probe, attempts);
  if (!canary) return -Infinity;
  const { settle, recheck } = seen.gate.spec;
  if (isPreparing(canary.attempt)) return overdueTime(canary, settle);
  const start = parseInstant(askTimeOf(canary.attempt));
  // It may still be served afterwards. Meanwhile the next probe may get an answer sooner.
  const least = printsEvents(canary.attempt) ? 0 : parseDuration(settle) + GRACE;
  const patience = Math.max(parseDuration(recheck.unknown), least);
  return Math.min(start + patience, overdueTime(canary, status.settle ?? settle));
}

function canaryAnswer(canary: RunAttempt | undefined, isLate: boolean): Answer | undefined {
  if (!canary) return { result: 'Inconclusive' };
  const { diagnosis } = canary.attempt;
  if (servedTimeOf(canary.attempt)) return { result: 'Proved' };
  if (diagnosis && refusedTimeOf(canary.attempt)) {
    return { result: 'Throttled', claim: claimOf({ ...canary, diagnosis }) };
  }
  return isLate || !isLive(canary) ? { result: 'Inconclusive' } : undefined;
}

/** Gives the probe as it has just ended, with what it showed. */
export function endedProbe(
  status: GateStatus,
  seen: GateSnapshot,
  attempts: RunAttempt[],
  now: Instant,
): (Answer & { probe: Probe }) | undefined {
  const probe = probeOut(status);
  if (!probe) return undefined;
  const answer = probe.jobName
    ? probePodAnswer(probe, seen, now)
    : canaryAnswer(canaryOf(probe, attempts), now >= giveUpTime(status, seen, attempts));
  return (
    answer && { ...answer, probe: { ...probe, result: answer.result, endTime: formatInstant(now) } }
  );
}
