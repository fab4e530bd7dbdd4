// Whether a refusal is the run's own fault, as with a wrong key, or the provider's. The rule is one
// count: how often the run was refused again after others behind its gate were served.
import type { Attempt } from '../api/attempt.js';
import { isWaitingFamily } from '../api/diagnosis.js';
import { formatInstant, parseInstant, SECOND } from '../api/time.js';
import { endedRefused } from './news.js';
import { wasServed } from './served.js';

/** A key does not expire between two attempts that start this close together, though credit may run out. */
const TOGETHER = 5 * SECOND;

/** Once may be a second outage. Three times is the run's own credential. */
const TIMES_TO_FAIL = 3;

export const isRefusedAlone = (attempt: Attempt | undefined): boolean =>
  attempt?.timesRefusedAlone !== undefined;

export interface Company {
  /** When the newest attempt that the gate's provider served began. */
  servedTime?: string;
  /** Another run will show whether this is an outage, or this one has a fallback to wait for. */
  mayWait: boolean;
}

function timesRefusedAlone(attempt: Attempt, before: Attempt, servedTime = ''): number {
  const earlier = before.timesRefusedAlone ?? 0;
  if (earlier === 0 && !wasServed(before) && attempt.diagnosis?.family === 'Auth') {
    return Number(servedTime > formatInstant(parseInstant(before.startTime) - TOGETHER));
  }
  // A canary is sent into an outage on purpose, so its refusals count only once.
  const counts = earlier === 0 || attempt.trigger !== 'Canary';
  return earlier + Number(counts && servedTime > (before.endTime ?? ''));
}

/** Judges a gated attempt as it ends. Auth or Billing that is the run's own makes it a failure. */
export function withBlame(
  attempt: Attempt,
  before: Attempt | undefined,
  company: Company,
): Attempt {
  if (!before || !endedRefused(attempt) || !endedRefused(before)) return attempt;
  const { family } = attempt.diagnosis;
  const isRepeat = before.gateName === attempt.gateName && before.diagnosis.family === family;
  if (!isRepeat || wasServed(attempt)) return attempt;

  const times = timesRefusedAlone(attempt, before, company.servedTime);
  if (times === 0) return attempt;
  const fails = !isWaitingFamily(family) && (times >= TIMES_TO_FAIL || !company.mayWait);
  return { ...attempt, timesRefusedAlone: times, outcome: fails ? 'Failed' : attempt.outcome };
}
