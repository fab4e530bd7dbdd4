// The one rule for when a finished run's workspace is freed. Status records it first, and the claim
// is deleted afterwards, so a run that was revived meanwhile keeps its files.
import { isFinished, type Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { deliveryOfTurn, isUndelivered } from '../../../api/delivery-status.js';
import { sentences } from '../../../api/prose.js';
import {
  earliest,
  formatInstant,
  parseDuration,
  parseInstant,
  SECOND,
  type Instant,
} from '../../../api/time.js';
import { mayHaveRun } from '../../../policy/served.js';
import { clip } from '../../status.js';
import { ownedName } from '../../workload/manifest.js';
import { withStatus } from './decision.js';
import { toContinue, toRevive } from './messages.js';

export const claimName = ({ metadata }: Run): string => ownedName(metadata, 'workspace');

/** The log is then the only copy of the outputs. */
export const lacksItsResult = ({ spec, status }: Run): boolean =>
  spec.keepResult === true && status.resultName === undefined;

const hasNeverRun = ({ status: { recentAttempts = [], latestAttempt } }: Run): boolean =>
  recentAttempts.length === latestAttempt && !recentAttempts.some(mayHaveRun);

/** A first turn can start again from nothing. A later one would replace the result with a part of it. */
export const needsEarlierWork = (run: Run): boolean => run.status.turn > 1 && !hasNeverRun(run);

/** Why the workspace may hold the only copy of some work. It completes "It is kept, since …". */
function whyKept(run: Run): string | undefined {
  const { recentAttempts, omittedOutputs, resultName, runner } = run.status;
  if (hasNeverRun(run)) return undefined;
  const attempt = recentAttempts?.findLast(mayHaveRun);
  if (isUndelivered(run.status)) return 'its changes have not been delivered';
  // A diff that was too large for the result has been delivered whole.
  const isDelivered = deliveryOfTurn(run.status)?.state === 'Delivered';
  if (lacksItsResult(run) || (omittedOutputs ?? 0) > (isDelivered ? 1 : 0)) {
    return 'it may hold the only copy of some work';
  }
  // We cannot see into a template's work, so its owner's settings are taken at their word.
  return runner && whyWorkIsKept(attempt?.runner?.work, isDelivered || resultName !== undefined);
}

function whyWorkIsKept(work: NonNullable<Attempt['runner']>['work'], areOutputsSafe: boolean) {
  if (work === undefined) return 'it is not known what work it holds';
  if (work === 'OnlyInWorkspace') return 'it holds work that is not in the result';
  return areOutputsSafe
    ? undefined
    : 'keepResult is not set, so it holds the only copy of the outputs';
}

function afterFinish({ status }: Run, delay: number | undefined): Instant | undefined {
  const finish = parseInstant(status.finishTime);
  return finish === undefined || delay === undefined ? undefined : finish + delay;
}

/** When ttlSecondsAfterFinished asks for the run to be deleted. */
export function ttlEnd(run: Run): Instant | undefined {
  const ttl = run.spec.ttlSecondsAfterFinished;
  return afterFinish(run, ttl && ttl * SECOND);
}

/** When the workspace's own settings ask for it to be freed. */
function askedTime(run: Run): Instant | undefined {
  const { deleteOnSuccess, keepFor } = run.spec.workspace ?? {};
  if (deleteOnSuccess && run.status.phase === 'Succeeded') return afterFinish(run, 0);
  return afterFinish(run, keepFor === undefined ? undefined : parseDuration(keepFor));
}

const hasWorkspace = ({ spec, status }: Run) =>
  spec.workspace && status.latestAttempt && !status.workspaceFreedTime;

/**
 * The workspace's own settings never delete the only copy of some work. A TTL does, since it deletes
 * the whole run. A dependant puts that off only for the result: it cannot read the volume, and may
 * be waiting for runs that need the room.
 */
export function freeingTime(run: Run): Instant | undefined {
  if (!hasWorkspace(run) || !isFinished(run.status)) return undefined;
  return earliest(whyKept(run) ? undefined : askedTime(run), ttlEnd(run));
}

function noteOnWorkspace(run: Run): string | undefined {
  const kept = `The workspace ${claimName(run)} is kept until`;
  const why = whyKept(run);
  if (why) return `${kept} the run is deleted or its TTL ends, since ${why}.`;
  const time = askedTime(run);
  const isLater = time !== undefined && time !== afterFinish(run, 0);
  return isLater ? `${kept} ${formatInstant(time)}, as workspace.keepFor asks.` : undefined;
}

/** For a run that may have finished since `before`. */
export function withWorkspaceNote(before: Run, run: Run): Run {
  const { message, finishTime } = run.status;
  if (!finishTime || finishTime === before.status.finishTime || !hasWorkspace(run)) return run;
  return withStatus(run, { message: clip(sentences(message, noteOnWorkspace(run))) });
}

export function freeWorkspaceIfDue(run: Run, now: Instant): Run {
  if (now < (freeingTime(run) ?? Infinity)) return run;
  const freed = withStatus(run, { workspaceFreedTime: formatInstant(now) });
  const { message = '', phase } = run.status;
  const isPastTTL = now >= (ttlEnd(run) ?? Infinity);
  if (!isPastTTL && phase === 'Succeeded' && !noteOnWorkspace(run)) return freed;
  // What the message promised and advised when the run finished no longer holds.
  const past = [toRevive(run), toContinue(run)].reduce(
    (text, advice) => text.replace(advice, 'submit a new run.'),
    message.replace(noteOnWorkspace(run) ?? '', ''),
  );
  const note = `The run's ${isPastTTL ? 'TTL' : 'workspace.keepFor'} has ended, so its workspace has been deleted${phase === 'Failed' ? ' and it cannot be retried' : ''}.`;
  return withStatus(freed, { message: clip(sentences(past.trim(), note)) });
}
