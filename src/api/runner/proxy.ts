// What the proxy is told by the controller, and what it tells the runner.
import { z } from 'zod';
import { agentSchema } from '../agent.js';
import { count } from '../fields.js';

/** It listens on the loopback alone, so no other pod can spend the key. */
export const PROXY_HOST = '127.0.0.1';
export const PROXY_PORT = 48_721;

/** What the agent holds in place of a key, and of the project on Vertex. */
export const PLACEHOLDER = 'agentrun-placeholder';

export const PROXY_VARIABLES = {
  /** A `ProxyPlan` as JSON. */
  plan: 'AGENTRUN_PROXY_PLAN',
  /** The Secret's api-key, or its credentials.json for Vertex. */
  credential: 'PROVIDER_CREDENTIAL',
  /** The Secret's project-id, for Vertex. */
  project: 'PROVIDER_PROJECT',
} as const;

export const proxyPlanSchema = z.object({
  agent: agentSchema,
  budget: z
    .object({
      tokens: count(),
      /** By earlier attempts, as far as the run's status knows. */
      spent: count(),
    })
    .optional(),
});
export type ProxyPlan = z.infer<typeof proxyPlanSchema>;

/**
 * A GET here is answered with a `ProxyReport` on one line at once, and with another after each change.
 * With `?spent=N` the caller says that the run had spent N tokens before this process began. That can
 * only raise the proxy's own figure, since the agent can say it too.
 */
export const REPORT_PATH = '/agentrun/report';

export const proxyReportSchema = z.object({
  /** Another for each process. A proxy that was restarted counts from zero. */
  instance: z.string(),
  tokens: z.object({ inputTokens: count(), cachedInputTokens: count(), outputTokens: count() }),
  /** The requests that have not ended yet. */
  open: count(),
  /** The requests that the model has begun to answer. */
  served: count(),
  /** The responses that the model began to give and that did not name all their tokens. */
  uncounted: count(),
  /** The proxy has refused a request because the budget is spent. */
  overBudget: z.boolean(),
  /** The provider's latest answer, if that was a refusal. One that never came has the status 502. */
  refusal: z
    .object({
      /** Counts the refusals of this process from 1. */
      number: count(),
      time: z.iso.datetime(),
      httpStatus: z.int(),
      /** Only those that tell of limits and waits, in lower case. */
      headers: z.record(z.string(), z.string()),
      /** Its first few KiB. */
      body: z.string(),
    })
    .optional(),
});
export type ProxyReport = z.infer<typeof proxyReportSchema>;
