// Events, logs and counts. All are read off a status write that succeeded, so none is given twice.
import { PROVIDER_GATES } from '../../api/names.js';
import type { Gate, GateStatus, Probe } from '../../api/provider-gate.js';
import { formatDuration, parseInstant } from '../../api/time.js';
import { recordEvent, type Event } from '../events.js';
import type { Scope } from './scope.js';

const faultOf = ({ conditions }: GateStatus) =>
  conditions?.find(({ type, status }) => type === 'Ready' && status === 'False')?.message;

function eventsOf(before: GateStatus, after: GateStatus): Event[] {
  const events: Event[] = [];
  const { blockedTime, reopenedTime, message = '' } = after;
  if (reopenedTime && reopenedTime !== before.reopenedTime) {
    const outage = parseInstant(reopenedTime) - parseInstant(before.blockedTime ?? reopenedTime);
    const text = `The provider serves again, after ${formatDuration(outage)}.`;
    events.push({ type: 'Normal', reason: 'Reopened', message: text });
  }
  if (blockedTime !== before.blockedTime) {
    events.push({ type: 'Warning', reason: 'Blocked', message });
  }
  if (after.used?.exhaustedTime && after.used.exhaustedTime !== before.used?.exhaustedTime) {
    events.push({ type: 'Warning', reason: 'OverBudget', message });
  }
  const fault = faultOf(after);
  if (fault && fault !== faultOf(before)) {
    events.push({ type: 'Warning', reason: 'InvalidSpec', message: fault });
  }
  return events;
}

function endedProbe({ lastProbe: was }: GateStatus, { lastProbe: is }: GateStatus) {
  return is?.result && !(was?.result && was.number === is.number) ? is : undefined;
}

/** Never rejects. */
export async function reportTransition(scope: Scope, before: Gate, after: Gate): Promise<void> {
  const { logger, gateMetrics } = scope;
  const probe: Probe | undefined = endedProbe(before.status, after.status);
  if (probe?.result) {
    gateMetrics.countProbe(after, probe.result);
    logger.info({ probe }, 'Probe ended');
  }
  const { state, family, waiting, running, message } = after.status;
  if (state !== before.status.state) {
    logger.info({ state, family, waiting, running }, message);
  }
  for (const event of eventsOf(before.status, after.status)) {
    await recordEvent(scope, PROVIDER_GATES, after, event);
  }
}
