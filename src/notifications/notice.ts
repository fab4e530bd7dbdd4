// All that a message may hold. No field is free text, so a prompt or a pod's words have no way in.
import type { Reason } from '../api/agent-run-status.js';
import type { Run } from '../api/agent-run.js';
import { formatDollars, isPartial, parseDollars } from '../api/usage.js';
import { usageOfRun } from '../policy/usage.js';
import type { EventName } from './receiver.js';

/** A batch's runs, or an outage's gates, past this many are only counted. */
export const MAX_LISTED = 50;
const MAX_URL_LENGTH = 500;

/** Null if it is unknown. A partial cost is the least that was spent. */
export type Cost = { usd: string; partial: boolean } | null;

export interface RunOutcome {
  name: string;
  phase: 'Succeeded' | 'Failed';
  reason?: Reason;
  cost: Cost;
  pullRequestURL?: string;
}

export interface GateFacts {
  namespace: string;
  name: string;
  /** When it became unavailable, or available again. */
  since: string;
  /** The family of the provider's refusal, OverBudget or Suspended. */
  reason?: string;
  waiting?: number;
  resetTime?: string;
}

export interface RunNotice {
  event: 'RunSucceeded' | 'RunFailed';
  namespace: string;
  run: RunOutcome & { hasResult: boolean };
}

export interface BatchNotice {
  event: 'BatchFinished';
  namespace: string;
  batch: {
    name: string;
    succeeded: number;
    failed: number;
    /** Those that are suspended or wait for another run, if any. */
    unfinished?: number;
    cost: Cost;
    submittedInPart: boolean;
  };
  runs: RunOutcome[];
  omitted: number;
}

export interface GateNotice {
  event: 'GateUnavailable' | 'GateAvailable';
  gates: GateFacts[];
  omitted: number;
}

export type News = RunNotice | BatchNotice | GateNotice;

export interface SkippedNotice {
  event: 'Skipped';
  skipped: Partial<Record<News['event'], number>>;
}

export type Notice = News | SkippedNotice;

export const eventOf = ({ phase }: RunOutcome) => `Run${phase}` as const satisfies EventName;

/** Gives an address that a browser can open, with no login in it. */
function linkTo(text = ''): string | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const { origin, pathname } = new URL(text);
  return origin.length + pathname.length <= MAX_URL_LENGTH ? origin + pathname : undefined;
}

export function outcomeOf({ metadata, status }: Run): RunOutcome {
  const usage = usageOfRun(status);
  return {
    name: metadata.name,
    phase: status.phase === 'Succeeded' ? 'Succeeded' : 'Failed',
    reason: status.reason,
    cost: usage?.costUSD ? { usd: usage.costUSD, partial: isPartial(usage, 'Cost') } : null,
    pullRequestURL: linkTo(status.delivery?.pullRequestURL),
  };
}

export function runNotice(run: Run): RunNotice {
  const outcome = { ...outcomeOf(run), hasResult: run.status.resultName !== undefined };
  return { event: eventOf(outcome), namespace: run.metadata.namespace, run: outcome };
}

export function totalCost(runs: RunOutcome[]): Cost {
  const micros = runs.reduce((sum, { cost }) => sum + parseDollars(cost?.usd ?? '0'), 0);
  const partial = runs.some(({ cost }) => cost?.partial ?? true);
  return partial && micros === 0 ? null : { usd: formatDollars(micros), partial };
}
