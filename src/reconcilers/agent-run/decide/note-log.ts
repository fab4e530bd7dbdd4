// What an attempt keeps of each read of its log. The log itself may be rotated away, or go with its
// node, before the attempt is judged.
import type { Attempt } from '../../../api/attempt.js';
import { formatInstant, parseInstant, type Instant } from '../../../api/time.js';
import { needsNoWatching, noteService } from '../../../policy/served.js';
import type { LogReading } from '../../workload/log.js';
import { mayCountAnswer } from './proof.js';
import type { Snapshot } from './snapshot.js';

export const printed = (instant: Instant | undefined): string | undefined =>
  instant === undefined ? undefined : formatInstant(instant);

/** `at` is when the agent ended, or now. */
export function noteLog(attempt: Attempt, seen: Snapshot, at: Instant): Attempt {
  const { log } = seen;
  const agentStart = parseInstant(attempt.agentStartTime);
  if (!log || agentStart === undefined) return attempt;
  // If the refusals began before the lines that were read, keep the start time that we already had.
  const known = parseInstant(attempt.throttledSince);
  const throttledSince = log.overflowed ? (known ?? agentStart) : log.throttledSince;
  const noted = { ...noteEvents(attempt, log, at), throttledSince: printed(throttledSince) };
  if (!mayCountAnswer(noted, seen, at)) return noted;
  // The runner's setup is no part of its agent's life.
  const start = (noted.runner && parseInstant(noted.streamStartTime)) ?? agentStart;
  const served = noteService(noted, log, { agentStart: start, throttledSince, end: at });
  // No later read would show that the refusals have ended.
  return needsNoWatching(served) ? { ...served, throttledSince: undefined } : served;
}

function noteEvents(
  attempt: Attempt,
  { events, diagnosis, skipped, runner }: LogReading,
  at: Instant,
): Attempt {
  const first = skipped?.hadEvents ? (events?.firstTime ?? at) : events?.firstTime;
  const streamStartTime = attempt.streamStartTime ?? printed(first && Math.min(first, at));
  // Lines that are not events change nothing, however many they are.
  if (!events) return { ...attempt, streamStartTime };
  return {
    ...attempt,
    streamStartTime,
    runner: attempt.runner && { ...attempt.runner, work: runner?.work, checks: runner?.checks },
    lastWord: events.lastWord,
    diagnosis: diagnosisBeside(attempt, events.lastWord, diagnosis),
  };
}

/** A refusal as the last word is of no use without its family, and goes when that word does. */
function diagnosisBeside(
  before: Attempt,
  lastWord: Attempt['lastWord'],
  found: LogReading['diagnosis'],
) {
  if (lastWord === 'Refused') return found;
  return before.lastWord === 'Refused' && !before.stop ? undefined : before.diagnosis;
}
