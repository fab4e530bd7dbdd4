import { z } from 'zod';
import { attemptSettingsSchema } from './agent-settings.js';
import { attemptSchema, checksSchema, triggerSchema } from './attempt.js';
import { deliveryStatusSchema } from './delivery-status.js';
import { familySchema } from './diagnosis.js';
import {
  conditions,
  count,
  instant,
  lastHandledRetryRequest,
  observedGeneration,
} from './fields.js';
import { MAX_FOLLOW_UPS } from './follow-ups.js';
import { runnerImageSchema } from './runner-settings.js';
import { usageSchema } from './usage.js';

export const RECENT_ATTEMPTS = 10;
export const MAX_CONVERSATIONS = 10;

export const PHASES = [
  'Pending',
  'Running',
  'Blocked',
  'Suspended',
  'Succeeded',
  'Failed',
] as const;
export type Phase = (typeof PHASES)[number];

export const FAILURE_REASONS = [
  'AgentFailed',
  'AgentIncomplete',
  'CloneFailed',
  'InstallFailed',
  'SetupFailed',
  'VerifyFailed',
  'NeedsInput',
  'SecretInChanges',
  'DeliveryFailed',
  'CauseUnknown',
  'WorkspaceLost',
  'BlockedTooLong',
  'ResetBeyondBudget',
  'TooManyInterruptions',
  'TooManyAttempts',
  'ProviderBilling',
  'ProviderAuth',
  'RequestRejected',
  'DependencyFailed',
  'Expired',
  'Cancelled',
  'InvalidSpec',
] as const;
export type FailureReason = (typeof FAILURE_REASONS)[number];

/** The reasons that each phase may have. */
export const REASONS = {
  Pending: [
    'BackingOff',
    'Queued',
    'GateNotFound',
    'ProfileNotFound',
    'NoRunnerImage',
    'Starting',
    'PodStuck',
    'JobSuspended',
  ],
  Running: ['Delivering'],
  Blocked: ['ProviderThrottled', 'GateBlocked', 'WaitingForRuns'],
  Suspended: ['Restored'],
  Succeeded: [],
  Failed: FAILURE_REASONS,
} as const satisfies Record<Phase, readonly string[]>;
export type Reason<P extends Phase = Phase> = (typeof REASONS)[P][number];

export const EPISODE_TYPES = ['Provider', 'Runs'] as const;
export const EPISODE_OUTCOMES = ['Recovered', 'GaveUp', 'Cancelled'] as const;
export type EpisodeOutcome = (typeof EPISODE_OUTCOMES)[number];

const episodeSchema = z.object({
  type: z
    .enum(EPISODE_TYPES)
    .describe('What keeps the run from working: its provider, or the runs in dependsOn.'),
  startTime: instant().describe('When the episode began. This never changes.'),
  attemptCount: count()
    .default(0)
    .describe('How many attempts the provider refused during the episode.'),
  family: familySchema
    .optional()
    .describe('Why the provider last refused. Present only for the type Provider.'),
  giveUpTime: instant()
    .optional()
    .describe(
      'When the run fails if it is still blocked, which is startTime plus retry.maxBlocked. Present only for the type Provider.',
    ),
  waitingOn: z
    .array(z.string())
    .optional()
    .describe('The runs that this one still waits for. Present only for the type Runs.'),
  endTime: instant().optional().describe('When the episode ended. Absent while it lasts.'),
  outcome: z
    .enum(EPISODE_OUTCOMES)
    .optional()
    .describe(
      'How the episode ended. Recovered means that the run could work again, GaveUp that it reached a limit, and Cancelled that the wait no longer applied.',
    ),
});
export type Episode = z.infer<typeof episodeSchema>;

const spentSchema = z.object({
  attempts: count().default(0).describe('The attempts that count towards retry.maxAttempts.'),
  failures: count().default(0).describe('The failures that count towards retry.maxFailures.'),
  interruptions: count()
    .default(0)
    .describe('The interruptions that count towards retry.maxInterruptions.'),
  streak: count()
    .default(0)
    .describe('Attempts in a row that ended without progress. The backoff doubles with it.'),
});
export type Spent = z.infer<typeof spentSchema>;

export const NOTHING_SPENT: Spent = spentSchema.parse({});

const dependenciesSchema = z.object({
  met: z
    .array(z.string())
    .optional()
    .describe(
      'The runs that this one no longer waits for. They stay on the list if they are deleted. One that is revived leaves it, unless this run has started.',
    ),
  missing: z
    .record(z.string(), instant())
    .optional()
    .describe(
      'Each name in dependsOn that no run has, with the time since which it has been missing.',
    ),
});

const admissionSchema = z.object({
  attempt: z.int().min(1).describe('The number of the one attempt that it lets start.'),
  gateName: z.string().optional().describe('The gate that the attempt goes through, if any.'),
  profileName: z.string().optional().describe('The profile that the attempt uses, if any.'),
  trigger: triggerSchema.describe('Why the attempt starts.'),
  time: instant().describe('When the scheduler admitted it.'),
});
export type Admission = z.infer<typeof admissionSchema>;

const conversationSchema = z.object({
  hash: z.string().optional().describe("A hash of the agent's name for the conversation."),
  profileName: z.string().optional().describe('The profile of the attempt that last reported it.'),
  usage: usageSchema.describe('The total that the agent last reported for it.'),
});
export type Conversation = z.infer<typeof conversationSchema>;

const runnerUsageSchema = z.object({
  ledger: z.string().optional().describe("A hash of the name of the workspace's ledger."),
  total: usageSchema.optional().describe('What the runner last reported for all its attempts.'),
  other: usageSchema.optional().describe('What the run has used besides that.'),
});
export type RunnerUsage = z.infer<typeof runnerUsageSchema>;

const reasonSchema = z.enum(Object.values(REASONS).flat());

const turnSchema = z.object({
  attempts: count().describe('How many of its attempts have ended.'),
  checks: checksSchema.optional().describe('How verify has gone.'),
  usage: usageSchema.optional().describe('What its attempts reported using.'),
  failure: reasonSchema
    .optional()
    .describe('Why an earlier turn failed. Absent if it succeeded, and for the present turn.'),
});
export type Turn = z.infer<typeof turnSchema>;

const earlierResultSchema = z.object({
  name: z.string().describe('Its ConfigMap.'),
  turn: z.int().describe('The turn whose outputs it holds.'),
  omittedOutputs: count().optional().describe('How many outputs it leaves out, if any.'),
});

export const runStatusSchema = z
  .object({
    observedGeneration: observedGeneration(),
    phase: z.enum(PHASES).optional().describe('Where the run stands.'),
    reason: reasonSchema
      .optional()
      .describe(
        'Why it is Pending, Blocked or Failed. It may also be Delivering, or Restored if a restore suspended it.',
      ),
    message: z.string().optional().describe('What happened and what comes next, for people.'),
    retryNotBefore: instant()
      .optional()
      .describe(
        "When the run's own wait ends. A gate or a concurrency group may hold it for longer, and good news of the provider may start it sooner. Present only during the wait.",
      ),
    gateName: z.string().optional().describe('The gate that the run is behind.'),
    admission: admissionSchema
      .optional()
      .describe(
        "The scheduler's decision to start the latest attempt. A run with no gate and no concurrency group needs none, unless it starts early.",
      ),
    admissionError: z
      .string()
      .optional()
      .describe(
        "Why the API server refused the scheduler's last write to this run. Absent once one succeeds.",
      ),
    profileSettings: attemptSettingsSchema
      .optional()
      .describe(
        "What the latest attempt took from its profile. It holds even if the profile is edited or deleted, and the run's own fields win over it.",
      ),
    runner: runnerImageSchema
      .optional()
      .describe(
        "The image that held the runner in the latest attempt that had one. The CLI reads the run's workspace with it.",
      ),
    observedProfiles: z
      .record(z.string(), z.string())
      .optional()
      .describe(
        "The UID and generation of each of the run's profiles when the latest attempt began, or when the spec was found invalid.",
      ),
    depBlockedEpisode: episodeSchema
      .optional()
      .describe(
        'The current episode, or else the last one. An episode is an unbroken stretch of time in which the provider, or the runs in dependsOn, kept this run from working.',
      ),
    dependencies: dependenciesSchema.optional().describe('What is known of spec.dependsOn.'),
    turn: z
      .int()
      .min(1)
      .default(1)
      .describe('The present turn. The first has spec.prompt, and each later one a follow-up.'),
    turns: z
      .array(turnSchema)
      .max(MAX_FOLLOW_UPS + 1)
      .optional()
      .describe('Each turn that has begun, in order. Present from the second turn on.'),
    observedSpecHash: z
      .string()
      .optional()
      .describe('A hash of the spec without its follow-ups, which tells an edit from a follow-up.'),
    observedFollowUps: count().optional().describe('How many follow-ups the controller has seen.'),
    followUpTime: instant().optional().describe('When it last saw one added.'),
    latestAttempt: count().optional().describe('The number of the latest attempt.'),
    recentAttempts: z
      .array(attemptSchema)
      .max(RECENT_ATTEMPTS)
      .optional()
      .describe(`The last ${RECENT_ATTEMPTS} attempts, oldest first.`),
    spent: spentSchema
      .optional()
      .describe(
        'How much of the limits in spec.retry the run has used. A new turn, or reviving a failed run, sets these to zero.',
      ),
    usage: usageSchema.optional().describe('What all attempts together reported using.'),
    conversations: z
      .array(conversationSchema)
      .max(MAX_CONVERSATIONS)
      .optional()
      .describe(
        'For agents that report the total of a whole conversation, what has been counted of it already.',
      ),
    runnerUsage: runnerUsageSchema
      .optional()
      .describe('For a run that has had the runner, the two parts of usage.'),
    blockedSeconds: count()
      .optional()
      .describe(
        'How long providers have kept the run from working, in all. An episode is added when it ends.',
      ),
    delivery: deliveryStatusSchema
      .optional()
      .describe('How the latest delivery stands. Absent until a turn has succeeded.'),
    resultName: z
      .string()
      .optional()
      .describe("The ConfigMap that holds the finished run's outputs, if it keeps its result."),
    omittedOutputs: count()
      .optional()
      .describe('How many outputs the result leaves out, for being too large or damaged, if any.'),
    earlierResult: earlierResultSchema
      .optional()
      .describe("An earlier turn's result, until that of a later one replaces it."),
    resultRetryEndTime: instant()
      .optional()
      .describe(
        'Until when the controller tries to store the result, before it finishes the run without one. Present only while it cannot be stored.',
      ),
    workspaceFreedTime: instant()
      .optional()
      .describe(
        "When the controller freed the finished run's workspace, or found it deleted. Its files and its pods' logs are gone, and the run cannot be revived.",
      ),
    lastHandledRetryRequest: lastHandledRetryRequest(),
    retryRequestTime: instant()
      .optional()
      .describe('When a retry request was accepted. Present until an attempt answers it.'),
    revivalTime: instant().optional().describe('When the run was last revived after it failed.'),
    finishTime: instant().optional().describe('When the run succeeded or failed.'),
    conditions: conditions(
      'Ready is True once the run has succeeded, Reconciling while it is unfinished, and Stalled once it has failed.',
    ),
  })
  .prefault({})
  .describe('What has happened to the run. The controller writes it.');
export type RunStatus = z.infer<typeof runStatusSchema>;
