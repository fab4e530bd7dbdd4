import { z } from 'zod';
import { runSpecSchema } from './agent-run-spec.js';
import { runStatusSchema, type Episode, type RunStatus } from './agent-run-status.js';
import { hasEnded, type Attempt } from './attempt.js';
import { credentialOf } from './credential.js';
import { metadataSchema } from './fields.js';
import { RETRY_ANNOTATION } from './names.js';

export const agentRunSchema = z.object({
  metadata: metadataSchema,
  spec: runSpecSchema,
  status: runStatusSchema,
});
export type AgentRun = z.infer<typeof agentRunSchema>;

const hasTemplate = z.object({ spec: z.object({ template: z.custom<object>(Boolean) }) });

function withCredential(raw: unknown): unknown {
  const template = hasTemplate.safeParse(raw).data?.spec.template;
  return template ? { ...(raw as object), credential: credentialOf(template) } : raw;
}

/** A run less its template and prompt, which are most of its bytes and matter only when a Job is made. */
export const runSchema = z.preprocess(
  withCredential,
  agentRunSchema.extend({
    spec: runSpecSchema.omit({ template: true, prompt: true }),
    /** All that is kept of the template. */
    credential: z.string().optional(),
  }),
);
export type Run = z.infer<typeof runSchema>;

export const isFinished = ({ phase }: RunStatus): boolean =>
  phase === 'Succeeded' || phase === 'Failed';

/** Nothing revives the run. One that has lost its workspace would go on without its earlier work. */
export const isFinal = ({ phase, workspaceFreedTime }: RunStatus): boolean =>
  phase === 'Succeeded' || workspaceFreedTime !== undefined;

export const lastAttempt = (status: RunStatus): Attempt | undefined =>
  status.recentAttempts?.at(-1);

export const attemptBefore = (status: RunStatus, number: number): Attempt | undefined =>
  status.recentAttempts?.find((attempt) => attempt.number === number - 1);

/** The attempt that has no outcome yet. Only the last one can lack it. */
export function liveAttempt(status: RunStatus): Attempt | undefined {
  const attempt = lastAttempt(status);
  return attempt && !hasEnded(attempt) ? attempt : undefined;
}

export const openEpisode = ({ depBlockedEpisode: episode }: RunStatus): Episode | undefined =>
  episode?.endTime === undefined ? episode : undefined;

/** The retry annotation's value, unless status already echoes it. */
export function unhandledRetryRequest(object: {
  metadata: { annotations?: Record<string, string> };
  status: { lastHandledRetryRequest?: string };
}): string | undefined {
  const request = object.metadata.annotations?.[RETRY_ANNOTATION];
  return request === object.status.lastHandledRetryRequest ? undefined : request;
}

/** Finished, with no retry request or edit on its way that would revive it. */
export function isSettled(run: Run): boolean {
  const { phase, reason, observedGeneration } = run.status;
  if (isFinal(run.status)) return true;
  if (phase !== 'Failed') return false;
  const edited = reason === 'InvalidSpec' && observedGeneration !== run.metadata.generation;
  return !edited && unhandledRetryRequest(run) === undefined;
}
