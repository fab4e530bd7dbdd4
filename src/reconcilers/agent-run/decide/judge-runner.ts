// The outcome of an attempt that had the runner. The runner repeats no finished step, so whenever
// the cluster got in the way, or the log with the outputs is lost, the answer is another attempt.
import { faultOfExit, STOPPED_EXIT } from '../../../api/runner/faults.js';
import { endedBy, outcomeOfRunner, type Judgement } from '../../../policy/verdict.js';
import { isCutShort, type Ending } from '../../workload/ending.js';
import type { LogReading } from '../../workload/log.js';
import { lossOf } from './judge.js';
import type { Live } from './snapshot.js';

const DISRUPTED: Judgement = { outcome: 'Interrupted', cause: 'Disrupted' };

/** Any other container's exit code means what its author likes. */
const PREPARERS = ['clone', 'install'];

function judgePreparation({ pod }: Live): Judgement | undefined {
  const { containerName = '', exitCode, cause } = pod?.initFailure ?? {};
  if (!PREPARERS.includes(containerName)) return undefined;
  if (cause === 'OOMKilled') return { outcome: 'Failed', cause };
  if (cause === 'StartError' && containerName === 'install') return endedBy('ImageLacksShell');
  if (exitCode === STOPPED_EXIT) return DISRUPTED;
  const fault = faultOfExit(exitCode);
  return fault && endedBy(fault);
}

/** A success is of no use without its last lines, which hold the outputs and the usage. */
function showsEnding(log: LogReading, exitCode: number | undefined): boolean {
  if (log.isCopy) return false;
  return exitCode === 0 ? log.runner?.how !== undefined : log.lastLineTime !== undefined;
}

function judgeExit(
  { attempt, pod }: Live,
  exitCode: number | undefined,
  log: LogReading | undefined,
  mayWait: boolean,
): Judgement | undefined {
  if (log && showsEnding(log, exitCode)) {
    return outcomeOfRunner(log, exitCode, attempt.gateName !== undefined);
  }
  const fault = faultOfExit(exitCode);
  if (fault) return endedBy(fault);
  const isUnreadable = lossOf(pod, log) === 'Unreadable';
  if (isUnreadable && mayWait) return undefined;
  return { outcome: 'Interrupted', cause: isUnreadable ? 'LogUnreadable' : 'LogLost' };
}

/** Gives nothing if the log could not be read, and `mayWait` allows another try. */
export function judgeRunner(
  live: Live,
  end: Ending,
  log: LogReading | undefined,
  mayWait: boolean,
): Judgement | undefined {
  if (!isCutShort(end)) return judgeExit(live, end.exitCode, log, mayWait);
  const { outcome, cause } = end;
  if (outcome)
    return (cause === 'InitFailed' ? judgePreparation(live) : undefined) ?? { outcome, cause };
  // The pod's own deadline fails an agent, unless the agent was only retrying refused requests.
  const judged = judgeExit(live, undefined, log, mayWait);
  if (!judged) return undefined;
  return { ...judged, outcome: judged.outcome === 'Throttled' ? 'Throttled' : 'Failed', cause };
}
