// Sentences about how attempts and runs ended: the cause, then what happens next, then a command.
// They are made of enums, numbers and instants, never of anything that a pod printed.
import { lastAttempt, type Run } from '../../../api/agent-run.js';
import {
  isUnfinished,
  wasCutAfterCompleting,
  type Attempt,
  type Cause,
} from '../../../api/attempt.js';
import type { Diagnosis, Family } from '../../../api/diagnosis.js';
import { sentences } from '../../../api/prose.js';
import { attemptsOfTurn } from '../../../api/turns.js';
import type { KubeObject } from '../../../controller/resource.js';
import type { SpentReason } from '../../../policy/budget.js';
import { faultOf, FAULTS, type Lasting } from '../../../policy/faults.js';
import type { Snapshot } from './snapshot.js';

const REFUSALS: Record<Family, string> = {
  RateLimit: 'The provider is limiting the rate of your requests',
  Capacity: 'The provider is overloaded or down',
  Quota: 'Your quota with the provider is used up',
  Billing: 'Your account with the provider is out of credit',
  Auth: 'The provider refused the credential',
  Rejected: 'The provider rejected the request',
  None: 'The provider reported no error',
};

export function describeDiagnosis(diagnosis: Diagnosis): string {
  const { family, origin, httpStatus, advertisedResetTime } = diagnosis;
  const refusal =
    origin === 'OtherService'
      ? 'A service other than the model provider refused the agent for now'
      : REFUSALS[family];
  return sentences(
    `${refusal}${httpStatus ? ` (HTTP ${httpStatus})` : ''}.`,
    advertisedResetTime && `It said to try again at ${advertisedResetTime}.`,
  );
}

const exited = ({ exitCode }: Attempt) => `The agent exited with code ${exitCode ?? 'unknown'}`;

/** The runner's faults have their sentences in `FAULTS`. */
const CAUSES: Partial<Record<Cause, (attempt: Attempt) => string>> = {
  OOMKilled: ({ initContainerName: name }) =>
    `The container ${name ? `"${name}" ` : ''}was killed for using too much memory (OOMKilled).`,
  OverLimit: () => 'The pod was evicted for passing its own storage limit.',
  DeadlineExceeded: () => 'The pod ran past its activeDeadlineSeconds.',
  InitFailed: ({ initContainerName = '', exitCode = 0 }) =>
    `The init container "${initContainerName}" exited with code ${exitCode}.`,
  StartError: () => "The agent's command could not be started.",
  Disrupted: () => 'The pod was deleted or evicted, or its node failed.',
  JobSuspended: () => 'Someone else, such as Kueue, suspended the Job, which stopped its pod.',
  PodRejected: ({ rejectionReason = '' }) =>
    `The node refused to run the pod (${rejectionReason}), so the agent never started.`,
  PodLost: () =>
    'The pod disappeared before the controller saw how it ended, as happens when its node is removed.',
  JobLost: () => 'The Job was deleted before the controller saw how it ended.',
  JobNameTaken: ({ jobName }) => `A Job that is not this run's has the name ${jobName}.`,
  JobRefused: () => 'Kubernetes refused to create the Job.',
  LogUnreadable: (attempt) => `${exited(attempt)}, and its log could not be read.`,
  LogLost: (attempt) =>
    `${exited(attempt)}, and the part of its log that tells how it ended was lost, as to a log rotation or with its node.`,
  LogEmpty: (attempt) => `${exited(attempt)}, and its log was empty.`,
  Silent: () => FAULTS.Silent.cause,
  MaxTurns: () => 'The agent reached its limit of turns.',
  MaxBudget: () => 'The agent reached its own limit on cost.',
  Error: () => 'The agent reported that it ended with an error.',
  Incomplete: () => 'The agent exited in the middle of its work, without reporting a final result.',
};

/** Why an attempt ended as it did. */
export function describeEnd(attempt: Attempt): string {
  const { diagnosis, cause, outcome, lastWord, exitCode, number } = attempt;
  const fault = faultOf(attempt);
  if (fault) return fault.cause;
  const why = cause && CAUSES[cause]?.(attempt);
  if (diagnosis && diagnosis.family !== 'None') return describeDiagnosis(diagnosis);
  if (outcome === 'Failed' && lastWord === 'Completed' && !attempt.runner) {
    return why
      ? `The agent had finished its work, but its pod had not ended. ${why}`
      : `The agent finished, but something after it failed: its container exited with code ${exitCode ?? 'unknown'}.`;
  }
  if (why) return why;
  return outcome === 'Stopped' ? `Attempt ${number} was stopped.` : `${exited(attempt)}.`;
}

export const successMessage = (attempt: Attempt): string =>
  sentences(
    attempt.turn > 1
      ? `Turn ${attempt.turn} succeeded, in attempt ${attempt.number}.`
      : `Attempt ${attempt.number} succeeded.`,
    attempt.cause && describeEnd(attempt),
    attempt.stop?.reason === 'Finished' &&
      'Its pod did not exit after the agent had finished, so it was stopped as stopFinishedAfter asks.',
  );

export const waitMessage = ({ spec: { retry } }: Run, attempt: Attempt): string =>
  sentences(
    describeEnd(attempt),
    attempt.wait?.basis === 'Clamped' &&
      `That is further off than spec.retry.maxAdvertisedWait (${retry.maxAdvertisedWait}), and providers are often back sooner, so the run does not wait that long.`,
  );

/** A command that sets one of the switches in a run's or a gate's spec to false. */
export const unsetCommand = (
  kind: 'arun' | 'pgate',
  { metadata }: KubeObject,
  field: string,
): string =>
  `\`kubectl patch -n ${metadata.namespace} ${kind}/${metadata.name} --type=merge -p '{"spec":{"${field}":false}}'\``;

/** The end of a sentence that says how to start a failed run again. */
export const toRevive = ({ metadata }: Run): string =>
  `run \`agentrun retry -n ${metadata.namespace} ${metadata.name}\`.`;

export const command = ({ metadata }: Run, name: string, ...more: string[]) =>
  `\`${['agentrun', name, '-n', metadata.namespace, metadata.name, ...more].join(' ')}\``;

export const toContinue = (run: Run): string =>
  `run ${command(run, 'continue', '"YOUR MESSAGE"')}.`;

function logsCommand(run: Run): string {
  const { metadata, status } = run;
  const { jobName = '', initContainerName, runner, cause } = lastAttempt(status) ?? {};
  if (runner && cause !== 'InitFailed') return command(run, 'logs');
  const container = initContainerName && `-c ${initContainerName}`;
  return `\`${sentences(`kubectl logs -n ${metadata.namespace} job/${jobName}`, container)}\``;
}

/** These causes leave no pod, and so no log to look at. */
const LOGLESS: (Cause | undefined)[] = ['Disrupted', 'JobSuspended', 'PodLost', 'JobLost'];

/** What to do about a failed attempt. Each ends where the command to retry the run follows. */
function adviceOnFailure(run: Run, attempt: Attempt): string {
  const { cause, diagnosis } = attempt;
  const logs = logsCommand(run);
  if (wasCutAfterCompleting(attempt)) {
    const hangs = cause === 'DeadlineExceeded' || cause === 'Silent';
    return sentences(
      'It is not started again, since that would repeat finished work.',
      hangs && 'If this agent never exits by itself, set spec.stopFinishedAfter.',
      LOGLESS.includes(cause)
        ? 'Check that its work was delivered.'
        : `Check its work with ${logs}.`,
      'To do the work again,',
    );
  }
  if (diagnosis?.looksLikeLimit) {
    return `Its log ends with what looks like a limit, but does not show whose. See ${logs}. If the run should wait for that limit, add a rule that matches the message to spec.rules. Then`;
  }
  const { namespace } = run.metadata;
  const advices: Partial<Record<Cause, string>> = {
    MaxTurns: "Raise the agent's limit (--max-turns for Claude Code) or narrow the task, then",
    MaxBudget:
      "Raise the agent's limit (--max-budget-usd for Claude Code) or narrow the task, then",
    OOMKilled: "Raise the container's memory limit, then",
    OverLimit: "Raise the pod's ephemeral-storage limit or the volume's sizeLimit, then",
    DeadlineExceeded: `See how far it got with ${logs}. Raise the deadline if it needs more time, then`,
    StartError: `See why with \`kubectl describe pod -n ${namespace} -l job-name=${attempt.jobName}\` and fix the command, then`,
  };
  if (attempt.lastWord === 'Completed' && !cause && !attempt.runner) {
    return `Read its log with ${logs} to see which later command failed. A retry runs the agent again too. If you want that,`;
  }
  const retries = isUnfinished(cause)
    ? ''
    : ` To have such failures retried automatically, raise spec.retry.maxFailures (now ${run.spec.retry.maxFailures}).`;
  return (
    (cause && advices[cause]) ??
    `The run does not try again by itself.${retries} Read its log with ${logs} and fix the cause, then`
  );
}

function podSource({ status }: Run): string {
  const { profileName, runner } = lastAttempt(status) ?? {};
  return profileName
    ? `the profile "${profileName}"`
    : `the run's ${runner ? 'agent' : 'template'}`;
}

function advice(run: Run, reason: SpentReason): string {
  const { spec, status } = run;
  const { retry, expireAfter } = spec;
  const { startTime, giveUpTime } = status.depBlockedEpisode ?? {};
  const attempt = lastAttempt(status);
  const onFailure = attempt ? adviceOnFailure(run, attempt) : '';
  const advices: Partial<Record<SpentReason, string>> = {
    CauseUnknown:
      'Only the log could tell whether the agent finished, failed or was refused by its provider. Check whether it left any work behind, such as a branch. To run it again,',
    BlockedTooLong: `The run gave up, because it had been blocked since ${startTime ?? ''}, which is longer than spec.retry.maxBlocked (${retry.maxBlocked}). Once the provider is back,`,
    ResetBeyondBudget: `The run gave up, because spec.retry.maxBlocked (${retry.maxBlocked}) lets it wait only until ${giveUpTime ?? ''}. Raise that limit or wait until the provider is back, then`,
    TooManyInterruptions: `More attempts were interrupted than spec.retry.maxInterruptions (${retry.maxInterruptions}) allows. To start again with that count at zero,`,
    TooManyAttempts: `The run has made as many attempts as spec.retry.maxAttempts (${retry.maxAttempts}) allows. To start again with that count at zero,`,
    ProviderBilling: 'Waiting will not help. Top up the account, then',
    ProviderAuth: `Waiting will not help. Replace the key in the Secret that ${podSource(run)} names, then`,
    RequestRejected: `The same request would be rejected again. See why with ${logsCommand(run)} and change the prompt or the model, then`,
    Expired: `The run has expired: spec.expireAfter gave it ${expireAfter ?? ''} in which to start its attempts. To give it that long again,`,
    Cancelled: `The run was cancelled. To start it again, undo that with ${unsetCommand('arun', run, 'cancel')}, then`,
  };
  return advices[reason] ?? onFailure;
}

function faultMessage(run: Run, { cause, see, remedy, next }: Lasting): string {
  return sentences(
    cause,
    see && `Read its ${see === 'logs' ? 'log' : 'question'} with ${command(run, see)}.`,
    remedy,
    next === 'retry' ? toRevive(run) : toContinue(run),
  );
}

export function failureMessage(run: Run, reason: SpentReason): string {
  const attempt = attemptsOfTurn(run.status).at(-1);
  const fault = attempt && faultOf(attempt);
  if (fault?.outcome === 'Failed' && fault.reason === reason) return faultMessage(run, fault);
  const family = run.status.depBlockedEpisode?.family;
  // A run that its gate held may have no refusal of its own to show.
  const held = reason === 'BlockedTooLong' && attempt?.outcome !== 'Throttled';
  const cause = held ? family && describeDiagnosis({ family }) : attempt && describeEnd(attempt);
  const stuck = run.status.reason === 'PodStuck' && attempt?.outcome === 'Stopped';
  return sentences(stuck ? run.status.message : cause, advice(run, reason), toRevive(run));
}

/** The advice comes first, since a long cause is clipped. */
export const invalidSpecMessage = (fault: string, { cycle }: Snapshot): string =>
  cycle
    ? `Delete one of these runs and create it without the dependency. ${fault}`
    : `The run or its profile is invalid. The run starts by itself once you correct this: ${fault}`;
