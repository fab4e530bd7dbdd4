// When a batch is at rest, and which of its runs have finished since it last was.
import { isFinished, isSettled, lastAttempt, type Run } from '../api/agent-run.js';
import { formatInstant, parseInstant } from '../api/time.js';

const isSuspended = ({ status }: Run) => status.phase === 'Suspended';
const waitsForRuns = ({ status }: Run) => status.reason === 'WaitingForRuns';

/** Whether a batch can be at rest with this run in it. */
export const mayRest = (run: Run): boolean =>
  isSettled(run) || isSuspended(run) || waitsForRuns(run);

/** A suspended run waits for a person, and so may those that depend on it. The news of the others does not. */
export const isAtRest = (unsettled: Run[]): boolean =>
  unsettled.length === 0 || (unsettled.some(isSuspended) && unsettled.every(mayRest));

export const finishOf = ({ status }: Run): string => status.finishTime ?? '';

/** When it last got work to do after having none. Kubernetes prints its own instants with no milliseconds. */
function startOf({ metadata, status }: Run): string {
  // Only an unfinished run has this condition.
  const busy = status.conditions?.find(({ type }) => type === 'Reconciling');
  const lateDelivery = lastAttempt(status)?.runner?.delivers ? undefined : status.delivery;
  const times = busy
    ? [busy.lastTransitionTime]
    : [
        metadata.creationTimestamp,
        status.revivalTime,
        status.followUpTime,
        lateDelivery?.startTime,
      ];
  return formatInstant(Math.max(...times.map((time) => parseInstant(time) ?? 0)));
}

/** The finished runs of a batch that has been busy ever since. Any other was told when it came to rest. */
export function untoldAmong(members: Run[]): Run[] {
  const finished = members.filter(({ status }) => isFinished(status));
  const unfinished = members.filter(({ status }) => !isFinished(status));
  let busySince = isAtRest(unfinished) ? undefined : unfinished.map(startOf).sort()[0];
  const untold: Run[] = [];
  for (const run of finished.sort((a, b) => finishOf(b).localeCompare(finishOf(a)))) {
    if (busySince === undefined || finishOf(run) < busySince) break;
    untold.push(run);
    if (startOf(run) < busySince) busySince = startOf(run);
  }
  return untold;
}
