// The log of a run's delivery, which is shown after that of the attempt whose changes it delivers.
import type { Run } from '../../api/agent-run.js';
import type { Session } from '../cluster/session.js';
import { AttemptLog, type LogOptions } from './attempt-log.js';
import { note } from './notes.js';
import { listDeliverySources, type Source } from './sources.js';

/** Those that these options ask for, and that have a log. */
export async function deliveryLogs(session: Session, run: Run, options: LogOptions) {
  const isAsked = options.attempt === undefined && options.container === undefined;
  if (!isAsked || !run.status.delivery?.tries) return [];
  return (await listDeliverySources(session, run)).filter(({ started }) => started);
}

export async function printDeliveryLog(session: Session, source: Source, options: LogOptions) {
  note(session, `Delivery, pod ${source.pod}`);
  const log = new AttemptLog(session, source.attempt, options);
  await log.read(source);
  await log.finish();
}
