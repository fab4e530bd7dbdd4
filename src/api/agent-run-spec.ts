import { z } from 'zod';
import { agentSettingsSchema, USUAL_SIZE, workspaceSchema } from './agent-settings.js';
import {
  count,
  duration,
  objectName,
  positiveDuration,
  validations,
  type Validation,
} from './fields.js';
import { followUpsSchema, MAX_PROMPT_LENGTH } from './follow-ups.js';
import { runnerValidations } from './runner-settings.js';

export const MAX_DEPENDENCIES = 1000;
export const MAX_FALLBACKS = 4;
export const MAX_VARIABLES = 100;

export const retrySchema = z.object({
  initialBackoff: positiveDuration()
    .default('30s')
    .describe(
      'The shortest wait between two attempts. It doubles with each attempt in a row that makes no progress, up to maxBackoff.',
    ),
  maxBackoff: positiveDuration()
    .default('15m')
    .describe(
      'The most that the backoff grows to. It is also how long the run waits when the provider names a reset that is further off than maxAdvertisedWait.',
    ),
  maxAdvertisedWait: duration()
    .default('24h')
    .describe(
      'The longest wait that the provider may ask for after an overload or a rate limit. A reset that is further off is often wrong, so the run waits only maxBackoff. The reset of a quota is always believed.',
    ),
  jitterPercent: count()
    .max(100)
    .default(20)
    .describe(
      'Each wait is made longer by a random amount of up to this percentage, and at most 5m, so that runs do not all start together.',
    ),
  maxBlocked: positiveDuration()
    .default('192h')
    .describe(
      'How long the provider may keep the run from working, without a break, before the run fails as BlockedTooLong.',
    ),
  maxInterruptions: count()
    .default(5)
    .describe(
      'How many attempts may be cut off in the middle of their work and retried: by an eviction, the loss of a node, or a refusal after ten minutes of work. With an agent, which resumes, the only such refusal is a used-up quota.',
    ),
  maxFailures: count()
    .default(0)
    .describe(
      'How many times to retry when the agent fails for a reason other than its provider or the cluster.',
    ),
  maxAttempts: z
    .int()
    .min(1)
    .default(1000)
    .describe(
      'The most attempts that the run may make, however they end. A canary that is refused does not count.',
    ),
  recheck: z
    .object({
      advertised: positiveDuration()
        .default('15m')
        .describe(
          'The time between two tests while the runs wait for the reset of an overload or a rate limit.',
        ),
      quota: positiveDuration()
        .default('1h')
        .describe('The time between two tests while the runs wait for the reset of a quota.'),
    })
    .prefault({})
    .describe(
      'A provider may be back long before the reset that it named. So of the runs with no gate that wait on one credential, one starts early now and then to test it, and the rest start if it is served. To turn this off, set both times longer than maxBlocked.',
    ),
});
export type RetryPolicy = z.infer<typeof retrySchema>;

export const repositorySchema = z.object({
  url: z
    .string()
    .min(1)
    .max(2048)
    .describe('Where to clone from. It arrives as AGENTRUN_REPOSITORY.'),
  ref: z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe(
      'A branch, tag or commit. It arrives as AGENTRUN_REF. Unset means the default branch.',
    ),
  depth: z
    .int32()
    .min(1)
    .optional()
    .describe('With an agent, how many commits of history to fetch. Unset means all.'),
  submodules: z
    .boolean()
    .optional()
    .describe('With an agent, whether to fetch the submodules too. Unset means false.'),
});
export type Repository = z.infer<typeof repositorySchema>;

const variableSchema = z.object({
  name: z
    .string()
    .min(1)
    .max(253)
    .meta({
      description: "The variable's name.",
      ...validations({
        rule: "!self.startsWith('AGENTRUN_')",
        message: 'must not begin with AGENTRUN_, since the controller sets those variables',
      }),
    }),
  value: z.string().optional().describe('Its value, which arrives unchanged.'),
  valueFrom: z
    .looseObject({})
    .optional()
    .describe('Where its value comes from. See `kubectl explain pod.spec.containers.env`.'),
});
export type Variable = z.infer<typeof variableSchema>;

const fallbackSchema = z.object({
  profileName: objectName().describe('The AgentProfile to use. It needs a gate of its own.'),
  after: duration()
    .default('5m')
    .describe(
      "Use this fallback once the gates of all earlier choices have been blocked or over budget for this long. It is used at once if a reset, or the end of a budget's period, shows that they will be.",
    ),
});

const concurrencySchema = z.object({
  group: objectName().describe('Runs in a namespace that name the same group share its limit.'),
  limit: z
    .int32()
    .min(1)
    .describe('This run starts an attempt only while the group has fewer live attempts than this.'),
});

const unchanged = (field: string) =>
  `has(self.${field}) ? has(oldSelf.${field}) && self.${field} == oldSelf.${field} : !has(oldSelf.${field})`;

/** Earlier releases stored a template's usual size, and the manifest that lacks it must still apply. */
const sizeIn = (spec: string) =>
  `(has(${spec}.workspace.size) ? ${spec}.workspace.size : '${USUAL_SIZE.template}')`;

const SAME_WORKSPACE = `has(self.workspace) ? has(oldSelf.workspace) && ${workspaceSchema
  .keyof()
  .options.map((field) =>
    field === 'size'
      ? `${sizeIn('self')} == ${sizeIn('oldSelf')}`
      : `(${unchanged(`workspace.${field}`)})`,
  )
  .join(' && ')} : !has(oldSelf.workspace)`;

const immutable = (field: string, rule = unchanged(field)): Validation => ({
  rule,
  message: `${field} is immutable`,
  fieldPath: `.${field}`,
});

export const runSpecSchema = z
  .object({
    profileName: objectName()
      .optional()
      .describe(
        "The AgentProfile in this namespace that says how to run the agent. Give either this, or an agent or a template. A run's own field wins over its profile's.",
      ),
    // Kubernetes counts a length in characters and JavaScript in halves of some, so only the CRD checks it.
    prompt: z.string().optional().meta({
      description:
        'The task. The agent and the init containers get it unchanged as AGENTRUN_PROMPT.',
      maxLength: MAX_PROMPT_LENGTH,
    }),
    followUps: followUpsSchema,
    repository: repositorySchema.optional().describe('The git repository to work on.'),
    fallbacks: z
      .array(fallbackSchema)
      .max(MAX_FALLBACKS)
      .optional()
      .describe(
        'Other profiles to use while the first choice cannot serve, in order of preference. Each attempt takes the first choice that can.',
      ),
    ...agentSettingsSchema.shape,
    env: z
      .array(variableSchema)
      .max(MAX_VARIABLES)
      .optional()
      .meta({
        description: "Variables for the agent's container. They win over those of the template.",
        'x-kubernetes-list-type': 'map',
        'x-kubernetes-list-map-keys': ['name'],
      }),
    concurrency: concurrencySchema
      .optional()
      .describe('A limit on the live attempts of a group of runs, with or without a gate.'),
    priority: z
      .int32()
      .default(0)
      .describe(
        'Among the runs that wait to start, a higher priority goes first. Ties go to the run that was least recently tried, and then to the oldest.',
      ),
    dependsOn: z.array(objectName()).max(MAX_DEPENDENCIES).optional().meta({
      description:
        'AgentRuns in this namespace to wait for. A name that stays missing for an hour fails the run. Immutable.',
      'x-kubernetes-list-type': 'set',
    }),
    dependsOnPolicy: z
      .enum(['Succeeded', 'Finished'])
      .default('Succeeded')
      .describe(
        'What the runs in dependsOn must be. With Succeeded, a failure of one fails this run. With Finished, this run starts whatever happened.',
      ),
    mountDependencies: z
      .boolean()
      .optional()
      .describe(
        'Give the pod a directory /agentrun/dependencies/RUN for each run in dependsOn, with its outputs and a status.json.',
      ),
    suspend: z
      .boolean()
      .default(false)
      .describe(
        'While this is true, no attempt starts. An agent that is running is left to finish.',
      ),
    cancel: z
      .boolean()
      .default(false)
      .describe('Stop the live attempt, keep its log, and end the run as Failed/Cancelled.'),
    expireAfter: positiveDuration()
      .optional()
      .describe(
        'No attempt starts later than this after the run was created, revived or given a follow-up. The run then fails as Expired. An agent that is running is left to finish.',
      ),
    ttlSecondsAfterFinished: z
      .int32()
      .min(0)
      .optional()
      .describe(
        'Delete the run this long after it finishes, once no unfinished run depends on it. Its workspace does not wait for those runs. Leave it unset under GitOps, which would create and run it again.',
      ),
    retry: retrySchema
      .prefault({})
      .describe('How long to wait and when to give up. An edit recomputes a pending wait.'),
  })
  .meta({
    description: 'What to run and how to retry it. An edit applies from the next attempt.',
    ...validations(
      immutable('workspace', SAME_WORKSPACE),
      immutable('dependsOn'),
      {
        rule: 'has(self.profileName) != (has(self.agent) || has(self.template))',
        message: 'give either profileName, or an agent, a template or both',
      },
      {
        rule: "!has(self.agent) || (has(self.prompt) && self.prompt.trim() != '')",
        message: 'an agent needs a prompt',
        fieldPath: '.prompt',
      },
      {
        rule: 'has(self.agent) || has(self.profileName) || !has(self.repository) || !(has(self.repository.depth) || (has(self.repository.submodules) && self.repository.submodules))',
        message: 'depth and submodules need an agent',
        fieldPath: '.repository',
      },
      {
        rule: '!has(self.deliver) || has(self.repository)',
        message: 'deliver needs a repository',
        fieldPath: '.deliver',
      },
      ...runnerValidations('has(self.agent) || has(self.profileName)'),
    ),
  });
