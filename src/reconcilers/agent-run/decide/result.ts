// spec.keepResult, as it bears on a decision. The result is stored before the status that finishes
// the run, or ends its turn, is written. So whoever sees a finished run finds its result, and no
// clean-up comes first. It is also stored when a delivery begins, since that may outlast the agent's pod.
import type { RunStatus } from '../../../api/agent-run-status.js';
import { isFinished, type Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { isDelivering } from '../../../api/delivery-status.js';
import { sentences } from '../../../api/prose.js';
import {
  formatInstant,
  HOUR,
  MINUTE,
  parseInstant,
  SECOND,
  type Instant,
} from '../../../api/time.js';
import { clip } from '../../status.js';
import { stand, withStatus, type Decision } from './decision.js';
import type { Snapshot, Storing } from './snapshot.js';

/** How long a run waits to finish while its result cannot be stored. */
const STORING_LIMIT = HOUR;

/** A run's outputs are those of its last attempt whose agent started. */
export const resultAttempt = ({ recentAttempts }: RunStatus): Attempt | undefined =>
  recentAttempts?.findLast(
    ({ agentStartTime, outcome }) => agentStartTime ?? outcome === 'Succeeded',
  );

/** The attempt whose outputs have to be stored before `next` is written. */
export function resultDue({ run }: Snapshot, next: RunStatus): Attempt | undefined {
  const finishes = isFinished(next) && next.finishTime !== run.status.finishTime;
  const isDue = next.turn > run.status.turn ? !isFinished(run.status) : finishes;
  const beginsDelivery = isDelivering(next) && run.status.delivery?.turn !== next.turn;
  return (isDue || beginsDelivery) && run.spec.keepResult ? resultAttempt(next) : undefined;
}

const NO_RESULT = {
  resultName: undefined,
  omittedOutputs: undefined,
  resultRetryEndTime: undefined,
};

/** A result that cannot be stored holds no delivery up. It is tried again when the turn ends. */
function whileDelivering(status: RunStatus, storing: Storing | undefined): RunStatus {
  if (!storing || !('name' in storing)) return status;
  const omittedOutputs = storing.omitted || undefined;
  return { ...status, resultName: storing.name, omittedOutputs, earlierResult: undefined };
}

/** Amends a decision about `run` by how the storing of its result went. */
export function withResult(run: Run, decision: Decision, seen: Snapshot, now: Instant): Decision {
  const { storing } = seen;
  const { status } = decision;
  const amended = (result: Partial<RunStatus>, note?: string): Decision => {
    const next = { ...status, ...NO_RESULT, ...result };
    if (!note) return { ...decision, status: next };
    const message = sentences(status.message, note);
    return { ...decision, status: { ...next, message: clip(message) } };
  };
  if (isDelivering(status)) return { ...decision, status: whileDelivering(status, storing) };
  if (!storing) {
    // A revived run's old result must not pass for its new one.
    const stillFinished = isFinished(status) && status.finishTime === seen.run.status.finishTime;
    return stillFinished ? decision : amended({});
  }
  if ('name' in storing) {
    const omittedOutputs = storing.omitted || undefined;
    // A failed run's message already says why its agent did not get as far as an answer.
    const unanswered = status.phase === 'Succeeded' && storing.whyNoAnswer;
    const note = sentences(
      unanswered && `The run has no answer, because ${unanswered}.`,
      omittedOutputs !== undefined && omissionNote(run, omittedOutputs),
    );
    return amended({ resultName: storing.name, omittedOutputs }, note);
  }

  const retryEnd = parseInstant(status.resultRetryEndTime) ?? now + STORING_LIMIT;
  // A cancellation is to be prompt, and the refusal of a Job is known only to this one reconcile.
  const mayWait = !storing.lasting && !run.spec.cancel && status.reason !== 'InvalidSpec';
  return mayWait && now < retryEnd
    ? waitToStore(run, storing.fault, retryEnd, now)
    : amended({}, `The run's result was not stored. ${storing.fault}`);
}

/** Each try reads the whole log, so the tries grow further apart. */
function waitToStore(run: Run, fault: string, retryEnd: Instant, now: Instant): Decision {
  const until = formatInstant(retryEnd);
  const message = `The agent has ended, but its result cannot be stored yet. ${fault} The controller keeps trying until ${until}, and then finishes the run without a result.`;
  const waited = now - (retryEnd - STORING_LIMIT);
  const gap = Math.min(Math.max(waited / 2, 5 * SECOND), 2 * MINUTE);
  const waiting = withStatus(run, { ...NO_RESULT, resultRetryEndTime: until });
  return stand(waiting, 'Running', undefined, message, { wakeAt: Math.min(now + gap, retryEnd) });
}

/** Only a count, since an output's name is text from the pod. */
function omissionNote({ metadata }: Run, omitted: number): string {
  const some = omitted === 1 ? 'One output was' : `${omitted} outputs were`;
  return `${some} left out of the result. To see why, run \`agentrun result -n ${metadata.namespace} ${metadata.name}\`.`;
}
