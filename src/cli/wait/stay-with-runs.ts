// `--wait` and `--follow`, for the commands that start work.
import type { Run } from '../../api/agent-run.js';
import type { Duration } from '../../api/time.js';
import { describeFault } from '../cluster/faults.js';
import { watchRun } from '../cluster/run-watch.js';
import { suggestion, type Session } from '../cluster/session.js';
import { Follower } from '../logs/follower.js';
import { ReaderGone } from '../logs/printer.js';
import { waitForRuns } from './wait-for-runs.js';

export interface StayOptions {
  /** Show the transcript. There must be one run. */
  follow?: boolean;
  /** The transcript leaves out the attempts before this one. */
  firstAttempt?: number;
  timeout?: Duration;
  /** The words that choose the runs in a command, if those are not their names. */
  selection?: string[];
}

/** A transcript that cannot be shown does not change how the run ends. */
async function showTranscript(session: Session, name: string, firstAttempt?: number) {
  try {
    const options = { follow: true, omitsEnding: true, firstAttempt };
    await new Follower(session, await watchRun(session, name), options).run();
  } catch (error) {
    if (error instanceof ReaderGone || session.signal.aborted) return;
    const why = describeFault(error, session.server);
    session.stderr.print(`warning: The transcript cannot be shown. ${why} Still waiting.`);
  }
}

/** Prints to the session's standard output, and returns the exit code that `wait` would. */
export async function stayWithRuns(
  session: Session,
  runs: Run[],
  { follow, firstAttempt, timeout, selection }: StayOptions,
): Promise<number> {
  const names = runs.map(({ metadata }) => metadata.name);
  const { name = '', namespace = '' } = runs[0]?.metadata ?? {};
  const leave = () => {
    const cancel = suggestion(session, namespace, 'cancel', ...(selection ?? names));
    const fate = runs.length > 1 ? 'The runs go on. To stop them' : 'The run goes on. To stop it';
    session.stderr.print('', `${fate}, run ${cancel}.`);
    // A shell stops a script only if the command died of the signal.
    process.kill(process.pid, 'SIGINT');
  };
  process.once('SIGINT', leave);
  try {
    const transcript = follow ? showTranscript(session, name, firstAttempt) : undefined;
    return await waitForRuns(session, names, { timeout, quiet: follow }, transcript);
  } finally {
    process.off('SIGINT', leave);
  }
}
