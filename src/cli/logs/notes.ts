// What `logs` says between the logs. It goes to standard error, so a pipe gets the agent's alone.
import type { Run } from '../../api/agent-run.js';
import type { Session } from '../cluster/session.js';
import { printable } from '../terminal/printable.js';
import type { Source } from './sources.js';

export function note({ stderr }: Session, text: string): void {
  stderr.print(stderr.paint('dim', printable(`--- ${text}`)));
}

export function announce(session: Session, source: Source, run: Run): void {
  const { attempt, pod, failedInit } = source;
  const { profileName } = run.status.recentAttempts?.find((one) => one.number === attempt) ?? {};
  const choice = run.spec.fallbacks && profileName ? ` with ${profileName}` : '';
  const standIn = failedInit ? `, whose init container "${failedInit}" failed` : '';
  note(session, `Attempt ${attempt}${choice}, pod ${pod}${standIn}`);
}
