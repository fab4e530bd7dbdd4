// The money, tokens and time that runs and gates have used.
import { isFinished, liveAttempt, openEpisode, type Run } from '../../api/agent-run.js';
import { dollars, sentences } from '../../api/prose.js';
import type { Gate } from '../../api/provider-gate.js';
import {
  earliest,
  formatDuration,
  parseInstant,
  SECOND,
  type Duration,
  type Instant,
} from '../../api/time.js';
import { addUsage, hasTokens, isPartial, totalTokens, type Usage } from '../../api/usage.js';
import { usageOfRun } from '../../policy/usage.js';

const compact = (count: number) =>
  count.toLocaleString('en-US', { notation: 'compact', maximumFractionDigits: 1 });

const orMore = (partial: boolean) => (partial ? '+' : '');

export const costOf = (usage: Usage = {}): string | undefined =>
  usage.costUSD && dollars(usage.costUSD) + orMore(isPartial(usage, 'Cost'));

export const tokensOf = (usage: Usage = {}): string | undefined =>
  hasTokens(usage) ? compact(totalTokens(usage)) + orMore(isPartial(usage, 'Tokens')) : undefined;

/** `$0.42 and 1.2M tokens`, or as much of that as was reported. */
export function describeUsage(usage: Usage | undefined): string | undefined {
  const tokens = tokensOf(usage);
  return [costOf(usage), tokens && `${tokens} tokens`].filter(Boolean).join(' and ') || undefined;
}

/** From the run's first attempt, or from the outage that held it back. A queue is left out. */
export function durationOf({ metadata, status }: Run, now: Instant): Duration | undefined {
  const { recentAttempts: [oldest] = [], depBlockedEpisode: episode, finishTime } = status;
  const start = earliest(
    oldest && parseInstant(oldest.number === 1 ? oldest.startTime : metadata.creationTimestamp),
    episode?.type === 'Provider' ? parseInstant(episode.startTime) : undefined,
  );
  const end = isFinished(status) ? parseInstant(finishTime) : now;
  return start === undefined || end === undefined ? undefined : end - start;
}

/**
 * Status counts an episode only once it has closed. An agent that is running may well be served
 * already, so its time is left out.
 */
export function blockedTimeOf({ status }: Run, now: Instant): Duration {
  const episode = openEpisode(status);
  const end = parseInstant(liveAttempt(status)?.agentStartTime) ?? now;
  const open =
    episode?.type === 'Provider' ? Math.max(end - parseInstant(episode.startTime), 0) : 0;
  return (status.blockedSeconds ?? 0) * SECOND + open;
}

function describeGaps(usage: Usage): string {
  if (!describeUsage(usage)) return 'No usage was reported, so the cost is unknown.';
  const lack = 'Not every attempt reported all that it used';
  if (usage.partialIn === 'Tokens') return `${lack}, so the real number of tokens may be higher.`;
  if (usage.partialIn === undefined) return `${lack}, so the real figures may be higher.`;
  return usage.costUSD
    ? `${lack}, so the real cost may be higher.`
    : `${lack}, so the cost is unknown.`;
}

/** What the runs used together. It is empty if none has started or been blocked. */
export function describeTotals(runs: Run[], now: Instant): string {
  const sum = (of: (run: Run, at: Instant) => Duration | undefined) =>
    runs.reduce((total, run) => total + (of(run, now) ?? 0), 0);
  const [duration, blocked] = [sum(durationOf), sum(blockedTimeOf)];
  const usage = runs.reduce<Usage | undefined>(
    (total, { status }) => addUsage(total, usageOfRun(status)),
    undefined,
  );
  const used = describeUsage(usage);
  return sentences(
    used && `${used}.`,
    duration > 0 &&
      `${runs.length > 1 ? 'Their durations add up to' : 'Duration'} ${formatDuration(duration)}${blocked > 0 ? `, including ${formatDuration(blocked)} blocked by a provider` : ''}.`,
    usage?.partial && describeGaps(usage),
  );
}

const PERIODS = { Hour: 'this hour', Day: 'today', Week: 'this week', Month: 'this month' };

function shareOf(
  known: number,
  gaps: number | undefined,
  print: (known: number) => string,
): string {
  return gaps && known === 0 ? 'an unknown part' : print(known) + orMore(Boolean(gaps));
}

/** `$12.30 of $50.00 today`. */
export function describeBudget({ spec: { budget }, status: { used } }: Gate): string | undefined {
  if (!budget) return undefined;
  const { costUSD, tokens, per } = budget;
  const limits = [
    costUSD &&
      `${shareOf(Number(used?.costUSD ?? 0), used?.attemptsWithoutCost, dollars)} of ${dollars(costUSD)}`,
    tokens !== undefined &&
      `${shareOf(used?.tokens ?? 0, used?.attemptsWithoutTokens, compact)} of ${compact(tokens)} tokens`,
  ];
  return `${limits.filter(Boolean).join(' and ')} ${PERIODS[per]}`;
}
