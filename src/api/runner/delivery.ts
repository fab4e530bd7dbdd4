// What the controller tells the delivery's pod, and what it learns from it. One pod is one try, which
// is safe to repeat at any point. The two may be of different releases, so a new field must be optional.
import { z } from 'zod';
import { deliverSchema } from '../delivery.js';
import { count } from '../fields.js';
import { usageSchema } from '../usage.js';

/** The prompts arrive as they do for the agent, in VARIABLES.prompt and VARIABLES.earlierPrompt. */
export const DELIVERY_VARIABLES = {
  /** A `DeliveryPlan` as JSON. */
  plan: 'AGENTRUN_DELIVERY_PLAN',
  /**
   * The prefix under which envFrom gives the whole Secret. Any of its keys may be absent, and yet a
   * Secret that is missing holds the container back, and shows in the pod's status.
   */
  secret: 'AGENTRUN_SECRET_',
} as const;

export const commitSchema = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
const pullRequestNumber = () => z.int32().min(1);

export const deliveryPlanSchema = z.object({
  /** Where the workspace is mounted, read-only. */
  workspace: z.string(),
  /** Where an empty volume is mounted. */
  scratch: z.string(),
  run: z.object({ namespace: z.string(), name: z.string(), uid: z.string() }),
  turn: z.int(),
  /** When the turn succeeded. It is the commit's date, so every try must be given the same. */
  time: z.iso.datetime({ offset: true }),
  repository: z.object({ url: z.string(), ref: z.string().optional() }),
  /** The run's own field, with the branch that the controller has chosen. */
  deliver: deliverSchema.extend({ branch: z.string() }),
  /** The latest of each that an outcome has named for this branch, even that of a try that failed. */
  delivered: z
    .object({ commit: commitSchema.optional(), pullRequest: pullRequestNumber().optional() })
    .optional(),
  /** The check that passed, and how often it had failed in this turn. */
  verify: z.object({ command: z.string(), failed: count().optional() }).optional(),
  usage: usageSchema.optional(),
});
export type DeliveryPlan = z.infer<typeof deliveryPlanSchema>;

/** The container exits with 0, with one of these, or with 143 after SIGTERM. A code never changes its meaning. */
export const DELIVERY_FAULT_CODES = {
  // These pass by themselves.
  /** The git host or its API is down, or stalls. */
  HostUnavailable: 60,
  /** The outcome has `retryTime`. */
  RateLimited: 61,

  /** The Secret has neither credentials, nor app-id with private-key. */
  SecretIncomplete: 70,
  /** No line of the Secret's credentials names the repository's host, or an App's host is not GitHub. */
  NoCredentialForHost: 71,
  /** It is wrong, has expired or was revoked. */
  CredentialRefused: 72,
  /** The Secret's private-key is not a private key in PEM form. */
  AppKeyInvalid: 73,
  AppNotInstalled: 74,
  /** The credential may not write to the repository, or to its workflows, or the repository is archived. */
  PushForbidden: 75,
  /** The credential may not read or write pull requests. */
  PullRequestForbidden: 76,
  /** It is gone, or the credential may not see it. */
  RepositoryNotFound: 77,

  /** The branch is the repository's default branch. */
  DefaultBranch: 80,
  BranchProtected: 81,
  /** A hook or a rule of the host refused the push, such as one for sizes or secrets. */
  PushRejected: 82,
  /** The branch has commits that the result does not hold. A follow-up takes them in. */
  Conflict: 83,
  /** The run began with no commits, and a first branch would be the default one. A follow-up takes in a first commit. */
  EmptyRepository: 84,
  /** The branch's name is the beginning of another's, as with agent and agent/flaky, or the reverse. */
  BranchNameTaken: 85,
  /** The forge will not open it. The branch has been pushed. */
  PullRequestRefused: 86,

  CIChanges: 90,
  /** The diff names a path such as .git, or has submodule settings that could harm whoever clones it. */
  UnsafeChanges: 91,
  /** The diff or its base is missing from the workspace, is too large, or is not a plain file. */
  RecordDamaged: 92,
  /** The base is not in the history of the ref that the run started from, as after a forced push. */
  BaseNotFound: 93,
  DiffDoesNotApply: 94,

  /** Anything else, such as a certificate that is not trusted or a full volume. The log says what. */
  DeliveryError: 99,
} as const;
export type DeliveryFaultName = keyof typeof DELIVERY_FAULT_CODES;

// The cast is safe: these are the keys of the object above.
export const DELIVERY_FAULT_NAMES = Object.keys(DELIVERY_FAULT_CODES) as [
  DeliveryFaultName,
  ...DeliveryFaultName[],
];

export const deliveryFaultOfExit = (exitCode: number | undefined): DeliveryFaultName | undefined =>
  DELIVERY_FAULT_NAMES.find((name) => DELIVERY_FAULT_CODES[name] === exitCode);

export const isPassing = (fault: DeliveryFaultName): boolean =>
  fault === 'HostUnavailable' || fault === 'RateLimited';

/**
 * The fields of `runner.delivered`, which is the last event however a try ends. With exit code 0 and
 * no commit there was nothing to deliver.
 */
export const outcomeSchema = z.object({
  /** The commit on the branch that holds the result. A try that fails after its push has it too. */
  commit: commitSchema.optional(),
  pullRequest: pullRequestNumber().optional(),
  /** The host asked not to be called before this. */
  retryTime: z.iso.datetime().optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;
