// What a run says of its delivery. None of it is text from the pod or from the git host.
import type { Run } from '../../../api/agent-run.js';
import { addressOf } from '../../../api/delivery.js';
import { deliveryOfTurn, type Delivery, type DeliveryFault } from '../../../api/delivery-status.js';
import { sentences } from '../../../api/prose.js';
import { formatInstant } from '../../../api/time.js';
import { command, toContinue, toRevive, unsetCommand } from '../../agent-run/decide/messages.js';
import type { Clearance } from '../../agent-run/decide/snapshot.js';
import { repositoryURL } from './lane.js';

export const STOPPING = 'The delivery is being stopped, as spec.cancel asks.';
export const TOO_SLOW = 'The delivery is taking too long, so it is being stopped and tried again.';

const originOf = (run: Run) => addressOf(repositoryURL(run))?.origin ?? '';

export const underWay = ({ branch = '' }: Delivery): string =>
  `The changes are being delivered to the branch ${branch}.`;

export const stuck = (why: string): string => `The delivery cannot start. ${why}`;

export function secretMissing(run: Run, { secretName = '' }: Delivery): string {
  const credential = originOf(run).replace('://', () => '://x-access-token:$TOKEN@');
  return `The Secret "${secretName}" does not exist, so the changes cannot be delivered yet. The delivery goes on by itself once it is there. Put a token that may write to the repository in TOKEN, and run \`kubectl create secret generic -n ${run.metadata.namespace} ${secretName} --from-literal=credentials="${credential}"\`.`;
}

const rateLimited = (run: Run, until: string) =>
  `The rate limit of ${originOf(run)} has been reached. The delivery goes on by itself at ${until}.`;

export function queued(run: Run, delivery: Delivery, { why, time }: Clearance): string {
  if (why === 'SecretMissing') return secretMissing(run, delivery);
  if (why === 'RateLimited') return rateLimited(run, formatInstant(time));
  return `The delivery waits for its turn, so that ${originOf(run)} is not sent too many at once.`;
}

export function backingOff(run: Run, { fault, retryTime = '' }: Delivery): string {
  if (fault === 'RateLimited') return rateLimited(run, retryTime);
  const cause =
    fault === 'HostUnavailable'
      ? `The git host ${originOf(run)} is down, or cannot be reached.`
      : "The delivery's pod was stopped or lost before it reported its end.";
  return `${cause} Only the delivery is tried again, at ${retryTime}. To try now, ${toRevive(run)}`;
}

export const cancelled = (run: Run): string =>
  `The run was cancelled before its delivery was done. To deliver its changes after all, run ${unsetCommand('arun', run, 'cancel')}, and then ${toRevive(run)}`;

const toRepeat = (run: Run) => `To repeat only the delivery, ${toRevive(run)}`;

/** The advice comes first, since a long cause is clipped. */
export const invalid = (run: Run, why: string): string =>
  `The changes cannot be delivered with these settings, so correct them. ${toRepeat(run)} The fault is: ${why}`;

/** The cause and then what to do. Each ends in a command. */
function adviceOn(run: Run, delivery: Delivery): Record<DeliveryFault, string> {
  const { branch = '', secretName = '', failingSince = '' } = delivery;
  const [host, secret] = [originOf(run), `the Secret "${secretName}"`];
  const again = toRepeat(run);
  const log = `To see why, run ${command(run, 'logs', '--tail', '20')}.`;
  const elsewhere = `To deliver to another branch, run ${command(run, 'deliver', '--branch', 'NAME')}.`;
  const byHand = `To get the changes and apply them yourself, run ${command(run, 'result', '--output-name', 'diff')}.`;
  const neverStarted = `The delivery's pod could not start. ${again}`;
  return {
    HostUnavailable: `The git host ${host} has been down or out of reach since ${failingSince}, which is longer than retry.maxBlocked. ${again}`,
    Interrupted: `Since ${failingSince} no pod of the delivery has reached its end. Check the nodes. ${again}`,
    RateLimited: `The rate limit of ${host} was reached. ${again}`,
    SecretMissing: neverStarted,
    PodStuck: neverStarted,
    InvalidSpec: `The delivery's settings were refused, so correct them. ${again}`,
    OutOfResources: `The delivery's pod ran out of memory or disk. Give the template a container named deliver with higher limits. ${again}`,
    SecretIncomplete: `There is no credential in ${secret}. Give it the key credentials, or a GitHub App's app-id and private-key. ${again}`,
    NoCredentialForHost: `There is no credential for ${host} in ${secret}. Add a line such as ${host.replace('://', '://USER:TOKEN@')} to its key credentials. ${again}`,
    CredentialRefused: `${host} refused the credential in ${secret}, which is wrong or has expired. Replace it. ${again}`,
    AppKeyInvalid: `The private-key in ${secret} is not a key in PEM form. Replace it with the file that GitHub gave you. ${again}`,
    AppNotInstalled: `The GitHub App in ${secret} is not installed for this repository. Install it there. ${again}`,
    PushForbidden: `The credential in ${secret} may not push these changes. Give it write access to the repository, and to workflows if they are changed. ${again}`,
    PullRequestForbidden: `The credential in ${secret} may not open pull requests. Give it that right. ${again}`,
    RepositoryNotFound: `The repository is gone, or the credential in ${secret} may not see it. Give it access. ${again}`,
    DefaultBranch: `${branch} is the repository's default branch, to which nothing is ever pushed. ${elsewhere}`,
    BranchProtected: `The branch ${branch} is protected. ${elsewhere}`,
    BranchNameTaken: `git cannot have a branch ${branch} beside one that the repository has, since one name begins with the other. ${elsewhere}`,
    PushRejected: `A rule of ${host} refused the push. ${log} Change the rule, or have the agent mend its changes with a follow-up. ${again}`,
    Conflict: `The branch ${branch} has commits that the run's changes do not include, so nothing was pushed. A follow-up takes them in and delivers again: ${toContinue(run)}`,
    EmptyRepository: `The repository had no commits when the run began. Push a first one. A follow-up then takes it in and delivers again: ${toContinue(run)}`,
    PullRequestRefused: `The branch ${branch} was pushed, but ${host} would not open a pull request for it. ${log} ${again}`,
    CIChanges: `The changes touch CI's own configuration, which could run with the repository's secrets, so nothing was pushed. Read them with ${command(run, 'result', '--output-name', 'diff')}. To deliver them all the same, run ${command(run, 'deliver', '--allow-ci-changes')}.`,
    UnsafeChanges: `The changes hold a path or a submodule that could harm whoever clones them, so nothing was pushed. ${log} To have the agent take it out, ${toContinue(run)}`,
    RecordDamaged: `The workspace's record of the changes is missing, damaged or too large. ${log} A follow-up writes it again: ${toContinue(run)}`,
    BaseNotFound: `The changes were made for a commit that is neither on the branch ${branch} nor in the history that the run started from, as after a forced push, or a change of branch after people's commits. Nothing was pushed. ${byHand} If that branch was merged and deleted during the turn, a follow-up delivers them: ${toContinue(run)}`,
    DiffDoesNotApply: `The changes do not apply to the commit that they were made for. ${byHand}`,
    DeliveryError: `The delivery failed. ${log} ${again}`,
  };
}

export const failed = (run: Run, delivery: Delivery): string =>
  adviceOn(run, delivery)[delivery.fault ?? 'DeliveryError'];

/** For a turn that has succeeded. */
export function delivered({ status }: Run): string | undefined {
  const { state, branch = '', pullRequestURL } = deliveryOfTurn(status) ?? {};
  if (state === 'NoChanges') return 'There were no changes to deliver.';
  if (state !== 'Delivered') return undefined;
  return sentences(
    `The changes are on the branch ${branch}.`,
    pullRequestURL && `The pull request is at ${pullRequestURL}.`,
  );
}
