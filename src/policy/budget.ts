// Counts each attempt against the limits in spec.retry, and says when the run must give up.
import type { RetryPolicy } from '../api/agent-run-spec.js';
import type { Episode, FailureReason, Spent } from '../api/agent-run-status.js';
import { lastAttempt, type Run } from '../api/agent-run.js';
import {
  isUnfinished,
  wasCutAfterCompleting,
  type Attempt,
  type EndedAttempt,
} from '../api/attempt.js';
import type { Family } from '../api/diagnosis.js';
import { parseInstant, type Instant } from '../api/time.js';
import { afterThrottle, closeEpisode } from './episode.js';
import { faultOf } from './faults.js';
import { hasProgressed, wasSeenWorking } from './served.js';
import { believedReset } from './wait.js';

/** The part of a run's status that attempts are charged to. */
export interface Ledger {
  spent: Spent;
  depBlockedEpisode?: Episode;
}

/**
 * An answer from the model ends the episode, since the provider did serve. It leaves the backoff as it
 * is: a provider that lets a request or two through must not make a run spend its attempts faster.
 */
export function creditWork(ledger: Ledger, attempt: Attempt, at: Instant): Ledger {
  const { spent, depBlockedEpisode } = ledger;
  if (!wasSeenWorking(attempt)) return ledger;
  return {
    spent: hasProgressed(attempt) ? { ...spent, streak: 0 } : spent,
    depBlockedEpisode: closeEpisode(depBlockedEpisode, 'Recovered', at),
  };
}

/**
 * An agent that cannot resume, or never ends, could spend every new quota on the same work. The runner
 * resumes, so an overload that cuts it off again and again costs its run nothing.
 */
const mayHaveWasted = (attempt: Attempt): boolean =>
  hasProgressed(attempt) && (!attempt.runner || attempt.diagnosis?.family === 'Quota');

/** One more attempt that loses its work would end the run, so it is never started early. */
export function isOnLastChance({ spec, status }: Run): boolean {
  const last = lastAttempt(status);
  const isSpent = (status.spent?.interruptions ?? 0) >= spec.retry.maxInterruptions;
  return isSpent && last?.outcome === 'Throttled' && mayHaveWasted(last);
}

function spend(spent: Spent, attempt: EndedAttempt): Spent {
  const { failures, interruptions } = spent;
  const streak = spent.streak + 1;
  switch (attempt.outcome) {
    case 'Succeeded':
      return { ...spent, streak: 0 };
    case 'Failed':
      return { ...spent, streak, failures: failures + 1 };
    case 'Interrupted':
      return { ...spent, streak, interruptions: interruptions + 1 };
    case 'Throttled':
      if (mayHaveWasted(attempt)) return { ...spent, streak, interruptions: interruptions + 1 };
      // A canary tests the provider for all the waiting runs, so it does not count against its own.
      return attempt.trigger === 'Canary'
        ? { ...spent, attempts: spent.attempts - 1 }
        : { ...spent, streak };
    case 'Stopped':
      // A gate may withdraw an attempt that never ran, and that must not use up the run's last.
      return attempt.stop?.reason === 'Withdrawn' && !attempt.agentStartTime
        ? { ...spent, attempts: spent.attempts - 1 }
        : spent;
  }
}

/** The agent ended, and nothing says that the provider was down. An interruption says neither. */
const endedUnthrottled = ({ outcome, diagnosis, cause }: EndedAttempt): boolean =>
  outcome === 'Succeeded' ||
  diagnosis?.family === 'None' ||
  diagnosis?.family === 'Rejected' ||
  cause === 'OOMKilled' ||
  cause === 'OverLimit';

/** Charges an ended attempt. `spent.attempts` already counts it, from its start. */
export function charge(ledger: Ledger, attempt: EndedAttempt, retry: RetryPolicy): Ledger {
  const end = parseInstant(attempt.endTime);
  const { spent, depBlockedEpisode: last } = creditWork(ledger, attempt, end);
  const family = attempt.diagnosis?.family;
  return {
    spent: spend(spent, attempt),
    depBlockedEpisode:
      attempt.outcome === 'Throttled'
        ? afterThrottle(last, family, end, retry)
        : endedUnthrottled(attempt)
          ? closeEpisode(last, 'Recovered', end)
          : last,
  };
}

/** The reasons for which attempts, and not the spec or another run, end a run. */
export type SpentReason = Exclude<FailureReason, 'InvalidSpec' | 'DependencyFailed'>;

const REFUSALS: Partial<Record<Family, SpentReason>> = {
  Billing: 'ProviderBilling',
  Auth: 'ProviderAuth',
  Rejected: 'RequestRejected',
};

/** Behind a gate, Billing and Auth are Throttled unless the credential works for the others. */
const lastingRefusal = ({ outcome, diagnosis }: EndedAttempt): SpentReason | undefined =>
  outcome === 'Failed' && diagnosis ? REFUSALS[diagnosis.family] : undefined;

function outlastedEpisode(
  episode: Episode | undefined,
  attempt: EndedAttempt,
  retry: RetryPolicy,
): SpentReason | undefined {
  const giveUp = episode?.endTime === undefined ? parseInstant(episode?.giveUpTime) : undefined;
  if (attempt.outcome !== 'Throttled' || giveUp === undefined) return undefined;
  const end = parseInstant(attempt.endTime);
  // A gate's canary may have a fallback to go back to. If not, it gives up as a held run does.
  const isGatesCanary = attempt.gateName !== undefined && attempt.trigger === 'Canary';
  if (end >= giveUp && !isGatesCanary) return 'BlockedTooLong';
  // A gate checks a reset again, so behind one a far reset is no reason to give up. Nor is one that
  // a canary heard, since its run would not have asked yet.
  if (attempt.gateName !== undefined || attempt.trigger === 'Canary') return undefined;
  const reset = believedReset({ end, diagnosis: attempt.diagnosis, retry });
  return reset !== undefined && reset > giveUp ? 'ResetBeyondBudget' : undefined;
}

/** Work that is done, or may well be, is not done again, whatever maxFailures allows. */
function reasonOfFailure(attempt: EndedAttempt, isSpent: boolean): SpentReason | undefined {
  const { outcome, cause, exitCode } = attempt;
  if (wasCutAfterCompleting(attempt)) return outcome === 'Stopped' ? 'Cancelled' : 'AgentFailed';
  if (outcome !== 'Failed') return undefined;
  const fault = faultOf(attempt);
  if (fault?.outcome === 'Failed') return isSpent || !fault.mayRetry ? fault.reason : undefined;
  if (cause === 'LogUnreadable' || cause === 'LogLost') {
    return isSpent || exitCode === 0 ? 'CauseUnknown' : undefined;
  }
  if (!isSpent) return undefined;
  return exitCode === 0 && isUnfinished(cause) ? 'AgentIncomplete' : 'AgentFailed';
}

/** Why no attempt may follow this one, which did not succeed and has been charged. */
export function reasonToGiveUp(
  { spent, depBlockedEpisode }: Ledger,
  attempt: EndedAttempt,
  retry: RetryPolicy,
): SpentReason | undefined {
  // Revival sets the counts to zero, and the attempts from before it no longer matter.
  if (spent.attempts === 0) return undefined;
  const specific = lastingRefusal(attempt) ?? outlastedEpisode(depBlockedEpisode, attempt, retry);
  if (specific) return specific;
  const failure = reasonOfFailure(attempt, spent.failures > retry.maxFailures);
  if (failure) return failure;
  if (spent.interruptions > retry.maxInterruptions) return 'TooManyInterruptions';
  return spent.attempts >= retry.maxAttempts ? 'TooManyAttempts' : undefined;
}
