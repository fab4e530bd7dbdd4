// When the controller ends a live attempt itself.
import { lastAttempt, type Run } from '../../../api/agent-run.js';
import type { Attempt, Stop } from '../../../api/attempt.js';
import { isWaitingFamily } from '../../../api/diagnosis.js';
import {
  formatInstant,
  parseDuration,
  parseInstant,
  type Duration,
  type Instant,
} from '../../../api/time.js';
import { differs } from '../../status.js';
import type { LogReading } from '../../workload/log.js';
import { awaitsDependency } from './dependencies.js';
import { isExpired } from './finish.js';
import { isRecalled } from './gate.js';
import { isHeldUp } from './obstacle.js';
import { isProfileEdited } from './profiles.js';
import { isRestored } from './requests.js';
import type { Live, Snapshot } from './snapshot.js';

const limitOf = (field: string | undefined) =>
  field === undefined ? undefined : parseDuration(field);

type Limits = Partial<Record<'throttled' | 'silent' | 'finished', Duration>>;

/** How long a live agent may stay in each state. Absent means for ever. The runner applies its own. */
export function limitsOf({ spec, status }: Run): Limits {
  if (lastAttempt(status)?.runner) return {};
  return {
    throttled: limitOf(spec.stopThrottledAfter),
    silent: limitOf(spec.stopSilentAfter),
    finished: limitOf(spec.stopFinishedAfter),
  };
}

/** A log that has just been rotated is empty too, so its silence counts from when we found it so. */
export function noteEmptyLog(run: Run, attempt: Attempt, { log }: Snapshot, now: Instant): Attempt {
  if (!log) return attempt;
  const { silent, finished } = limitsOf(run);
  const matters = log.lastLineTime === undefined && (silent ?? finished) !== undefined;
  const emptyLogSince = matters ? (attempt.emptyLogSince ?? formatInstant(now)) : undefined;
  return { ...attempt, emptyLogSince };
}

function hasSatThrottled(
  limit: Duration,
  attempt: Attempt,
  { diagnosis, events, lastLineTime = 0 }: LogReading,
  now: Instant,
): boolean {
  if (!isWaitingFamily(diagnosis.family)) return false;
  const since = parseInstant(attempt.throttledSince) ?? now;
  const reset = parseInstant(diagnosis.advertisedResetTime) ?? now;
  // A wrapper that prints after the agent gave up may be saving its work, so it gets the whole limit.
  const isWindingUp = attempt.lastWord !== undefined && lastLineTime > (events?.last.time ?? 0);
  return now - since >= limit || (reset - now > limit && !isWindingUp);
}

/** Only a log that was read just now is grounds for a stop: one that cannot be read is not silent. */
function reasonInLog(
  run: Run,
  attempt: Attempt,
  log: LogReading,
  now: Instant,
): Stop['reason'] | undefined {
  const { throttled, silent = Infinity, finished } = limitsOf(run);
  if (throttled !== undefined && hasSatThrottled(throttled, attempt, log, now)) return 'Throttled';
  const silence = now - (log.lastLineTime ?? parseInstant(attempt.emptyLogSince) ?? now);
  if (attempt.lastWord && finished !== undefined)
    return silence >= finished ? 'Finished' : undefined;
  return silence >= silent ? 'Silent' : undefined;
}

function isUnwanted(run: Run, attempt: Attempt, seen: Snapshot, now: Instant): boolean {
  // Whoever edits a stuck run, its profile or the runner's image means to fix it.
  const edited =
    (attempt.runner !== undefined && differs({ ...run.status.runner }, { ...seen.runner })) ||
    attempt.generation !== run.metadata.generation ||
    isProfileEdited(run, seen, attempt);
  const stuck = run.status.reason === 'PodStuck' || run.status.reason === 'JobSuspended';
  const isCorrected = stuck && edited;
  return (
    run.spec.suspend ||
    isCorrected ||
    isExpired(run, now) ||
    isRestored(run) ||
    awaitsDependency(seen) ||
    isRecalled(attempt, seen, now)
  );
}

/** A pod that got going before its Job could be deleted is left to finish. */
const isTooLateToWithdraw = ({ attempt, job, pod }: Live, canWithdraw: boolean): boolean =>
  attempt.stop?.reason === 'Withdrawn' && !canWithdraw && job?.deleting === false && !pod?.stopping;

export function reasonToStop(
  run: Run,
  live: Live,
  seen: Snapshot,
  now: Instant,
): Stop['reason'] | undefined {
  if (run.spec.cancel) return 'Cancelled';
  const { attempt } = live;
  const started = attempt.agentStartTime !== undefined;
  const canWithdraw = !started && isHeldUp(live, seen, now);
  if (attempt.stop && !isTooLateToWithdraw(live, canWithdraw)) return attempt.stop.reason;
  if (canWithdraw) return isUnwanted(run, attempt, seen, now) ? 'Withdrawn' : undefined;
  return seen.log && !attempt.disruptionTime ? reasonInLog(run, attempt, seen.log, now) : undefined;
}
