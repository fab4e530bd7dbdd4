// status.learnedLimit: when rate limits are a limit on concurrency, and when to try for more.
import type { Gate, GateSpec, LearnedLimit } from '../../api/provider-gate.js';
import { parseDuration, parseInstant, type Instant } from '../../api/time.js';
import { afterRateLimit, raised } from '../../policy/concurrency.js';
import { endedRefused, later } from '../../policy/news.js';
import { askTimeOf, isPreparing, wasServed } from '../../policy/served.js';
import { isWorking, unanswered, type RefusedAttempt } from './evidence.js';
import type { RunAttempt } from './snapshot.js';

/** The most attempts that the gate lets be live. */
export const limitOf = ({ spec, status }: Gate): number =>
  Math.min(spec.maxConcurrent ?? Infinity, status.learnedLimit?.value ?? Infinity);

/** When a rate limit turned the agent away at its start. Empty for any other attempt. */
function turnedAwayTime({ attempt }: RunAttempt): string {
  if (attempt.diagnosis?.family !== 'RateLimit' || wasServed(attempt)) return '';
  return attempt.refusalTime ?? (endedRefused(attempt) ? attempt.endTime : undefined) ?? '';
}

export function explainedBy(limit: LearnedLimit | undefined, refusal: RunAttempt): boolean {
  const time = turnedAwayTime(refusal);
  return time !== '' && time <= (limit?.refusalTime ?? '');
}

/** How many agents were asking at this time, less those that turned out to be refused. */
const servedAt = (attempts: RunAttempt[], time: string): number =>
  attempts.filter(
    (one) =>
      !isPreparing(one.attempt) &&
      askTimeOf(one.attempt) <= time &&
      (one.attempt.endTime ?? time) >= time &&
      !turnedAwayTime(one),
  ).length;

interface Signs {
  attempts: RunAttempt[];
  fresh: RefusedAttempt[];
  /** Whether these refusals would block the gate. */
  isOutage: (refusals: RefusedAttempt[]) => boolean;
}

export function learnLimit(
  limit: LearnedLimit | undefined,
  { attempts, fresh, isOutage }: Signs,
  { recheck }: GateSpec,
  now: Instant,
): LearnedLimit | undefined {
  if (!attempts.some(isWorking) || (!limit && !isOutage(fresh.filter(turnedAwayTime))))
    return limit;
  const refusalTime = attempts.reduce((time, one) => later(time, turnedAwayTime(one)), '');
  const value = Math.max(servedAt(attempts, refusalTime), 1);
  if (!limit || refusalTime > (limit.refusalTime ?? '')) {
    return refusalTime ? afterRateLimit(limit, { value, refusalTime }, recheck.quota, now) : limit;
  }
  // More of the attempts that were live at that time may have been refused since.
  const isSettling = limit.raises === 0 && refusalTime === limit.refusalTime;
  return isSettling && now < parseInstant(limit.raiseTime)
    ? { ...limit, value: Math.min(limit.value, value) }
    : limit;
}

/** A limit is tested while it is what holds runs back, and dropped once the gate has no work. */
export function reviewLimit(
  { spec: { settle }, status: { learnedLimit: limit } }: Gate,
  attempts: RunAttempt[],
  { running, waiting, ready }: { running: number; waiting: number; ready: number },
  now: Instant,
): LearnedLimit | undefined {
  if (!limit || running + waiting === 0) return undefined;
  const isDue = now >= parseInstant(limit.raiseTime) && running >= limit.value && ready > 0;
  // A pod that the last raise let in may take minutes to reach the provider.
  const isTested = () =>
    unanswered(attempts, settle, now).every(({ attempt }) => attempt.startTime >= limit.raiseTime);
  return isDue && isTested() ? raised(limit, parseDuration(settle), now) : limit;
}
