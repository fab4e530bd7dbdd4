import { createHash } from 'node:crypto';
import { z } from 'zod';
import { runSpecSchema } from './agent-run-spec.js';
import { runStatusSchema, type Episode, type RunStatus } from './agent-run-status.js';
import { hasEnded, type Attempt } from './attempt.js';
import { credentialOf } from './credential.js';
import { asksForDelivery } from './delivery-status.js';
import { metadataSchema } from './fields.js';
import { RETRY_ANNOTATION } from './names.js';
import { hasNewFollowUp, turnsWaiting } from './turns.js';

export const agentRunSchema = z.object({
  metadata: metadataSchema,
  spec: runSpecSchema,
  status: runStatusSchema,
});
export type AgentRun = z.infer<typeof agentRunSchema>;

/** These are most of a run's bytes, and matter only when a Job is made. */
const longFields = {
  template: true,
  prompt: true,
  followUps: true,
  instructions: true,
  mcpServers: true,
  env: true,
} as const;
const longFieldSchema = runSpecSchema.pick(longFields).keyof();

const anySpec = z.object({ spec: z.record(z.string(), z.unknown()) });

const isBlank = (value: unknown) =>
  value === undefined || (typeof value === 'string' && !/\S/.test(value));

/** The API server sends an object's keys in order, so equal specs give the same text. */
const hashOf = (spec: object): string =>
  createHash('sha256').update(JSON.stringify(spec)).digest().toString('hex', 0, 8);

function withSummary(raw: unknown): unknown {
  const spec = anySpec.safeParse(raw).data?.spec;
  if (!spec) return raw;
  return {
    ...(raw as object),
    credential: spec.profileName === undefined ? credentialOf(spec) : undefined,
    followUpCount: Array.isArray(spec.followUps) ? spec.followUps.length : undefined,
    specHash: hashOf({ ...spec, followUps: undefined }),
    longFields: longFieldSchema.options.filter((field) => !isBlank(spec[field])),
  };
}

/** A run less its long fields. */
export const runSchema = z.preprocess(
  withSummary,
  agentRunSchema.extend({
    spec: runSpecSchema.omit(longFields),
    /** That of the run's own agent or template. */
    credential: z.string().optional(),
    followUpCount: z.int().optional(),
    /** Of all but its follow-ups. */
    specHash: z.string().optional(),
    /** Those that the run has. */
    longFields: z.array(longFieldSchema).optional(),
  }),
);
export type Run = z.infer<typeof runSchema>;

export const isFinished = ({ phase }: RunStatus): boolean =>
  phase === 'Succeeded' || phase === 'Failed';

/** No retry revives the run. One that has lost its workspace would go on without its earlier work. */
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

/** Finished, with no retry request, edit, follow-up or delivery on its way that would start it again. */
export function isSettled(run: Run): boolean {
  const { phase, reason, observedGeneration, workspaceFreedTime } = run.status;
  if (workspaceFreedTime) return true;
  if (phase === 'Succeeded') return turnsWaiting(run) <= 0 && !asksForDelivery(run);
  if (phase !== 'Failed' || hasNewFollowUp(run)) return false;
  const edited = reason === 'InvalidSpec' && observedGeneration !== run.metadata.generation;
  return !edited && unhandledRetryRequest(run) === undefined;
}
