// What an attempt says about its provider, and when that was true. These are read off the attempt
// whenever they are needed, so it does not matter in what order results are recorded, or how often
// they are read. Instants stay text, since ours sort as text.
import type { Attempt } from '../api/attempt.js';
import { isWaitingFamily, type Diagnosis } from '../api/diagnosis.js';
import { MINUTE, parseInstant } from '../api/time.js';
import { askTimeOf, wasServed } from './served.js';

export const later = (one = '', other = ''): string => (other > one ? other : one);

/**
 * Behind a gate, a run also waits out Billing and Auth, since one fix helps all of the gate's runs.
 */
export const concernsGate = ({ family, origin }: Diagnosis): boolean =>
  origin !== 'OtherService' &&
  (isWaitingFamily(family) || family === 'Billing' || family === 'Auth');

/**
 * A plain rate limit or overload may be chance. A reset, a used-up quota or a refused credential
 * shows that the provider will go on refusing.
 */
export const isDefinite = ({ family, advertisedResetTime }: Diagnosis): boolean =>
  advertisedResetTime !== undefined || (family !== 'RateLimit' && family !== 'Capacity');

/** The attempt ended because its provider refused, and the run goes on. */
export const endedRefused = (attempt: Attempt): attempt is Attempt & { diagnosis: Diagnosis } =>
  attempt.outcome === 'Throttled' &&
  attempt.diagnosis !== undefined &&
  concernsGate(attempt.diagnosis);

/** If an agent ends within this time of its first request, its refusal is taken to be recent. */
const PROMPTLY = MINUTE;

/**
 * When the provider is known to have refused the attempt. One that was never served may have
 * retried in silence for long, or met a blip that others who started with it did not. Its refusal
 * is then dated at its first request.
 */
export function refusedTimeOf(attempt: Attempt): string | undefined {
  const { startTime, refusalTime, endTime = startTime } = attempt;
  if (!endedRefused(attempt))
    return attempt.outcome || wasServed(attempt) ? undefined : refusalTime;
  if (wasServed(attempt)) return endTime;
  const askTime = askTimeOf(attempt);
  const isPrompt = () => parseInstant(endTime) - parseInstant(askTime) <= PROMPTLY;
  return refusalTime ?? (isDefinite(attempt.diagnosis) && isPrompt() ? endTime : askTime);
}
