// What each turn came to, and where a failed run goes on when a follow-up revives it.
import type { FailureReason, Reason, RunStatus, Turn } from '../api/agent-run-status.js';
import { attemptsOfTurn } from '../api/turns.js';
import { usageOfRun } from './usage.js';

/** Status lists the turns only from the second on. Until then the run's figures are the turn's. */
export function turnsOf(status: RunStatus): Turn[] {
  if (status.turns) return status.turns;
  // As in the list, an attempt's checks are its turn's only once it has ended.
  const ended = status.recentAttempts?.findLast(({ outcome, runner }) => outcome && runner?.checks);
  const checks = ended?.runner?.checks;
  return [{ attempts: status.latestAttempt ?? 0, checks, usage: usageOfRun(status) }];
}

/** The agent's own work or request ended these, so doing the turn again would most likely end the same way. */
const OWN_FAILURES: (Reason | undefined)[] = [
  'AgentFailed',
  'AgentIncomplete',
  'VerifyFailed',
  'NeedsInput',
  'SecretInChanges',
  'CauseUnknown',
  'RequestRejected',
] satisfies FailureReason[];

/**
 * Whether a follow-up leaves this failed turn behind. If only the provider, the cluster or the
 * run's settings kept it from being done, it is done first.
 */
export const isTurnSpent = (status: RunStatus): boolean =>
  status.reason === 'Cancelled' ||
  status.reason === 'DeliveryFailed' ||
  (OWN_FAILURES.includes(status.reason) &&
    attemptsOfTurn(status).at(-1)?.agentStartTime !== undefined);
