// status.estimate and status.budgetLimit: what attempts spend, and so how many the budget lets be live.
import type { Gate } from '../../api/provider-gate.js';
import { parseInstant, type Instant } from '../../api/time.js';
import { affordable, type Measurement } from '../../policy/estimate.js';
import { mayHaveSpent } from '../../policy/usage.js';
import { isLive } from './evidence.js';
import type { RunAttempt } from './snapshot.js';

export function measure({ run, attempt }: RunAttempt): Measurement {
  const { number, turn, usage = {}, outcome, cause, startTime, agentStartTime, endTime } = attempt;
  return {
    usage,
    duration: parseInstant(endTime ?? startTime) - parseInstant(agentStartTime ?? startTime),
    ranItsCourse: outcome === 'Succeeded' || cause === 'MaxTurns' || cause === 'MaxBudget',
    isResumed: (run.status.recentAttempts ?? []).some(
      (one) => one.turn === turn && one.number < number && mayHaveSpent(one),
    ),
  };
}

/** The most attempts that the budget lets be live. */
export function budgetLimitOf(
  { spec, status }: Gate,
  attempts: RunAttempt[],
  now: Instant,
): number {
  if (!spec.budget) return Infinity;
  const uncounted = attempts.filter(({ attempt }) => !attempt.outcome);
  const live = uncounted.filter(isLive);
  const ages = live.map(({ attempt }) => now - (parseInstant(attempt.agentStartTime) ?? now));
  // An attempt that has ended has spent its share, though its log cannot be read yet.
  const unread = uncounted.length - live.length;
  return Math.max(affordable(spec.budget, status.used ?? {}, ages, status.estimate) - unread, 0);
}
