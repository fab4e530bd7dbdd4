// What a gate's attempts show. It is read afresh from the runs at every pass of the scheduler, so
// nothing is counted twice or missed, in whatever order results are recorded.
import { lastAttempt, type Run } from '../../api/agent-run.js';
import type { Attempt } from '../../api/attempt.js';
import type { Diagnosis } from '../../api/diagnosis.js';
import { isBlocked, type GateStatus } from '../../api/provider-gate.js';
import { parseDuration, parseInstant, MINUTE, type Instant } from '../../api/time.js';
import { isRefusedAlone } from '../../policy/blame.js';
import { isDefinite, later, refusedTimeOf } from '../../policy/news.js';
import {
  askTimeOf,
  heardTimeOf,
  isPreparing,
  printsEvents,
  servedTimeOf,
  wasSeenWorking,
  wasServed,
} from '../../policy/served.js';
import { believedReset } from '../../policy/wait.js';
import type { RunAttempt } from './snapshot.js';

/** How long an attempt may be late, to start or to show anything, before the gate stops waiting. */
export const GRACE = 2 * MINUTE;

/** How long the gate waits for a pod that is on its way to its first request, and is not stuck. */
const LONGEST_START = 20 * MINUTE;

/** Why the provider refuses, and until when. */
export interface Claim {
  diagnosis: Diagnosis;
  believedReset?: Instant;
}

export interface RefusedAttempt extends RunAttempt {
  diagnosis: Diagnosis;
  /** When the provider is known to have refused. That may be long before it was recorded. */
  time: string;
}

export function claimOf({ run, attempt, diagnosis }: Omit<RefusedAttempt, 'time'>): Claim {
  const end = parseInstant(attempt.endTime ?? attempt.refusalTime ?? attempt.startTime);
  return { diagnosis, believedReset: believedReset({ end, diagnosis, retry: run.spec.retry }) };
}

/** Whether a blocked gate has better evidence than this attempt's sign of service. */
function isOutweighed(attempt: Attempt, { blockedTime = '', lastProbe }: GateStatus): boolean {
  // The gate had already weighed what it had heard when it last tested its provider.
  const tested = lastProbe?.startTime ?? '';
  if ((heardTimeOf(attempt) ?? tested) < tested) return true;
  // A pod that was on its way when the gate blocked may be retrying in silence.
  const wasOnItsWay = attempt.startTime < blockedTime && askTimeOf(attempt) >= blockedTime;
  const showedService =
    attempt.outcome === 'Succeeded' || attempt.refusalTime !== undefined || wasSeenWorking(attempt);
  return wasOnItsWay && !showedService;
}

export function lastServedTime(attempts: RunAttempt[], status: GateStatus): string | undefined {
  const times = attempts.map(({ attempt }) =>
    isBlocked(status) && isOutweighed(attempt, status) ? undefined : servedTimeOf(attempt),
  );
  return times.reduce(later, status.servedTime ?? '') || undefined;
}

/** The run went on to fail for this cause, so the cause was its own. */
function failedFor({ status }: Run, { family }: Diagnosis): boolean {
  const last = lastAttempt(status);
  return last?.outcome === 'Failed' && last.diagnosis?.family === family;
}

/** The refusals since the provider last served or the gate last reopened. */
export function freshRefusals(
  attempts: RunAttempt[],
  { servedTime = '', reopenedTime = '' }: Pick<GateStatus, 'servedTime' | 'reopenedTime'>,
): RefusedAttempt[] {
  const refusals: RefusedAttempt[] = [];
  for (const { run, attempt } of attempts) {
    const time = refusedTimeOf(attempt) ?? '';
    const { diagnosis } = attempt;
    if (diagnosis && time > servedTime && time >= reopenedTime && !failedFor(run, diagnosis)) {
      refusals.push({ run, attempt, diagnosis, time });
    }
  }
  return refusals;
}

export const newest = (refusals: RefusedAttempt[]): RefusedAttempt | undefined =>
  refusals.reduce<RefusedAttempt | undefined>(
    (best, one) => (best && best.time >= one.time ? best : one),
    undefined,
  );

/**
 * Whether this one refusal is enough to block the gate. It is not if its run is refused while
 * others are served, unless that run has a fallback, which it can take only once the gate is
 * blocked.
 */
export const isConclusive = ({ run, attempt, diagnosis }: RefusedAttempt): boolean =>
  isDefinite(diagnosis) && (!isRefusedAlone(attempt) || run.spec.fallbacks !== undefined);

/** An attempt whose log cannot be read has ended, though it has no outcome yet. */
export const isLive = ({ attempt }: RunAttempt): boolean => attempt.endTime === undefined;

/** The agent is at work and its provider serves it. */
export const isWorking = (one: RunAttempt): boolean =>
  isLive(one) && wasServed(one.attempt) && !one.attempt.throttledSince;

/** When the gate stops waiting for an attempt that has been neither served nor refused. */
export function overdueTime({ run, attempt }: RunAttempt, settle: string): Instant {
  if (attempt.endTime) return parseInstant(attempt.endTime) + GRACE;
  if (isPreparing(attempt)) {
    const { reason } = run.status;
    const isOnItsWay = attempt.jobUID && reason !== 'PodStuck' && reason !== 'JobSuspended';
    return parseInstant(attempt.startTime) + (isOnItsWay ? LONGEST_START : GRACE);
  }
  // An agent that prints events is waiting for the provider, which is what the gate wants to know.
  if (printsEvents(attempt)) return Infinity;
  return parseInstant(askTimeOf(attempt)) + parseDuration(settle) + GRACE;
}

/** The admitted attempts whose answer is still to come. */
export const unanswered = (attempts: RunAttempt[], settle: string, now: Instant): RunAttempt[] =>
  attempts.filter(
    (one) =>
      one.attempt.outcome === undefined &&
      one.attempt.gateName !== undefined &&
      !wasServed(one.attempt) &&
      !one.attempt.refusalTime &&
      now < overdueTime(one, settle),
  );
