// A provider that is half broken answers an agent once or twice, and then refuses it. Such an attempt
// is a false start. It looks healthy at first, so its answers say nothing good of the provider.
import type { Attempt } from '../api/attempt.js';
import { MINUTE, parseInstant, type Instant } from '../api/time.js';
import type { Reading } from '../diagnosis/index.js';

/** A provider that refuses nine tries in ten gives this many answers to about one agent in 100. */
const ANSWERS = 5;

/** For an agent that is slow to ask, or whose log does not show answers. */
export const UNDER_WAY_AFTER = 2 * MINUTE;

/** Whether the log shows real progress. `end` is when the agent ended, or now. */
export function isUnderWay(attempt: Attempt, { events, throttledSince }: Reading, end: Instant) {
  if (!events) {
    const start = parseInstant(attempt.agentStartTime) ?? end;
    return (throttledSince ?? end) - start >= UNDER_WAY_AFTER;
  }
  const first = parseInstant(attempt.servedTime) ?? events.firstServedTime ?? Infinity;
  return (
    events.answers >= ANSWERS || (events.lastServedTime ?? -Infinity) - first >= UNDER_WAY_AFTER
  );
}
