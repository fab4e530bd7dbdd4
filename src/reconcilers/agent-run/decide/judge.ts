// The outcome of an attempt that has ended. Before the agent's last word, what Kubernetes reports
// decides. After it, the last word decides, and work that was completed is never thrown away and
// done again.
import { isUnfinished, type Attempt } from '../../../api/attempt.js';
import type { Diagnosis } from '../../../api/diagnosis.js';
import { earliest, parseInstant } from '../../../api/time.js';
import { outcomeOf, type Judgement } from '../../../policy/verdict.js';
import { disruptionStart, isCutShort, type Ending } from '../../workload/ending.js';
import type { LogReading } from '../../workload/log.js';
import type { Live } from './snapshot.js';

const NO_REFUSAL: Diagnosis = { family: 'None' };

function byLastWord(
  attempt: Attempt,
  diagnosis: Diagnosis,
  exitCode: number | undefined,
): Judgement {
  const { lastWord, gateName } = attempt;
  const events = lastWord && { lastWord };
  return { diagnosis, ...outcomeOf({ diagnosis, events }, exitCode, gateName !== undefined) };
}

/**
 * `live.attempt` already holds what `log` shows. Gives nothing if the log could not be read, and
 * `mayWait` allows another try.
 */
export function judge(
  live: Live,
  end: Ending,
  log: LogReading | undefined,
  mayWait: boolean,
): Judgement | undefined {
  if (!isCutShort(end)) {
    const judged = judgeExit(live, end.exitCode, log, mayWait);
    // An agent that broke off because we deleted its pod has not failed.
    const isWithdrawn = live.attempt.stop?.reason === 'Withdrawn' && live.pod?.deleting;
    return isWithdrawn && isUnfinished(judged?.cause) ? { outcome: 'Stopped' } : judged;
  }
  const byWord = judgeCutShort(live, end, log);
  if (byWord) return byWord;
  if (end.outcome) {
    // A diagnosis taken when we stopped the agent stands only if the stop is what ended it.
    const diagnosis = end.outcome === 'Throttled' ? live.attempt.diagnosis : undefined;
    return { outcome: end.outcome, cause: end.cause, diagnosis };
  }
  // The pod's own deadline fails an agent, unless the agent was only retrying refused requests.
  const judged = judgeExit(live, undefined, log, mayWait);
  return judged && { ...judged, cause: end.cause };
}

/** Whether the agent's last event came before anything began to stop its pod. */
function spokeFirst({ attempt, pod }: Live, log: LogReading | undefined): boolean {
  // A last word that is no longer in the log was recorded while the agent lived.
  if (!log?.events || !pod) return true;
  const cutTime =
    parseInstant(attempt.stop?.time) ?? earliest(disruptionStart(attempt, pod), pod.deadlineTime);
  return log.events.last.time < (cutTime ?? Infinity);
}

const diagnosisOfLastWord = ({ attempt, pod }: Live, log: LogReading | undefined): Diagnosis =>
  pod?.exit?.hint ?? (log?.events && log.diagnosis) ?? attempt.diagnosis ?? NO_REFUSAL;

/** Gives nothing if the agent had said nothing that outweighs the stop, deadline or eviction. */
function judgeCutShort(
  live: Live,
  end: Ending,
  log: LogReading | undefined,
): Judgement | undefined {
  const { attempt } = live;
  const { lastWord } = attempt;
  const stop = attempt.stop?.reason;
  if (stop === 'Cancelled') return undefined;

  const diagnosis = diagnosisOfLastWord(live, log);
  if (lastWord && stop === 'Finished') return byLastWord(attempt, diagnosis, 0);
  if (lastWord === 'Completed') {
    const outranTheStop = end.exitCode === 0 && !spokeFirst(live, log);
    return outranTheStop
      ? byLastWord(attempt, diagnosis, 0)
      : { outcome: 'Failed', cause: end.cause ?? 'Disrupted', diagnosis: NO_REFUSAL };
  }
  // An agent may answer SIGTERM with an error of its own, which says nothing of its work.
  if (lastWord && spokeFirst(live, log)) return byLastWord(attempt, diagnosis, undefined);
  // It fell silent while it was waiting to try its provider again.
  const refusal = stop === 'Silent' ? attempt.diagnosis : undefined;
  return refusal && byLastWord(attempt, refusal, undefined);
}

/** Whether a reading is enough to judge by. */
function showsEnding(
  { streamStartTime }: Attempt,
  log: LogReading,
  isLastChance: boolean,
): boolean {
  if (log.events?.lastWord !== undefined || log.diagnosis.family !== 'None') return true;
  // A few copied lines may be all diff, and hide a refusal that the whole log would show.
  if (log.isCopy) return isLastChance && !streamStartTime;
  // An agent that printed events has them in its log, unless a rotation has taken them.
  return !streamStartTime || log.events !== undefined;
}

function judgeExit(
  { attempt, pod }: Live,
  exitCode: number | undefined,
  log: LogReading | undefined,
  mayWait: boolean,
): Judgement | undefined {
  const hint = pod?.exit?.hint;
  if (hint) return byLastWord(attempt, hint, exitCode);

  const loss = lossOf(pod, log);
  const isLastChance = loss !== 'Unreadable' || !mayWait;
  if (log && showsEnding(attempt, log, isLastChance)) {
    const judged = byLastWord(attempt, log.diagnosis, exitCode);
    return log.diagnosis.source ? judged : { ...judged, cause: 'LogEmpty' };
  }
  return isLastChance ? judgeWithoutLog(attempt, exitCode, loss) : undefined;
}

/** What has become of the agent's ending, if the log does not show it. */
type Loss = 'Rotated' | 'GoneWithPod' | 'Unreadable';

export function lossOf(pod: Live['pod'], log: LogReading | undefined): Loss {
  if (log && !log.isCopy) return 'Rotated';
  return pod && !pod.gone ? 'Unreadable' : 'GoneWithPod';
}

function judgeWithoutLog(attempt: Attempt, exitCode: number | undefined, loss: Loss): Judgement {
  if (attempt.lastWord) return byLastWord(attempt, attempt.diagnosis ?? NO_REFUSAL, exitCode);
  const cause = loss === 'Unreadable' ? 'LogUnreadable' : 'LogLost';
  if (exitCode !== 0) return { outcome: loss === 'GoneWithPod' ? 'Interrupted' : 'Failed', cause };
  // Agents that print events are known to exit 0 after they have failed.
  return attempt.streamStartTime
    ? { outcome: 'Failed', cause }
    : { outcome: 'Succeeded', cause, diagnosis: NO_REFUSAL };
}
