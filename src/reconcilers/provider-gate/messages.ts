// What the gate tells on-call. A message holds instants and no countdown, so time alone changes none.
import { counted, dollars, sentences } from '../../api/prose.js';
import {
  isBlocked,
  isFull,
  isOverBudget,
  type Budget,
  type Gate,
} from '../../api/provider-gate.js';
import { formatInstant, type Instant } from '../../api/time.js';
import { isRefusedAlone } from '../../policy/blame.js';
import { periodAt } from '../../policy/period.js';
import { isPreparing } from '../../policy/served.js';
import { ADVICE } from '../agent-run/decide/gate-messages.js';
import { describeDiagnosis, unsetCommand } from '../agent-run/decide/messages.js';
import { freshRefusals } from './evidence.js';
import { probeOut } from './probe-pod.js';
import { canaryOf } from './probe-result.js';
import type { RunAttempt } from './snapshot.js';

function describeCause({ status }: Gate, attempts: RunAttempt[]): string {
  const { family = 'Capacity', advertisedResetTime, believedResetTime } = status;
  const refusals = freshRefusals(attempts, status);
  const allRefusedAlone =
    refusals.length > 0 && refusals.every(({ attempt }) => isRefusedAlone(attempt));
  return sentences(
    describeDiagnosis({ family, advertisedResetTime }),
    advertisedResetTime &&
      !believedResetTime &&
      'Providers are often back sooner, so the gate does not wait that long.',
    status.needsProgress &&
      'It answers agents at first and then refuses them, so the gate reopens only when one gets five answers, works for two minutes or finishes.',
    ADVICE[family] && `${ADVICE[family]} The runs then go on by themselves.`,
    allRefusedAlone &&
      'The runs that say so were also refused while others were served, so check their own key and model first.',
  );
}

function describeProbing({ status }: Gate, attempts: RunAttempt[], now: Instant): string {
  const { lastProbe, nextProbeTime = '', blockedTime = '' } = status;
  const prober = lastProbe?.jobName
    ? `Job ${lastProbe.jobName}`
    : `run "${lastProbe?.runName ?? ''}"`;
  const probe = probeOut(status);
  if (probe) {
    const canary = canaryOf(probe, attempts)?.attempt;
    return sentences(
      `The ${prober} is testing whether the provider is back. If it is, the waiting runs start.`,
      canary &&
        isPreparing(canary) &&
        'That run has not asked the provider yet, because its pod is still starting, cloning or in setup.',
    );
  }
  return sentences(
    lastProbe?.result === 'Inconclusive' &&
      lastProbe.startTime >= blockedTime &&
      `The last test, by the ${prober}, was neither served nor refused.`,
    nextProbeTime > formatInstant(now)
      ? `The gate tests the provider again at ${nextProbeTime}.`
      : 'The gate tests the provider again as soon as a run can start.',
  );
}

function describeBudgetLimit({ estimate, budgetLimit }: Gate['status']): string | undefined {
  if (budgetLimit === undefined) return undefined;
  const { costUSD = '0', tokens = 0, attempts = 0 } = estimate ?? {};
  const figures = [costUSD !== '0' && dollars(costUSD), tokens > 0 && counted(tokens, 'token')];
  const dearest = attempts > 0 && figures.filter(Boolean).join(' and ');
  return sentences(
    dearest
      ? `Recent attempts spent up to ${dearest} each, and the next may spend more.`
      : 'It does not know yet what an attempt spends.',
    `To keep within the budget, at most ${budgetLimit} may run for now. More start as attempts end, or if you raise spec.budget.`,
  );
}

function describeAdmitting({ spec, status }: Gate): string {
  const { state, learnedLimit, running = 0, reopenedTime = '' } = status;
  return sentences(
    state === 'Recovering'
      ? `The provider has been back since ${reopenedTime}. Any runs that still wait start a few at a time, and then faster.`
      : 'The gate is open.',
    isFull(spec, running) &&
      `It is at its spec.maxConcurrent of ${spec.maxConcurrent ?? ''}, so the next run starts when one ends.`,
    learnedLimit &&
      `The provider answers with a rate limit when too many agents run at once, so at most ${learnedLimit.value} run for now.`,
    describeBudgetLimit(status),
  );
}

function describeBudget({ costUSD, tokens, per }: Budget, now: Instant): string {
  const limits = [costUSD && `${costUSD} USD`, tokens !== undefined && counted(tokens, 'token')];
  const end = formatInstant(periodAt(per, now).end);
  return `The budget of ${limits.filter(Boolean).join(' or ')} per ${per.toLowerCase()} is spent. No attempt starts until ${end}, unless you raise spec.budget.`;
}

export function describeGate(gate: Gate, attempts: RunAttempt[], now: Instant): string {
  const { spec, status } = gate;
  const cause = isBlocked(status) && describeCause(gate, attempts);
  if (spec.suspend)
    return sentences(
      `No attempt starts while spec.suspend is true. To resume the gate, run ${unsetCommand('pgate', gate, 'suspend')}.`,
      cause,
    );
  if (spec.budget && isOverBudget(status))
    return sentences(describeBudget(spec.budget, now), cause);
  return cause ? sentences(cause, describeProbing(gate, attempts, now)) : describeAdmitting(gate);
}

/** Empty unless attempts have worked without reporting a figure that the budget limits. */
export function describeUnreported({ spec: { budget }, status: { used } }: Gate): string {
  const { attemptsWithoutCost, attemptsWithoutTokens } = used ?? {};
  return sentences(
    budget?.costUSD !== undefined &&
      attemptsWithoutCost !== undefined &&
      `${counted(attemptsWithoutCost, 'attempt')} in this period reported no cost or only part of it, so the real cost may be higher than spec.budget.costUSD allows. To limit agents that report no cost, set spec.budget.tokens.`,
    budget?.tokens !== undefined &&
      attemptsWithoutTokens !== undefined &&
      `${counted(attemptsWithoutTokens, 'attempt')} in this period reported no tokens or only some, so the real use may be higher than spec.budget.tokens allows.`,
  );
}

export function describeFaults(invalidRules?: string, probeError?: string): string {
  return sentences(
    invalidRules && `An invalid rule is skipped: ${invalidRules}`,
    probeError &&
      `spec.probe is invalid, so real runs test the provider in its place: ${probeError}`,
  );
}
