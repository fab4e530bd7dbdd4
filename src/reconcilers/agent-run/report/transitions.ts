// Events, logs and counts. All are read off a status write that succeeded, so none is given twice.
import type { Run } from '../../../api/agent-run.js';
import { AGENT_RUNS } from '../../../api/names.js';
import { recordEvent, type Event } from '../../events.js';
import { switchOf } from '../decide/fallback.js';
import { fellBackMessage } from '../decide/gate-messages.js';
import { waitMessage } from '../decide/messages.js';
import type { Scope } from '../scope.js';
import { transitionOf, type Transition } from '../decide/status-change.js';

function eventsOf(run: Run, transition: Transition): Event[] {
  const { begun, started, waiting, resultDelayed, finished } = transition;
  const events: Event[] = [];
  if (transition.movedOn) {
    const message = `Turn ${run.status.turn} has begun.`;
    events.push({ type: 'Normal', reason: 'TurnStarted', message });
  }
  const switched = begun && switchOf(run, begun);
  if (switched) {
    events.push({ type: 'Normal', reason: 'FellBack', message: fellBackMessage(begun, switched) });
  }
  if (started) {
    const message = `Attempt ${started.number} (${started.trigger}) runs as Job ${started.jobName}.`;
    events.push({ type: 'Normal', reason: 'AttemptStarted', message });
  }
  if (waiting?.wait) {
    const { basis, endTime } = waiting.wait;
    const message = `${waitMessage(run, waiting)} Attempt ${waiting.number + 1} waits until ${endTime}.`;
    if (basis === 'Clamped') events.push({ type: 'Warning', reason: 'ResetClamped', message });
    events.push({ type: 'Normal', reason: 'RetryScheduled', message });
  }
  if (resultDelayed) {
    events.push({ type: 'Warning', reason: 'ResultNotStored', message: run.status.message ?? '' });
  }
  if (finished) {
    const { reason, message = '' } = run.status;
    events.push({ type: reason ? 'Warning' : 'Normal', reason: reason ?? 'Succeeded', message });
  }
  return events;
}

/** Never rejects. */
export async function reportTransition(scope: Scope, before: Run, after: Run): Promise<void> {
  const { logger, runMetrics } = scope;
  const transition = transitionOf(before.status, after.status);
  runMetrics.count(before, after, transition);

  const { phase, reason, message, retryNotBefore, latestAttempt: attempt } = after.status;
  if (transition.ended) {
    const { number, outcome, cause, exitCode, diagnosis, wait } = transition.ended;
    logger.info({ attempt: number, outcome, cause, exitCode, diagnosis, wait }, 'Attempt ended');
  }
  if (phase !== before.status.phase || reason !== before.status.reason) {
    logger.info({ attempt, phase, reason, retryNotBefore }, message);
  }
  for (const event of eventsOf(after, transition)) {
    await recordEvent(scope, AGENT_RUNS, after, event);
  }
}
