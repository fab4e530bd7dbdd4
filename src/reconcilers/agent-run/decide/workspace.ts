// The one rule for when a finished run's workspace is freed. Status records it first, and the claim
// is deleted afterwards, so a run that was revived meanwhile keeps its files.
import { isFinished, type Run } from '../../../api/agent-run.js';
import { sentences } from '../../../api/prose.js';
import { earliest, formatInstant, parseInstant, SECOND, type Instant } from '../../../api/time.js';
import { clip } from '../../status.js';
import { ownedName } from '../../workload/manifest.js';
import { withStatus } from './decision.js';
import { toRevive } from './messages.js';

export const claimName = ({ metadata }: Run): string => ownedName(metadata, 'workspace');

/** The log is then the only copy of the outputs. */
export const lacksItsResult = ({ spec, status }: Run): boolean =>
  spec.keepResult === true && status.resultName === undefined;

const holdsOnlyCopy = (run: Run): boolean =>
  lacksItsResult(run) || run.status.omittedOutputs !== undefined;

/** When ttlSecondsAfterFinished asks for the run to be deleted. */
export function ttlEnd({ spec, status }: Run): Instant | undefined {
  const finish = parseInstant(status.finishTime);
  const ttl = spec.ttlSecondsAfterFinished;
  return finish === undefined || ttl === undefined ? undefined : finish + ttl * SECOND;
}

/** When the workspace's own settings ask for it to be freed. */
const askedTime = ({ spec, status }: Run): Instant | undefined =>
  spec.workspace?.deleteOnSuccess && status.phase === 'Succeeded'
    ? parseInstant(status.finishTime)
    : undefined;

/**
 * The workspace's own settings never delete the only copy of some work. A TTL does, since it deletes
 * the whole run. A dependant puts that off only for the result: it cannot read the volume, and may
 * be waiting for runs that need the room.
 */
export function freeingTime(run: Run): Instant | undefined {
  const { spec, status } = run;
  const hasOne = spec.workspace && status.latestAttempt && !status.workspaceFreedTime;
  if (!hasOne || !isFinished(status)) return undefined;
  return earliest(holdsOnlyCopy(run) ? undefined : askedTime(run), ttlEnd(run));
}

const keptNote = (run: Run): string =>
  `The workspace ${claimName(run)} is kept until the run is deleted or its TTL ends, since it may hold the only copy of some work.`;

/** For the message of a run that finishes now. */
export const noteOnWorkspace = (run: Run): string | undefined =>
  run.spec.workspace && holdsOnlyCopy(run) ? keptNote(run) : undefined;

export function freeWorkspaceIfDue(run: Run, now: Instant): Run {
  if (now < (freeingTime(run) ?? Infinity)) return run;
  const freed = withStatus(run, { workspaceFreedTime: formatInstant(now) });
  if (now < (ttlEnd(run) ?? Infinity)) return freed;
  // What the message promised and advised when the run finished no longer holds.
  const { message = '', phase } = run.status;
  const past = message.replace(keptNote(run), '').replace(toRevive(run), 'submit a new run.');
  const note = `The run's TTL has ended, so its workspace has been deleted${phase === 'Failed' ? ' and it cannot be retried' : ''}.`;
  return withStatus(freed, { message: clip(sentences(past.trim(), note)) });
}
