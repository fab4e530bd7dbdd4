import { z } from 'zod';
import { AGENT_NAMES } from './agent.js';
import { diagnosisSchema } from './diagnosis.js';
import { count, instant } from './fields.js';
import { FAULT_NAMES } from './runner/faults.js';
import { usageSchema } from './usage.js';

export const triggerSchema = z.enum([
  'Initial',
  'Scheduled',
  'Manual',
  'Canary',
  'GateOpened',
  'ProviderBack',
  'Switched',
]);
export type Trigger = z.infer<typeof triggerSchema>;

export const OUTCOMES = ['Succeeded', 'Throttled', 'Failed', 'Interrupted', 'Stopped'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const WAIT_BASES = ['AdvertisedReset', 'Clamped', 'Backoff'] as const;

const causeSchema = z.enum([
  'OOMKilled',
  'OverLimit',
  'DeadlineExceeded',
  'InitFailed',
  'StartError',
  'Disrupted',
  'JobSuspended',
  'PodRejected',
  'PodLost',
  'JobLost',
  'JobNameTaken',
  'JobRefused',
  'LogUnreadable',
  'LogLost',
  'LogEmpty',
  'MaxTurns',
  'Error',
  'Incomplete',
  'ImageLacksShell',
  // Silent and MaxBudget, which are among these, also end attempts with no runner.
  ...FAULT_NAMES,
]);
export type Cause = z.infer<typeof causeSchema>;

/** The causes that say that the agent itself ended before its work was done. */
export const isUnfinished = (cause: Cause | undefined): boolean =>
  cause === 'MaxTurns' || cause === 'MaxBudget' || cause === 'Error' || cause === 'Incomplete';

const waitSchema = z.object({
  basis: z
    .enum(WAIT_BASES)
    .describe(
      'What set the length of the wait. AdvertisedReset is the time that the provider named. Clamped means that this was too far off to believe, so the run waits maxBackoff. Backoff means that the provider named no time, or one sooner than the backoff.',
    ),
  endTime: instant().describe('When the wait ends, jitter included.'),
});
export type Wait = z.infer<typeof waitSchema>;

const stopSchema = z.object({
  reason: z
    .enum(['Cancelled', 'Withdrawn', 'Throttled', 'Silent', 'Finished'])
    .describe(
      'Cancelled by spec.cancel, or Withdrawn before the agent started. Throttled, Silent and Finished mean that stopThrottledAfter, stopSilentAfter or stopFinishedAfter ran out.',
    ),
  time: instant().describe('When the controller decided to stop it.'),
});
export type Stop = z.infer<typeof stopSchema>;

export const checksSchema = z.object({
  failed: count().describe('How many checks have failed.'),
  passed: z.boolean().describe('Whether the last one passed.'),
});

const runnerSchema = z.object({
  agent: z.enum(AGENT_NAMES).describe('The agent that the runner started.'),
  delivers: z.boolean().optional().describe('Whether deliver was set when the attempt began.'),
  work: z
    .enum(['None', 'Declared', 'OnlyInWorkspace'])
    .optional()
    .describe(
      "Whether the agent has changed anything, and if so whether the attempt's outputs hold all of it. Absent if that is not known.",
    ),
  checks: checksSchema
    .optional()
    .describe('How verify has gone, over all the attempts of the turn.'),
});

export const attemptSchema = z.object({
  number: z.int().min(1).describe("The attempt's number. It counts from 1 and never restarts."),
  turn: z.int().min(1).default(1).describe('The turn that it belongs to.'),
  jobName: z.string().describe("The attempt's Job."),
  jobUID: z
    .string()
    .optional()
    .describe("The Job's UID. Once it is recorded, the Job is never created again."),
  generation: z
    .int()
    .optional()
    .describe(
      'The generation of the spec when the attempt began, or a later one that only added follow-ups.',
    ),
  trigger: triggerSchema.describe(
    'Why the attempt started. Initial is the first attempt of a turn, and Scheduled follows a wait. The others may come before the wait is over. Manual is a retry request, and Canary a test of whether the provider is back. GateOpened and ProviderBack mean that another run was served. Switched means that the attempt uses another provider than the one that refused.',
  ),
  startTime: instant().describe('When the controller began the attempt.'),
  agentStartTime: instant().optional().describe("When the agent's container started."),
  gateName: z.string().optional().describe('The gate that admitted it.'),
  profileName: z.string().optional().describe('The profile that it used.'),
  runner: runnerSchema
    .optional()
    .describe('Present if the attempt has an agent, and so the runner.'),
  streamStartTime: instant()
    .optional()
    .describe(
      'When the agent began to print JSON events, which under the runner is after setup. It then counts as served only when an event shows an answer from the model.',
    ),
  timesRefusedAlone: z
    .int()
    .min(1)
    .optional()
    .describe(
      'How many times in a row the run has been refused again after others behind its gate were served. That points at its own key or model, and not at the provider.',
    ),
  falseStart: z
    .boolean()
    .optional()
    .describe(
      'True if the agent seemed to be served, and was then refused before it had made real progress, which is five answers or two minutes of work.',
    ),
  silentSeconds: z
    .int()
    .optional()
    .describe(
      'How long an agent with no events printed nothing before its refusal, if it had made no progress.',
    ),
  counted: z
    .boolean()
    .optional()
    .describe("True once the attempt's usage has been added to its gate's budget."),
  proofTime: instant()
    .optional()
    .describe(
      'When the attempt was found to be served by its provider. That reopens a blocked gate, and starts other runs that wait on the same credential.',
    ),
  refusalTime: instant()
    .optional()
    .describe(
      'When the agent, while still running, was found to have had only refusals for long enough that its gate counts it as refused.',
    ),
  servedTime: instant()
    .optional()
    .describe(
      "When the agent's events first showed an answer from the model. That ends an episode.",
    ),
  progressTime: instant()
    .optional()
    .describe(
      'When the agent was seen to be still at work after its first ten minutes. That resets the backoff.',
    ),
  lastWord: z
    .enum(['Completed', 'MaxTurns', 'MaxBudget', 'Error', 'Incomplete', 'Refused'])
    .optional()
    .describe("How the agent's own events say that it ended, even if its pod lives on."),
  emptyLogSince: instant()
    .optional()
    .describe(
      "Since when the live agent's log has been empty. stopSilentAfter then counts from here.",
    ),
  throttledSince: instant()
    .optional()
    .describe(
      'Since when the live agent has printed nothing but refusals and notices of its own retries.',
    ),
  disruptionTime: instant()
    .optional()
    .describe("When the pod's deletion or eviction began. A later exit is an interruption."),
  stop: stopSchema.optional().describe('Set when the controller stops the attempt.'),
  endTime: instant().optional().describe('When it ended. The wait counts from here.'),
  exitCode: z.int().optional().describe("The agent's exit code, or the failed init container's."),
  initContainerName: z.string().optional().describe('The init container that failed.'),
  rejectionReason: z
    .string()
    .optional()
    .describe("The kubelet's reason for refusing to run the pod, such as OutOfcpu."),
  logRetryEndTime: instant()
    .optional()
    .describe('Until when a log that cannot be read is tried again.'),
  outcome: z
    .enum(OUTCOMES)
    .optional()
    .describe(
      'How it ended. Throttled means that it was refused and the run waits to try again. Interrupted means that something other than the agent cut it short. Stopped means that it was cancelled, or withdrawn before its agent started. Absent while it is live.',
    ),
  cause: causeSchema
    .optional()
    .describe('What decided the outcome, unless that was a plain exit code or a refusal.'),
  diagnosis: diagnosisSchema
    .optional()
    .describe("What the agent's log or termination message showed. It holds none of their text."),
  usage: usageSchema.optional().describe('What the agent reported using in this attempt.'),
  wait: waitSchema.optional().describe('The wait that followed the attempt.'),
});
export type Attempt = z.infer<typeof attemptSchema>;

/**
 * The agent had completed its work when something else ended its pod. No attempt may follow, unless
 * it had the runner, which never repeats a finished step.
 */
export const wasCutAfterCompleting = ({ runner, lastWord, outcome, cause }: Attempt): boolean =>
  !runner &&
  lastWord === 'Completed' &&
  (outcome === 'Stopped' || (outcome === 'Failed' && cause !== undefined));

export type EndedAttempt = Attempt & { outcome: Outcome; endTime: string };

export const hasEnded = (attempt: Attempt): attempt is EndedAttempt =>
  attempt.outcome !== undefined && attempt.endTime !== undefined;
