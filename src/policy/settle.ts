// How long an agent that prints no events must run without a refusal to count as served. Some retry
// for minutes without a word, so during an outage this is raised to a little more than the longest
// such silence.
import type { Attempt } from '../api/attempt.js';
import { MINUTE, parseDuration, parseInstant, SECOND, type Duration } from '../api/time.js';
import { hasProgressed, printsEvents, type Settling } from './served.js';

export const DEFAULT_SETTLE = '30s';

const MARGIN = 1.25;

/** No agent retries in silence for longer than this, so one that was silent longer was at work. */
const LONGEST_SILENT_RETRY = 20 * MINUTE;

/**
 * For how many seconds a refused agent with no events had printed nothing. Release 0.1.0 did not
 * record it, so for its attempts it is the agent's whole life, unless its log showed something before.
 */
export function silenceOf(attempt: Attempt): number | undefined {
  const { silentSeconds, agentStartTime, endTime } = attempt;
  const showed =
    hasProgressed(attempt) || printsEvents(attempt) || (attempt.refusalTime ?? attempt.stop);
  if (silentSeconds !== undefined || showed || !agentStartTime || !endTime) return silentSeconds;
  return Math.floor((parseInstant(endTime) - parseInstant(agentStartTime)) / SECOND);
}

/** An agent that was still printing this long after its start was at work, and not starting up. */
const LONGEST_START_UP = 2 * MINUTE;

const SLACK = 10 * SECOND;

const inSeconds = (duration: Duration) => `${Math.ceil(duration / SECOND)}s`;

/** How long a template took to print its first event, as when it installs its agent first. */
export function preparationOf({ runner, agentStartTime, streamStartTime }: Attempt): Duration {
  if (runner || !agentStartTime || !streamStartTime) return 0;
  return Math.min(
    parseInstant(streamStartTime) - parseInstant(agentStartTime),
    LONGEST_SILENT_RETRY,
  );
}

/** `least`, or more if one of these refused attempts showed nothing for long enough to pass for served. */
export function settlingAfter(refused: Attempt[], least: string): Settling {
  let [silence, startUp, preparation] = [0, 0, 0];
  for (const attempt of refused) {
    preparation = Math.max(preparation, MARGIN * preparationOf(attempt));
    const own = (silenceOf(attempt) ?? 0) * SECOND;
    if (own > LONGEST_SILENT_RETRY || own * MARGIN <= parseDuration(least)) continue;
    const life = (parseInstant(attempt.endTime) ?? 0) - (parseInstant(attempt.agentStartTime) ?? 0);
    silence = Math.max(silence, own);
    startUp = Math.max(
      startUp,
      Math.min(Math.floor((life - own) / SECOND) * SECOND, LONGEST_START_UP),
    );
  }
  if (silence === 0 && preparation <= parseDuration(least))
    return { settle: least, startUp: undefined };
  return {
    settle: inSeconds(Math.max(startUp + MARGIN * silence, preparation)),
    startUp: inSeconds(Math.max(MARGIN * startUp + SLACK, preparation)),
  };
}
