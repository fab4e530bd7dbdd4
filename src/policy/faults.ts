// What each fault of the runner's containers means for the run, and what to tell its owner.
import type { FailureReason } from '../api/agent-run-status.js';
import type { Attempt } from '../api/attempt.js';
import type { FaultName } from '../api/runner/faults.js';

/** An image with no shell starts no program of ours, so that fault has no exit code. */
export type RunnerFault = FaultName | 'ImageLacksShell';

/** The run tries again by itself. */
interface Passing {
  outcome: 'Throttled' | 'Interrupted';
  cause: string;
}

export interface Lasting {
  outcome: 'Failed';
  cause: string;
  reason: Exclude<FailureReason, 'InvalidSpec' | 'DependencyFailed'>;
  /** Another attempt may end differently, so retry.maxFailures applies. */
  mayRetry?: boolean;
  /** The start of a sentence, which ends with the command that `next` names. */
  remedy: string;
  /** Where to read more first. */
  see?: 'logs' | 'result';
  next: 'retry' | 'continue';
}

const fails = (
  reason: Lasting['reason'],
  cause: string,
  remedy: string,
  more: Partial<Pick<Lasting, 'mayRetry' | 'see' | 'next'>> = {},
): Lasting => ({ outcome: 'Failed', reason, cause, remedy, next: 'retry', ...more });

const UNEXPLAINED = { see: 'logs', mayRetry: true } as const;
const FOR_THE_AGENT = { see: 'logs', next: 'continue' } as const;

const strayWork = (place: string) =>
  fails(
    'AgentIncomplete',
    `The agent left work ${place}, where the diff cannot hold it.`,
    'To tell it what to do with that work,',
    FOR_THE_AGENT,
  );

const unfitImage = (lack: string) =>
  fails(
    'InstallFailed',
    `The agent's image ${lack}.`,
    'Set spec.image to one that has glibc, git and a shell, such as python:3.13, then',
  );

export const FAULTS: Record<RunnerFault, Passing | Lasting> = {
  GitHostUnavailable: { outcome: 'Throttled', cause: 'The git host is down or does not answer.' },
  RegistryUnavailable: {
    outcome: 'Throttled',
    cause: 'The npm registry, from which the agent is installed, is down or does not answer.',
  },
  ProxyUnavailable: { outcome: 'Interrupted', cause: "The pod's proxy did not answer." },
  Silent: {
    outcome: 'Interrupted',
    cause:
      'The agent seemed to hang, so it was stopped: it had printed nothing for as long as spec.stopSilentAfter allows.',
  },

  RepositoryNotFound: fails(
    'CloneFailed',
    'There is no repository at spec.repository.url, or the credential may not see it.',
    'Correct the address or give the token access, then',
    { see: 'logs' },
  ),
  GitCredentialMissing: fails(
    'CloneFailed',
    'The git host asks for a credential, and the Secret git-credentials has none for it.',
    'Check spec.repository.url. If the repository is private, put a line such as https://USER:TOKEN@HOST under the key credentials of that Secret, then',
  ),
  GitCredentialRefused: fails(
    'CloneFailed',
    'The git host refused the credential.',
    'Replace the token in the Secret git-credentials, then',
  ),
  RefNotFound: fails(
    'CloneFailed',
    'The repository has no branch, tag or commit by the name in spec.repository.ref.',
    'Correct that field, then',
  ),
  NoDefaultBranch: fails(
    'CloneFailed',
    "The repository's HEAD names no branch that exists.",
    'Name a branch in spec.repository.ref, then',
  ),
  SubmoduleFailed: fails(
    'CloneFailed',
    'A submodule could not be fetched.',
    'Give the Secret git-credentials access to it or turn spec.repository.submodules off, then',
    { see: 'logs' },
  ),
  CloneError: fails(
    'CloneFailed',
    'The repository could not be cloned.',
    'Fix the cause, then',
    UNEXPLAINED,
  ),

  PackageNotFound: fails(
    'InstallFailed',
    "The npm registry does not have the agent's package in that version.",
    'Correct agent.version or add the package to your mirror, then',
    { see: 'logs' },
  ),
  RegistryRefused: fails(
    'InstallFailed',
    'The npm registry refused to give out the agent.',
    "Give npm a credential through the template's container named install, then",
    { see: 'logs' },
  ),
  InstallError: fails(
    'InstallFailed',
    'The agent could not be installed.',
    'Fix the cause, then',
    UNEXPLAINED,
  ),
  ImageLacksGlibc: unfitImage('has no glibc that can run the runner, as with Alpine'),
  ImageLacksGit: unfitImage('has no git, or one that is too old'),
  ImageLacksShell: unfitImage('could not be started, most likely because it has no shell'),

  WorkInStash: strayWork('in a stash'),
  WorkOnBranch: strayWork('on another branch'),
  WorkInWorktree: strayWork('in another worktree'),
  WorkInSubmodule: strayWork('in a submodule'),
  WorkOffBase: strayWork('on a commit that does not descend from the one that was cloned'),
  ConflictsLeft: fails(
    'AgentIncomplete',
    "The agent's work conflicts with commits that people added to its branch, and it left the conflict's markers in the files, even after it was asked to resolve them.",
    'To ask it again,',
    FOR_THE_AGENT,
  ),
  NoFinalMessage: fails(
    'AgentIncomplete',
    'The agent ended with no final message, even after it was asked to go on.',
    'To ask it again,',
    FOR_THE_AGENT,
  ),

  SetupFailed: fails(
    'SetupFailed',
    'The setup command failed or ran out of time, so the agent was not started.',
    'Correct spec.setup or spec.image, then',
    UNEXPLAINED,
  ),
  VerifyFailed: fails(
    'VerifyFailed',
    'The verify command has failed as often as verify.maxRounds allows.',
    'To give the agent that many rounds again,',
    { see: 'logs' },
  ),
  NeedsInput: fails('NeedsInput', 'The agent cannot go on without an answer.', 'To answer it,', {
    see: 'result',
    next: 'continue',
  }),
  SecretInChanges: fails(
    'SecretInChanges',
    "The agent's changes hold a value from a Secret, so they were not stored.",
    'To have the agent take it out,',
    FOR_THE_AGENT,
  ),
  MaxBudget: fails(
    'AgentFailed',
    "The run has spent what budget.tokens, or a limit in the agent's args, allows.",
    'Raise that limit, then',
  ),
  WorkspaceFull: fails(
    'AgentFailed',
    'The workspace is full. What it held is still there.',
    'Submit a new run with a larger workspace.size. Or, if your storage class can expand a claim, enlarge this one and then',
  ),
  ChangesTooLarge: fails(
    'AgentFailed',
    "The agent's changes are too large for a diff. They are still in the workspace.",
    'To have the agent remove or ignore what does not belong,',
    FOR_THE_AGENT,
  ),
  RunnerError: fails(
    'AgentFailed',
    'The runner itself failed, which may be a fault in agentrun.',
    'To try again,',
    UNEXPLAINED,
  ),
};

const isFault = (cause: string | undefined): cause is RunnerFault =>
  cause !== undefined && Object.hasOwn(FAULTS, cause);

/** A few causes also end attempts that have no runner, and this table is not for those. */
export const faultOf = ({ runner, cause }: Pick<Attempt, 'runner' | 'cause'>) =>
  runner && isFault(cause) ? FAULTS[cause] : undefined;
