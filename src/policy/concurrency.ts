// Learns how many agents the provider serves at once. Rate limits that refuse starting agents while
// others keep working are taken for such a limit, and not for an outage. The gate then starts one
// attempt for each that ends, and now and then tries for more.
import type { LearnedLimit } from '../api/provider-gate.js';
import { formatInstant, parseDuration, SECOND, type Duration, type Instant } from '../api/time.js';
import { FIRST_GAP } from './recheck.js';

const RAISES_TO_FORGET = 3;

/** Time for an attempt to start, on top of the time that it takes to count as served. */
const START_ALLOWANCE = 10 * SECOND;

/** The provider refused an agent at `refusalTime`, while it was serving `value` others. */
export function afterRateLimit(
  limit: LearnedLimit | undefined,
  { value, refusalTime }: Pick<LearnedLimit, 'value' | 'refusalTime'>,
  longestPause: string,
  now: Instant,
): LearnedLimit {
  // The longer a limit has held, the less often it is tested. A far lower one is a new limit.
  const isKnown = limit !== undefined && value >= limit.value / 2;
  const misses = isKnown ? limit.misses + Number(limit.raises > 0) : 0;
  const pause = Math.min(FIRST_GAP * 2 ** misses, parseDuration(longestPause));
  return { value, refusalTime, raises: 0, misses, raiseTime: formatInstant(now + pause) };
}

/**
 * Raises by 1, then 2, then 4 and so on, and forgets the limit once it has doubled. Pods that are
 * starting take places and make no requests, so a smaller raise may show nothing.
 */
export function raised(
  limit: LearnedLimit,
  settle: Duration,
  now: Instant,
): LearnedLimit | undefined {
  const { value, raises } = limit;
  if (raises >= RAISES_TO_FORGET && 2 ** raises > value / 2) return undefined;
  const raiseTime = formatInstant(now + settle + START_ALLOWANCE);
  return { ...limit, value: value + 2 ** raises, raises: raises + 1, raiseTime };
}
