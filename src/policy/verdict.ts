// From how an attempt ended to what the run does next.
import type { RetryPolicy } from '../api/agent-run-spec.js';
import type { FailureReason } from '../api/agent-run-status.js';
import type { Attempt, Cause, EndedAttempt, Outcome, Wait } from '../api/attempt.js';
import { isWaitingFamily, type Diagnosis } from '../api/diagnosis.js';
import { faultOfExit, STOPPED_EXIT } from '../api/runner/faults.js';
import { parseInstant } from '../api/time.js';
import type { Events } from '../diagnosis/index.js';
import { reasonToGiveUp, type Ledger } from './budget.js';
import { FAULTS, type RunnerFault } from './faults.js';
import { planWait } from './wait.js';

/**
 * The outcome of an agent whose log was read. It has no exit code if it was stopped from outside.
 * The operator and `agentrun explain` both judge by this.
 */
export function outcomeOf(
  { diagnosis, events }: { diagnosis: Diagnosis; events?: Pick<Events, 'lastWord'> },
  exitCode: number | undefined,
  gated: boolean,
): { outcome: Outcome; cause?: Cause } {
  const { family, source } = diagnosis;
  if (family !== 'None') {
    const waits = isWaitingFamily(family) || (gated && family !== 'Rejected');
    return { outcome: waits ? 'Throttled' : 'Failed' };
  }
  // A hint wins over all that the log says.
  const lastWord = source === 'TerminationMessage' ? undefined : events?.lastWord;
  if (lastWord === undefined || lastWord === 'Completed' || lastWord === 'Refused') {
    return { outcome: exitCode === 0 ? 'Succeeded' : 'Failed' };
  }
  return { outcome: 'Failed', cause: lastWord };
}

export type Judgement = Pick<Attempt, 'cause' | 'diagnosis'> & { outcome: Outcome };

/** A git host or a registry is waited for as any other service is, so it blocks no gate. */
export function endedBy(cause: RunnerFault): Judgement {
  const { outcome } = FAULTS[cause];
  const isOutage = outcome === 'Throttled';
  return {
    outcome,
    cause,
    diagnosis: isOutage ? { family: 'Capacity', origin: 'OtherService' } : undefined,
  };
}

/** As `outcomeOf`, for a container of the runner's. The agent can forge its log, but not its exit code. */
export function outcomeOfRunner(
  reading: Parameters<typeof outcomeOf>[0],
  exitCode: number | undefined,
  gated: boolean,
): Judgement {
  if (exitCode === 0) return { outcome: 'Succeeded', diagnosis: { family: 'None' } };
  if (exitCode === STOPPED_EXIT) return { outcome: 'Interrupted', cause: 'Disrupted' };
  const fault = faultOfExit(exitCode);
  if (fault) return endedBy(fault);
  return { diagnosis: reading.diagnosis, ...outcomeOf(reading, exitCode, gated) };
}

export type Verdict =
  | { action: 'Succeed' }
  | { action: 'Fail'; reason: FailureReason }
  /** A withdrawn attempt never ran, so no wait follows it. */
  | { action: 'Wait'; wait?: Wait };

/** What follows an attempt that `charge` has put on the ledger. */
export function verdict(
  ledger: Ledger,
  attempt: EndedAttempt,
  retry: RetryPolicy,
  uid: string,
): Verdict {
  if (attempt.outcome === 'Succeeded') return { action: 'Succeed' };
  const reason = reasonToGiveUp(ledger, attempt, retry);
  if (reason) return { action: 'Fail', reason };
  if (attempt.outcome === 'Stopped') return { action: 'Wait' };
  return { action: 'Wait', wait: waitAfter(attempt, ledger.spent.streak, retry, uid) };
}

export const waitAfter = (
  attempt: EndedAttempt,
  streak: number,
  retry: RetryPolicy,
  uid: string,
): Wait =>
  planWait({
    end: parseInstant(attempt.endTime),
    diagnosis: attempt.outcome === 'Throttled' ? attempt.diagnosis : undefined,
    streak,
    retry,
    uid,
    attempt: attempt.number,
  });
