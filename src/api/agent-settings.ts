// The fields that say how to run an agent. A run and a profile both have them, and mean the same by them.
import { z } from 'zod';
import { rules } from './diagnosis.js';
import { dnsLabel, podTemplate, positiveDuration } from './fields.js';

const workspaceSchema = z.object({
  size: z
    .string()
    .max(32)
    .regex(/^[0-9]+(\.[0-9]+)?([KMGTP]i|[kMGTP])?$/, 'must be a quantity such as 10Gi')
    .default('1Gi')
    .describe('The storage to request.'),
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
      'Delete the claim once the run has succeeded, unless its result or one of its outputs could not be stored. The last pod and its log go too, since Kubernetes keeps a claim while any pod names it.',
    ),
});

const jobMetadataSchema = z.object({
  labels: z.record(z.string(), z.string()).optional().describe('Labels for each Job.'),
  annotations: z.record(z.string(), z.string()).optional().describe('Annotations for each Job.'),
});

export const agentSettingsSchema = z.object({
  template: podTemplate(
    'The pod of each attempt, as in a Job. A retry starts the agent again, so its work must be safe to repeat or resume.',
  ),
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
      'One volume claim, owned by the run, that every attempt mounts. It is fixed at the first attempt.',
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
      'Stop a live agent whose requests have all been refused for this long, or that was told to wait for longer than this. The run then waits with no pod and tries again. The log is kept.',
    ),
  stopSilentAfter: positiveDuration()
    .optional()
    .describe(
      'Stop a live agent that has printed nothing for this long. The attempt is Interrupted, or Throttled if the agent was retrying a refused request.',
    ),
  stopFinishedAfter: positiveDuration()
    .optional()
    .describe(
      'Stop a pod that is still alive, and has printed nothing for this long, after its agent reported its final result. That result then decides the outcome.',
    ),
  rules: rules(
    "Rules that recognise refusals which agentrun does not know, such as those of a proxy. They are tried in order, before the gate's rules and the built-in ones.",
  ),
});
export type AgentSettings = z.infer<typeof agentSettingsSchema>;

/** The settings that are still read after an attempt's Job has been made. */
export const attemptSettingsSchema = agentSettingsSchema.pick({
  workspace: true,
  keepResult: true,
  stopThrottledAfter: true,
  stopSilentAfter: true,
  stopFinishedAfter: true,
  rules: true,
});
