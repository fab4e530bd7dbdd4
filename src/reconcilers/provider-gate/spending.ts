// Counts what attempts used against the gate's budget, each exactly once. That takes two objects, so
// it takes two steps. The write that adds an attempt to status.used also lists it as `counting`.
// Its run then marks it `counted`, after which it leaves the list. A crash at any point is safe.
import type { Budget, Estimate, Gate, Used } from '../../api/provider-gate.js';
import { formatInstant, parseInstant, type Instant } from '../../api/time.js';
import { addUsage, hasTokens, isPartial, parseDollars, totalTokens } from '../../api/usage.js';
import type { Attempt } from '../../api/attempt.js';
import { mayHaveSpent, usageOfAttempt } from '../../policy/usage.js';
import { withMeasurement } from '../../policy/estimate.js';
import { periodAt } from '../../policy/period.js';
import { measure } from './budget-limit.js';
import type { RunAttempt } from './snapshot.js';

/** This bounds the status when a budget is added to a gate that has been busy. */
const MAX_COUNTING = 1000;

const idOf = ({ run, attempt }: RunAttempt) => `${run.metadata.uid}/${attempt.number}`;

/** An attempt belongs to the period in which it ended. One that did nothing costs no write. */
export function awaitsCounting(attempt: Attempt, { metadata, spec }: Gate, now: Instant): boolean {
  const { gateName, outcome, counted, endTime = '' } = attempt;
  if (!spec.budget || gateName !== metadata.name || !outcome || counted) return false;
  const since = Math.max(
    periodAt(spec.budget.per, now).start,
    parseInstant(metadata.creationTimestamp),
  );
  return mayHaveSpent(attempt) && endTime >= formatInstant(since);
}

const plus = (total: number | undefined, more: number | undefined) =>
  more === undefined ? total : (total ?? 0) + more;

function withAttempt(used: Used, attempt: Attempt): Used {
  const usage = usageOfAttempt(attempt) ?? {};
  return {
    ...used,
    costUSD: addUsage({ costUSD: used.costUSD }, usage)?.costUSD,
    tokens: plus(used.tokens, hasTokens(usage) ? totalTokens(usage) : undefined),
    attemptsWithoutCost: plus(used.attemptsWithoutCost, isPartial(usage, 'Cost') ? 1 : undefined),
    attemptsWithoutTokens: plus(
      used.attemptsWithoutTokens,
      isPartial(usage, 'Tokens') ? 1 : undefined,
    ),
  };
}

/** How much of the nearer limit is spent. A limit of zero is spent from the start. */
export function usedRatio({ costUSD, tokens }: Budget, used: Used | undefined): number {
  const ratio = (spent: number, limit: number) => (limit === 0 ? 1 : spent / limit);
  return Math.max(
    costUSD === undefined ? 0 : ratio(parseDollars(used?.costUSD ?? '0'), parseDollars(costUSD)),
    tokens === undefined ? 0 : ratio(used?.tokens ?? 0, tokens),
  );
}

export interface Spending {
  used?: Used;
  estimate?: Estimate;
  /** The attempts that `used` includes, and that their runs have yet to mark. */
  unmarked: RunAttempt[];
  /** More attempts are still to be counted, so the budget may be spent without showing it. */
  isBehind?: boolean;
}

export function countSpending(gate: Gate, attempts: RunAttempt[], now: Instant): Spending {
  const { budget } = gate.spec;
  let { estimate } = gate.status;
  if (!budget) return { estimate, unmarked: [] };
  const periodStartTime = formatInstant(periodAt(budget.per, now).start);
  const stored = gate.status.used;
  // Figures from within the period stay, as when `per` changes from Day to Month.
  let used = stored && stored.periodStartTime >= periodStartTime ? stored : { periodStartTime };

  // A deleted run stays listed until the period ends, in case a rival controller still sees it.
  const counting = new Set(used.counting);
  for (const one of attempts) if (one.attempt.counted) counting.delete(idOf(one));
  const due = attempts.filter(({ attempt }) => awaitsCounting(attempt, gate, now));
  const unmarked = due.slice(0, MAX_COUNTING);
  for (const one of unmarked) {
    // Each goes to the end of the list, so that only deleted runs ever fall off its front.
    if (!counting.delete(idOf(one))) {
      used = withAttempt(used, one.attempt);
      estimate = withMeasurement(estimate, measure(one));
    }
    counting.add(idOf(one));
  }
  const isSpent = usedRatio(budget, used) >= 1;
  return {
    estimate,
    unmarked,
    isBehind: due.length > MAX_COUNTING,
    used: {
      ...used,
      counting: counting.size > 0 ? [...counting].slice(-2 * MAX_COUNTING) : undefined,
      exhaustedTime: isSpent ? (used.exhaustedTime ?? formatInstant(now)) : undefined,
    },
  };
}
