// status.falseStartTime: whether the provider answers agents only to refuse them a moment later.
// While most answers end that way, an answer no longer cancels the refusals before it.
import type { Attempt } from '../../api/attempt.js';
import type { GateStatus } from '../../api/provider-gate.js';
import { formatInstant, parseInstant } from '../../api/time.js';
import { UNDER_WAY_AFTER } from '../../policy/false-start.js';
import { later } from '../../policy/news.js';
import { askTimeOf, hasProgressed, servedTimeOf } from '../../policy/served.js';
import { canaryOf, probeOfOutage } from './probe-result.js';
import type { RunAttempt } from './snapshot.js';

/** When the provider is known to have carried the attempt further than a false start. */
function carriedTime(attempt: Attempt): string | undefined {
  const served = servedTimeOf(attempt);
  if (served && attempt.outcome === 'Succeeded') return attempt.endTime;
  return attempt.outcome || hasProgressed(attempt) ? served : undefined;
}

/**
 * False starts are recorded in any order, and the last answer may prove to be one too. So an answer
 * sets aside only those that ended well before it.
 */
function earliestToCount({ servedTime, reopenedTime = '' }: GateStatus): string {
  return later(
    reopenedTime,
    servedTime && formatInstant(parseInstant(servedTime) - UNDER_WAY_AFTER),
  );
}

export interface FalseStarts {
  /** When the first of them ended. Absent if there has been none since the last real progress. */
  firstTime?: string;
  /** One of them was answered after that, so the provider was not simply going down. */
  areRepeated: boolean;
  /** They outnumber the other attempts that were being served when the last of them began. */
  areTheRule: boolean;
}

export function falseStartsIn(runAttempts: RunAttempt[], stored: GateStatus): FalseStarts {
  const attempts = runAttempts.map(({ attempt }) => attempt);
  const known = stored.falseStartTime ?? later(stored.servedTime, stored.reopenedTime);
  const since = earliestToCount(stored);
  const candidates = attempts.filter(
    ({ falseStart, endTime = '' }) => falseStart && (endTime >= known || endTime >= since),
  );
  // The runs that blocked the gate may have finished on a fallback, and been deleted since.
  const remembered = stored.needsProgress ? [known] : [];
  if (candidates.length + remembered.length === 0) return { areRepeated: false, areTheRule: false };

  const carried = attempts.reduce((time, one) => later(time, carriedTime(one)), '');
  const ends = candidates.flatMap(({ endTime = '' }) => (endTime > carried ? endTime : []));
  const lastAsked = candidates.reduce((time, one) => later(time, askTimeOf(one)), '');
  const others = attempts.filter(
    (one) => servedTimeOf(one) !== undefined && (one.endTime ?? lastAsked) >= lastAsked,
  );
  const [firstTime] = [...remembered.filter((time) => time > carried), ...ends].sort();
  return {
    firstTime,
    areRepeated: firstTime !== undefined && lastAsked > firstTime,
    areTheRule: ends.length > others.length,
  };
}

/**
 * Whether a blocked gate must see real progress. A plain outage also makes false starts of the
 * agents that had just begun, and a test that gets no answer at all shows that it is one.
 */
export function needsProgress(
  status: GateStatus,
  { firstTime, areRepeated, areTheRule }: FalseStarts,
  attempts: RunAttempt[],
): boolean {
  const probe = probeOfOutage(status);
  if (!status.needsProgress) return areTheRule && (areRepeated || !probe);
  const canary = probe?.result === 'Throttled' ? canaryOf(probe, attempts) : undefined;
  const gotNoAnswer = canary !== undefined && !canary.attempt.falseStart;
  return firstTime !== undefined && (areRepeated || !gotNoAnswer);
}
