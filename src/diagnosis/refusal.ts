// Turns the closing stretch into one diagnosis. A tool often tells of one refusal several times,
// with the reason in one message, the status in another and the reset in a third.
import { isWaitingFamily, type Diagnosis, type Family } from '../api/diagnosis.js';
import type { Instant } from '../api/time.js';
import type { Circumstances, LastWord, Reading } from './reading.js';
import type { RefusalCause } from './refusal-cause.js';
import { bestClaim, claim, resetFields, type Claim } from './reset/claim.js';
import { findClaim } from './reset/cues.js';
import type { Statement } from './statement.js';

export interface Conclusion extends Pick<Reading, 'diagnosis' | 'lastWorkTime' | 'throttledSince'> {
  lastWord?: LastWord;
  /** The message that decided, in the pod's own words. */
  quote?: string;
  original?: string;
}

export const NO_REFUSAL: Diagnosis = { family: 'None', source: 'Log' };

/** How many of the last messages may tell of the same refusal. */
const MAX_MESSAGES = 8;

export function readRefusal(stretch: Statement[], { at, timeZone: tz }: Circumstances): Conclusion {
  const messages = lastRefusal(stretch);
  const statement =
    messages.find(({ cause }) => cause && !cause.vague) ?? messages.find(({ cause }) => cause);
  if (!statement?.cause) return { diagnosis: NO_REFUSAL };

  const { cause, quote, original } = statement;
  if (cause.family === 'None') return { diagnosis: { ...NO_REFUSAL, rule: cause.rule }, quote };
  const httpStatus = statement.httpStatus ?? messages.find((one) => one.httpStatus)?.httpStatus;
  const reset = isWaitingFamily(cause.family)
    ? bestClaim(
        messages.flatMap(({ text = '', time = at, clock, resetTime = NaN, resetForm }) => [
          claim(resetTime, resetForm ?? 'instant', time),
          findClaim(text, { ...clock, printed: time, tz }),
        ]),
      )
    : undefined;
  return {
    quote,
    original,
    throttledSince: stretch.findLast(({ role }) => role === 'refusal' || role === 'backoff')?.time,
    diagnosis: {
      family: familyOf(cause, reset, statement.time ?? at),
      origin: statement.origin === 'service' ? 'OtherService' : 'Provider',
      ...(httpStatus !== undefined && { httpStatus }),
      source: 'Log',
      rule: cause.rule,
      ...resetFields(reset),
    },
  };
}

/** The statements about the last refusal, latest first: those back to one that tells of another. */
function lastRefusal(stretch: Statement[]): Statement[] {
  const messages: Statement[] = [];
  for (const statement of stretch) {
    if (messages.some((later) => differ(later, statement))) break;
    if (statement.cause || statement.role === 'aside') messages.push(statement);
    if (messages.length >= MAX_MESSAGES && messages.some(({ cause }) => cause)) break;
  }
  return messages.slice(-MAX_MESSAGES);
}

function differ(later: Statement, earlier: Statement): boolean {
  if (!later.cause || !earlier.cause) return false;
  if (later.httpStatus && earlier.httpStatus && later.httpStatus !== earlier.httpStatus)
    return true;
  // An outage gives the reason for a bare 429 only if it came as one.
  if (later.cause.vague) return earlier.cause.family === 'Capacity' && !earlier.httpStatus;
  return earlier.cause.vague || earlier.cause.quotaFrom
    ? !isWaitingFamily(later.cause.family)
    : later.cause.family !== earlier.cause.family;
}

function familyOf(
  { family, quotaFrom }: RefusalCause,
  reset: Claim | undefined,
  printed: Instant,
): Family {
  if (quotaFrom === undefined || !reset) return family;
  if (reset.time - printed >= quotaFrom) return 'Quota';
  return family === 'Quota' ? 'RateLimit' : family;
}
