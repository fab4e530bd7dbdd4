// From what an agent reports to what one attempt used. Some agents report the total of a whole
// conversation, which after a resume includes the attempts before.
import { MAX_CONVERSATIONS, type Conversation, type RunStatus } from '../api/agent-run-status.js';
import type { Attempt } from '../api/attempt.js';
import {
  combine,
  hasTokens,
  isPartial,
  microsOf,
  totalTokens,
  withGaps,
  type Usage,
} from '../api/usage.js';
import { mayHaveRun, wasServed } from './served.js';

export interface UsageReport {
  usage: Usage;
  /** The parts of `usage` that cover a conversation from its beginning. */
  runningTotals?: { conversation?: string; usage: Usage }[];
}

/** Gives nothing if any figure would be negative. */
function subtract(usage: Usage, counted: Usage): Usage | undefined {
  const rest = combine(usage, counted, (now, then = 0) => (now === undefined ? now : now - then));
  return Object.values(rest).some((figure) => Number(figure) < 0)
    ? undefined
    : { ...usage, ...rest };
}

/** An agent gives a cost of nothing for a model whose price it does not know. */
export const withoutFalseZero = (usage: Usage): Usage =>
  usage.outputTokens && microsOf(usage) === 0 ? { ...usage, costUSD: undefined } : usage;

/** Gives the attempt's own usage, and the conversations to remember for later attempts. */
export function countOnce(
  report: UsageReport,
  profileName: string | undefined,
  known: Conversation[] = [],
): { usage: Usage; conversations?: Conversation[] } {
  let usage = withoutFalseZero(report.usage);
  let earlier = known;
  const reported: Conversation[] = [];
  for (const { conversation: hash, usage: total } of report.runningTotals ?? []) {
    // A log that has lost its start names no conversation, so the profile has to stand for one.
    const resumed = earlier.findLast((one) =>
      hash === undefined || one.hash === undefined
        ? one.profileName === profileName
        : one.hash === hash,
    );
    // A total that has fallen was counted from nothing again, so all of it is new.
    if (resumed && subtract(total, resumed.usage)) usage = subtract(usage, resumed.usage) ?? usage;
    earlier = earlier.filter((one) => one !== resumed);
    reported.push({ hash: hash ?? resumed?.hash, profileName, usage: total });
  }
  const conversations = [...earlier, ...reported].slice(-MAX_CONVERSATIONS);
  return { usage, conversations: conversations.length > 0 ? conversations : undefined };
}

/** The ended attempt was served, or its agent ran and we may have missed that it was. */
export function mayHaveSpent(attempt: Attempt): boolean {
  const { outcome, cause, usage = {} } = attempt;
  if (!outcome) return false;
  if (attempt.runner) return attempt.usage !== undefined;
  const isUnseen = outcome === 'Interrupted' || cause === 'LogLost' || cause === 'LogUnreadable';
  const hasSpent = totalTokens(usage) > 0 || Number(usage.costUSD) > 0;
  return wasServed(attempt) || hasSpent || (isUnseen && mayHaveRun(attempt));
}

/** What the attempt reported, with each figure marked that it lacks or may not have finished counting. */
export function usageOfAttempt(attempt: Attempt): Usage | undefined {
  if (attempt.runner || !mayHaveSpent(attempt)) return attempt.usage;
  const { usage = {}, lastWord, outcome } = attempt;
  const wasCutShort = lastWord ? lastWord === 'Incomplete' : outcome !== 'Succeeded';
  const has = { Tokens: hasTokens(usage), Cost: usage.costUSD !== undefined };
  return withGaps(usage, (figure) => wasCutShort || !has[figure]);
}

/**
 * The run's total. A template's gap stays for good, since a later total may or may not cover it. Earlier
 * releases stored no mark of one, so the attempts are asked as well.
 */
export function usageOfRun({ usage, recentAttempts = [] }: RunStatus): Usage | undefined {
  const parts = recentAttempts
    .filter(({ runner }) => !runner)
    .flatMap((attempt) => usageOfAttempt(attempt) ?? []);
  if (parts.length === 0) return usage;
  return withGaps(usage ?? {}, (figure) => parts.some((part) => isPartial(part, figure)));
}
