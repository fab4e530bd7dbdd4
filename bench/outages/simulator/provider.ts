// What a simulated agent meets at its provider.
import type { Family } from '../../../src/api/diagnosis.js';
import { MINUTE, SECOND, type Duration, type Instant } from '../../../src/api/time.js';

export const FAILS_AFTER = 5 * SECOND;

/** The time from a pod's creation to its first request. A later attempt finds its workspace ready. */
export interface Starts {
  first: Duration;
  resumed: Duration;
}

export const USUAL_STARTS: Starts = { first: MINUTE, resumed: 20 * SECOND };

/** A probe pod has no run, and nothing to clone or install. */
export const isFirstStart = ({ run, attempt }: Pick<Call, 'run' | 'attempt'>): boolean =>
  run !== undefined && attempt === 1;

export const AGENTS = ['runner', 'events', 'chatty', 'silent'] as const;
export type Agent = (typeof AGENTS)[number];

export interface Call {
  /** The run's place in the order of creation. Absent for a probe pod. */
  run?: number;
  attempt: number;
  /** The name that the provider shares with its gate and its profile. Absent with neither. */
  provider?: string;
  now: Instant;
  /** How many agents that provider is serving. */
  working: number;
}

export interface Behaviour {
  /** How long the agent lives. */
  lasts: Duration;
  /** What it prints as it ends. Absent if it succeeds. */
  refusal?: Refusal;
  /** How long it is served before the request that is refused. Absent if that is its first. */
  refusedAfter?: Duration;
  /** It prints the refusal this long after its start, and sits there until it ends. */
  printsAfter?: Duration;
  /** It says nothing of its retries. */
  hangs?: boolean;
  /** For how long its pod is stuck, before it tries again. */
  pending?: Duration;
  /** What kind of log it writes. Absent means silent. */
  agent?: Agent;
  /** The time between two of its requests. */
  turn?: Duration;
}

export type Provider = (call: Call) => Behaviour;

export const servedFor = ({ lasts, refusal, refusedAfter = 0 }: Behaviour): Duration =>
  refusal ? refusedAfter : lasts;

/** Work costs ten cents a minute. */
export const dollarsFor = (served: Duration): number => Math.round((10 * served) / MINUTE) / 100;

export interface Refusal {
  /** What the runner makes of it. */
  family: Family;
  status: number;
  /** Claude Code's name for it, in its events. */
  error: string;
  line: (now: Instant) => string;
  /** The instant that the line claims. The baselines use it, since they read no logs. */
  reset?: (now: Instant) => Instant;
  /** A plan's usage limit, which Claude Code does not retry. */
  isQuota?: boolean;
}

const FAMILIES = { 529: 'Capacity', 429: 'RateLimit', 401: 'Auth' } as const;

const apiError = (
  status: keyof typeof FAMILIES,
  error: string,
  type: string,
  message: string,
): Refusal => ({
  family: FAMILIES[status],
  status,
  error,
  line: () => `API Error: ${status} ${JSON.stringify({ type: 'error', error: { type, message } })}`,
});

const NO_CAPACITY = { family: 'Capacity', status: 429, error: 'rate_limit' } as const;
const NO_QUOTA = { ...NO_CAPACITY, family: 'Quota', isQuota: true } as const;

export const refusals = {
  overloaded: apiError(529, 'server_error', 'overloaded_error', 'Overloaded'),
  concurrency: apiError(
    429,
    'rate_limit',
    'rate_limit_error',
    'Number of concurrent connections has exceeded your rate limit.',
  ),
  rateLimit: apiError(
    429,
    'rate_limit',
    'rate_limit_error',
    'This request would exceed the rate limit for your organization of 30,000 input tokens per minute.',
  ),
  expiredToken: apiError(
    401,
    'authentication_failed',
    'authentication_error',
    'OAuth token has expired.',
  ),
  capacityUntil: (reset: Instant): Refusal => ({
    ...NO_CAPACITY,
    reset: () => reset,
    line: (now) =>
      "API Error: Request rejected (429) · BYOS provider capacity for 'anthropic' is temporarily " +
      `unavailable; capacity may reset at ${new Date(reset).toISOString()}; ` +
      `retry in ${Math.max(Math.ceil((reset - now) / SECOND), 0)}s`,
  }),
  capacityFor: (seconds: number): Refusal => ({
    ...NO_CAPACITY,
    reset: (now) => now + seconds * SECOND,
    line: () =>
      'API Error: 429 {"error": {"message": "provider capacity is temporarily unavailable", ' +
      `"retry_after_seconds": ${seconds}}}`,
  }),
  quota: { ...NO_QUOTA, line: () => "You've hit your usage limit" } as Refusal,
  quotaUntil: (reset: Instant): Refusal => ({
    ...NO_QUOTA,
    reset: () => reset,
    line: () => `Claude AI usage limit reached|${Math.ceil(reset / SECOND)}`,
  }),
};

/** One pod whose agent started. */
export interface PodRecord extends Pick<Call, 'run' | 'attempt' | 'provider'> {
  /** Why the product started it. */
  trigger?: string;
  createdAt: Instant;
  /** When it made its first request. */
  askedAt: Instant;
  endsAt: Instant;
  /** How long the provider served it. */
  served: Duration;
  refused: boolean;
}

export const outcomeOf = (behaviour: Behaviour, start: Instant) => ({
  askedAt: start,
  endsAt: start + Math.round(behaviour.lasts),
  served: servedFor(behaviour),
  refused: behaviour.refusal !== undefined,
});
