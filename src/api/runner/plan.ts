// What the controller tells the containers of a runner's pod. The two may be of different releases,
// so a new field must be optional.
import { z } from 'zod';
import { agentSchema, mcpServersSchema, setupSchema, verifySchema } from '../agent.js';
import { rules } from '../diagnosis.js';
import { duration } from '../fields.js';
import { usageSchema } from '../usage.js';
import { commitSchema } from './delivery.js';

/** Linux allows one variable 128 KiB, so each long text has a variable of its own. */
export const VARIABLES = {
  /** A `Plan` as JSON, for clone, install and agent. */
  plan: 'AGENTRUN_PLAN',
  /** The prompt of this turn. */
  prompt: 'AGENTRUN_PROMPT',
  /** Followed by the number of each earlier turn: its prompt. */
  earlierPrompt: 'AGENTRUN_PROMPT_',
  instructions: 'AGENTRUN_INSTRUCTIONS',
  /** Any variable that begins so holds a value from a Secret, only so that the runner can mask it. */
  secret: 'AGENTRUN_SECRET_',
  /** For clone: lines as in git's credential store. */
  gitCredentials: 'GIT_CREDENTIALS',
  /** For the agent, with ClaudeSubscription. */
  subscriptionToken: 'CLAUDE_CODE_OAUTH_TOKEN',
} as const;

export const planSchema = z.object({
  /** Where the workspace is mounted. */
  workspace: z.string(),
  attempt: z.int(),
  turn: z.int(),
  /** It changes when a failed run is revived, which sets the count of failed checks to zero. */
  revival: z.string().optional(),
  /** Absent if the run names its agent itself. */
  profileName: z.string().optional(),
  agent: agentSchema,
  image: z.string(),
  model: z.string().optional(),
  mcpServers: mcpServersSchema.optional(),
  repository: z
    .object({
      url: z.string(),
      ref: z.string().optional(),
      depth: z.int().optional(),
      submodules: z.boolean().optional(),
    })
    .optional(),
  /**
   * For each turn after the first of a run that has tried to deliver: its branch, and the latest commit
   * that a delivery reported, if any. The turn starts from that branch as it is then.
   */
  delivered: z.object({ branch: z.string(), commit: commitSchema.optional() }).optional(),
  setup: setupSchema.optional(),
  verify: verifySchema.optional(),
  stopThrottledAfter: duration(),
  stopSilentAfter: duration(),
  stopFinishedAfter: duration(),
  rules: rules("The run's or its profile's."),
  gateRules: rules("Its gate's."),
  /** The directory with the results of the runs in dependsOn, if they are mounted. */
  dependencies: z.string().optional(),
  /** The files and directories in the agent's container that come from Secrets. */
  secretPaths: z.array(z.string()).optional(),
  /** What the run used before it had a runner, as its status says. */
  earlier: z
    .object({
      usage: usageSchema.optional(),
      conversations: z
        .array(z.object({ hash: z.string().optional(), usage: usageSchema }))
        .optional(),
    })
    .optional(),
});
export type Plan = z.infer<typeof planSchema>;
