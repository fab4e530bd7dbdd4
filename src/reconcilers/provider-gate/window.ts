// How many attempts an open gate lets start before it has heard that they are served. Like TCP's
// slow start, this bounds what an outage can waste and still lets a healthy burst through quickly.
import type { Gate } from '../../api/provider-gate.js';
import {
  earliest,
  formatInstant,
  MINUTE,
  parseDuration,
  parseInstant,
  SECOND,
  type Instant,
} from '../../api/time.js';
import { later } from '../../policy/news.js';
import { askTimeOf, heardTimeOf, servedTimeOf } from '../../policy/served.js';
import { freshRefusals, overdueTime, unanswered } from './evidence.js';
import { explainedBy } from './learned-limit.js';
import type { RunAttempt } from './snapshot.js';

export const INITIAL_WINDOW = 10;

/** The second round may meet a limit on concurrency, so it is the smaller step: 10, 30, 150. */
const windowAfter = (served: number): number =>
  served === 0 ? INITIAL_WINDOW : Math.max(3 * INITIAL_WINDOW, 4 * served - INITIAL_WINDOW);

/** A round's share of the queue is the share of this that its pods take to reach the provider. */
const BURST_TIME = 3 * MINUTE;

/** This bounds what a few answers can waste, however long the queue. */
const LARGEST_SHARE = 400;

/**
 * Each round delays the whole queue by the time that a pod takes to start. So the slower the pods,
 * the more of the queue a round is worth risking: a third, if they take a minute.
 */
function shareOfQueue(served: RunAttempt[], queue: number): number {
  const startUps = served.map(
    ({ attempt }) => parseInstant(askTimeOf(attempt)) - parseInstant(attempt.startTime),
  );
  const quickest = startUps.reduce((one, other) => Math.min(one, other), BURST_TIME);
  const share = Math.min(Math.floor((queue * quickest) / BURST_TIME), LARGEST_SHARE);
  return served.length === 0 ? 0 : share;
}

/** For how long an attempt that was served lets further attempts start. */
export const PROOF_LIFE = 2 * MINUTE;

/** Refusals take longer to show than answers, so a round is given this long to show them. */
const SHORTEST_ROUND = 10 * SECOND;

export interface Room {
  /** How many attempts may be waiting for their first answer at once. */
  window: number;
  /** How many more may start. */
  places: number;
  /** When there will be more, if no attempt shows anything before. */
  moreTime?: Instant;
}

/** `ready` is how many runs would start now, if the gate let them. */
export function roomIn(
  { spec, status }: Gate,
  attempts: RunAttempt[],
  ready: number,
  now: Instant,
): Room {
  const recent = formatInstant(now - PROOF_LIFE);
  const roundStart = formatInstant(now - SHORTEST_ROUND);
  const isYoung = ({ attempt }: RunAttempt) =>
    attempt.startTime > roundStart && attempt.outcome !== 'Succeeded';
  const young = attempts.filter(isYoung);
  const refused = freshRefusals(attempts, status).filter(
    (one) => !explainedBy(status.learnedLimit, one),
  );
  // An attempt from before an outage has no bearing on what may start after it.
  const awaited = unanswered(attempts, spec.settle, now).filter(
    ({ attempt }) => attempt.startTime >= (status.reopenedTime ?? ''),
  );
  const taken = new Set([...awaited, ...young, ...refused].map(({ attempt }) => attempt));
  // The canary that reopened the gate counts too, so a recovery begins with the second round.
  const served = attempts.filter(
    (one) =>
      (servedTimeOf(one.attempt) ?? '') > (status.blockedTime ?? '') &&
      (heardTimeOf(one.attempt) ?? '') >= recent &&
      !isYoung(one),
  );
  const window = Math.max(windowAfter(served.length), shareOfQueue(served, ready + taken.size));
  const places = window - taken.size;
  const roundEnd = earliest(
    ...young.map(({ attempt }) => parseInstant(attempt.startTime) + SHORTEST_ROUND),
  );
  if (places > 0 || roundEnd !== undefined)
    return { window, places: Math.max(places, 0), moreTime: roundEnd };

  // Agents that hang must not hold the gate for ever, so now and then one more may go.
  const lastStart = awaited.reduce((time, { attempt }) => later(time, attempt.startTime), '');
  const oneMore = lastStart ? parseInstant(lastStart) + parseDuration(spec.recheck.unknown) : now;
  if (now >= oneMore) return { window, places: 1 };
  const overdueTimes = awaited.map((one) => overdueTime(one, spec.settle));
  return { window, places: 0, moreTime: earliest(oneMore, ...overdueTimes) };
}
