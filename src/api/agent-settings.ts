// The fields that say how to run an agent. A run and a profile both have them, and mean the same by them.
import { z } from 'zod';
import { agentSchema } from './agent.js';
import { rules } from './diagnosis.js';
import { dnsLabel, duration, podTemplate, positiveDuration } from './fields.js';
import { runnerSettingsSchema } from './runner-settings.js';

/** The size of a workspace that gives none. */
export const USUAL_SIZE = { agent: '5Gi', template: '1Gi' };

export const workspaceSchema = z.object({
  size: z
    .string()
    .max(32)
    .regex(/^[0-9]+(\.[0-9]+)?([KMGTP]i|[kMGTP])?$/, 'must be a quantity such as 10Gi')
    .optional()
    .describe(
      `The storage to request. Unset means ${USUAL_SIZE.agent} with an agent, or else ${USUAL_SIZE.template}.`,
    ),
  mountPath: z
    .string()
    .max(1024)
    .regex(/^\/[^:]+$/, 'must be an absolute path')
    .default('/workspace')
    .describe('Where the agent and the init containers see the volume.'),
  storageClassName: z
    .string()
    .max(253)
    .optional()
    .describe("The claim's storage class. Unset means the cluster's default."),
  deleteOnSuccess: z
    .boolean()
    .default(false)
    .describe(
      'Delete the claim once the run has succeeded, unless it holds the only copy of some work. The last pod and its log go too, since Kubernetes keeps a claim while any pod names it.',
    ),
  keepFor: duration()
    .optional()
    .describe(
      'Delete the claim this long after the run has finished, unless it holds the only copy of some work. A failed run cannot be retried after that.',
    ),
});

const jobMetadataSchema = z.object({
  labels: z.record(z.string(), z.string()).optional().describe('Labels for each Job.'),
  annotations: z.record(z.string(), z.string()).optional().describe('Annotations for each Job.'),
});

export const agentSettingsSchema = z.object({
  agent: agentSchema
    .optional()
    .describe('An agent that agentrun installs and starts, in a pod that the controller builds.'),
  model: z
    .string()
    .max(2048)
    .regex(/^[^-\s]\S*$/, 'must be the name of a model')
    .optional()
    .describe(
      "The model to use. A template gets it as AGENTRUN_MODEL. A run's model is for its first choice only.",
    ),
  ...runnerSettingsSchema.shape,
  template: podTemplate(
    'The pod of each attempt, as in a Job. A retry starts the agent again, so its work must be safe to repeat or resume. With an agent, this is the base of the pod that the controller builds.',
  ).optional(),
  agentContainerName: dnsLabel()
    .optional()
    .describe('The container whose exit and log count. Unset means the first.'),
  gateName: z
    .string()
    .max(63)
    .regex(/^([a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$/, 'must be the name of a ProviderGate, or empty')
    .optional()
    .describe(
      'The ProviderGate in this namespace that decides when each attempt may start. Unset means the gate named default, if there is one, and an empty name means no gate. A new name stands for another credential, so it ends a wait for the old provider.',
    ),
  jobMetadata: jobMetadataSchema
    .optional()
    .describe(
      "Labels and annotations for each attempt's Job, such as the name of a Kueue queue. Those for the pod go in the template.",
    ),
  workspace: workspaceSchema
    .optional()
    .describe(
      'One volume claim, owned by the run, that every attempt mounts. It is fixed at the first attempt. An agent gets one of 5Gi if this is unset.',
    ),
  keepResult: z
    .boolean()
    .optional()
    .describe(
      "Store the finished run's answer and declared outputs in a ConfigMap that the run owns. Whoever may read ConfigMaps in the namespace can read them. Unset means false.",
    ),
  stopThrottledAfter: positiveDuration()
    .optional()
    .describe(
      'Stop a live agent whose requests have all been refused for this long, or that was told to wait for longer than this. The run then waits with no pod and tries again. The log is kept. Unset means never, or 5m with an agent.',
    ),
  stopSilentAfter: positiveDuration()
    .optional()
    .describe(
      'Stop a live agent that has printed nothing for this long. The attempt is Interrupted, or Throttled if the agent was retrying a refused request. Unset means never, or 30m with an agent.',
    ),
  stopFinishedAfter: positiveDuration()
    .optional()
    .describe(
      'Stop a pod that is still alive, and has printed nothing for this long, after its agent reported its final result. That result then decides the outcome. Unset means never, or 2m with an agent.',
    ),
  rules: rules(
    "Rules that recognise refusals which agentrun does not know, such as those of a proxy. They are tried in order, before the gate's rules and the built-in ones.",
  ),
});
export type AgentSettings = z.infer<typeof agentSettingsSchema>;

/** What a run with an agent has, unless it or its profile says otherwise. */
export const AGENT_DEFAULTS = {
  workspace: workspaceSchema.parse({ size: USUAL_SIZE.agent }),
  stopThrottledAfter: '5m',
  stopSilentAfter: '30m',
  stopFinishedAfter: '2m',
} satisfies AgentSettings;

/** The settings that are still read after an attempt's Job has been made. */
export const attemptSettingsSchema = agentSettingsSchema.pick({
  workspace: true,
  keepResult: true,
  stopThrottledAfter: true,
  stopSilentAfter: true,
  stopFinishedAfter: true,
  rules: true,
});
