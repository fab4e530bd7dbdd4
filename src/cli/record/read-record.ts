// Reads files of the record that the runner keeps in a run's workspace.
import type { Run } from '../../api/agent-run.js';
import { ownCommand } from '../../api/runner/layout.js';
import { formatRequest } from '../../api/runner/record.js';
import { SECOND } from '../../api/time.js';
import { sleep } from '../../controller/clock.js';
import { CLAIMS } from '../../reconcilers/agent-run/apply/workspace.js';
import { claimName } from '../../reconcilers/agent-run/decide/workspace.js';
import { hasCode } from '../../controller/api-error.js';
import { describeFault } from '../cluster/faults.js';
import type { Read } from '../cluster/objects.js';
import type { Session } from '../cluster/session.js';
import { ByteReader } from './byte-reader.js';
import { execOutput } from './exec.js';
import { READER_CONTAINER, READER_LIFE } from './reader-job.js';
import { withReaderPod } from './reader-pod.js';
import { Spool, SpoolFault, type Content } from './spool.js';

/** In a row, on one pod, that bring nothing. */
const FRUITLESS_TRIES = 3;

/** The message is whole sentences, and says why. */
export class RecordUnavailable extends Error {}

export interface RunRecord {
  /** Gives nothing if the workspace has no such file. Throws if it has one that cannot be read. */
  file: (path: string) => Content | undefined;
  close: () => Promise<void>;
}

async function checkClaim({ client }: Session, run: Run): Promise<void> {
  const freed = run.status.workspaceFreedTime;
  if (freed) throw new Error(`It was freed at ${freed}.`);
  if (await client.get(CLAIMS, run.metadata.namespace, claimName(run))) return;
  throw new Error(`Its claim ${claimName(run)} has been deleted.`);
}

/** Returns when the spool is full, or when the pod has brought something and then stopped. */
async function fill(session: Session, namespace: string, pod: string, spool: Spool): Promise<void> {
  const atFirst = spool.progress;
  for (let fruitless = 0; spool.lacking.length > 0;) {
    const before = spool.progress;
    const command = [...ownCommand('read'), ...spool.lacking.map(formatRequest)];
    const target = { namespace, pod, container: READER_CONTAINER, timeout: READER_LIFE };
    const answer = new ByteReader(execOutput(session, { ...target, command }));
    try {
      await spool.receive(answer);
    } catch (error) {
      if (error instanceof SpoolFault || hasCode(error, 403)) throw error;
      fruitless = spool.progress > before ? 0 : fruitless + 1;
      if (fruitless === FRUITLESS_TRIES && spool.progress > atFirst) return;
      if (fruitless === FRUITLESS_TRIES) {
        throw hasCode(error, 404) ? new Error('The pod that reads it was deleted.') : error;
      }
      await sleep(session.clock, fruitless * SECOND, session.signal);
    } finally {
      await answer.close();
    }
  }
}

/** Every file that it gives has been checked to be whole. The caller closes the record. */
export async function readRecord(
  session: Session,
  run: Read<Run>,
  paths: string[],
): Promise<RunRecord> {
  const { name, namespace } = run.metadata;
  const unavailable = (why: string) =>
    new RecordUnavailable(`The workspace of "${name}" cannot be read. ${why}`);
  const spool = await Spool.open(paths);
  try {
    await checkClaim(session, run);
    // On a slow link, a large file outlasts one pod.
    while (spool.lacking.length > 0) {
      await withReaderPod(session, run, (pod) => fill(session, namespace, pod, spool));
    }
  } catch (error) {
    await spool.close();
    throw unavailable(describeFault(error, session.server));
  }
  return {
    file(path) {
      const file = spool.files.get(path);
      if (file === 'NotAFile') throw unavailable(`${path} is a link, or is not a plain file.`);
      if (file === 'Unreadable') throw unavailable(`The run's user may not open ${path}.`);
      return file === 'Missing' ? undefined : file;
    },
    close: () => spool.close(),
  };
}
