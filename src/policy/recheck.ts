// When a blocked gate next tests its provider.
import type { GateSpec, GateStatus } from '../api/provider-gate.js';
import {
  MINUTE,
  parseDuration,
  parseInstant,
  SECOND,
  type Duration,
  type Instant,
} from '../api/time.js';

export const FIRST_GAP = 30 * SECOND;

type Belief = Pick<GateStatus, 'family' | 'blockedTime' | 'believedResetTime' | 'needsProgress'>;

export interface Tests {
  /** When the last test began, or else when the gate blocked. */
  sent: Instant;
  /** When its answer came. */
  answered: Instant;
  /** When the first attempt that this outage refused ended, if one has. */
  firstEnd?: Instant;
}

function longestGap(belief: Belief, recheck: GateSpec['recheck'], resetIsAhead: boolean): Duration {
  const withReset = belief.family === 'Quota' ? recheck.quota : recheck.advertised;
  // A canary that must make real progress takes minutes to do so, which more frequent tests make up for.
  return parseDuration(resetIsAhead ? withReset : recheck.unknown) / (belief.needsProgress ? 2 : 1);
}

/**
 * A gap is as long as the outage has lasted, so gaps double. They start again from a reset that
 * passed with the provider still refusing, since the provider is likeliest to return just after it.
 */
export function scheduledProbe(
  belief: Belief,
  recheck: GateSpec['recheck'],
  { sent, answered, firstEnd = -Infinity }: Tests,
): Instant {
  const blocked = parseInstant(belief.blockedTime) ?? answered;
  const reset = parseInstant(belief.believedResetTime) ?? blocked;
  const resetIsAhead = reset > answered;
  const longest = longestGap(belief, recheck, resetIsAhead);
  const since = resetIsAhead ? blocked : Math.max(blocked, reset);

  const gap = Math.min(Math.max(sent - since, 0) + FIRST_GAP, longest);
  // Most of the gap is kept after a slow answer, or agents that fail slowly would probe without a pause.
  const afterGap = Math.max(sent + gap, answered + (gap * 2) / 3);
  // Runs with no gate try `longest` after their refusal, and check a reset at every multiple of it.
  // Tests at those times keep a gate's runs from being later than they are.
  const start = Math.max(since, firstEnd);
  const passed = Math.max(Math.floor((sent + FIRST_GAP - start) / longest), 0);
  const step = resetIsAhead || passed === 0 ? start + (passed + 1) * longest : Infinity;
  return Math.min(Math.ceil(afterGap), Math.max(step, answered), resetIsAhead ? reset : Infinity);
}

/** No probe goes while no run waits, so the gate's knowledge may be far older than its gaps. */
export const isProbeOverdue = ({ nextProbeTime }: GateStatus, now: Instant): boolean =>
  (parseInstant(nextProbeTime) ?? now) < now - MINUTE;
