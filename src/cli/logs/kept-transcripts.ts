// The transcripts in a run's workspace, for the attempts whose pods cannot give them.
import type { Run } from '../../api/agent-run.js';
import { READER_LAYOUT } from '../../api/runner/record.js';
import type { Read } from '../cluster/objects.js';
import type { Session } from '../cluster/session.js';
import { readRecord, RecordUnavailable, type RunRecord } from '../record/read-record.js';
import type { Content } from '../record/spool.js';
import { AttemptLog, type LogOptions } from './attempt-log.js';
import type { Line } from './log-cursor.js';
import { note } from './notes.js';

/** Far more than any event. The agent can write to the file, and a line is held in memory. */
const LONGEST_LINE = 1024 * 1024;

const TIME = /"time":"([-\d:.TZ]{20,30})"/;

async function* linesOf(content: Content): AsyncGenerator<Line[]> {
  let rest = '';
  let time = '';
  const lineOf = (text: string) => {
    time = TIME.exec(text)?.[1] ?? time;
    return { time, bytes: `${text}\n` };
  };
  for await (const chunk of content()) {
    const texts = (rest + chunk.toString('latin1')).split('\n');
    rest = (texts.pop() ?? '').slice(0, LONGEST_LINE);
    yield texts.map(lineOf);
  }
  if (rest !== '') yield [lineOf(rest)];
}

/** The workspace has no log of a single container. */
export const hasTranscripts = ({ status }: Run, { container }: LogOptions): boolean =>
  status.runner !== undefined && (container === undefined || container === 'agent');

export class KeptTranscripts {
  /** Why the workspace could not be read, once that has been tried. It is not tried again. */
  fault?: string;
  readonly #session: Session;
  readonly #options: LogOptions;

  constructor(session: Session, options: LogOptions) {
    this.#session = session;
    this.#options = options;
  }

  /** Reads them all through one pod. */
  async with<T>(
    run: Read<Run>,
    attempts: number[],
    use: (transcriptOf: (attempt: number) => AsyncIterable<Line[]> | undefined) => Promise<T>,
  ): Promise<T> {
    let record: RunRecord | undefined;
    try {
      if (attempts.length > 0 && !this.fault && hasTranscripts(run, this.#options)) {
        record = await readRecord(this.#session, run, attempts.map(READER_LAYOUT.transcript));
      }
    } catch (error) {
      this.#tell(error);
    }
    try {
      return await use((attempt) => {
        try {
          const content = record?.file(READER_LAYOUT.transcript(attempt));
          return content && linesOf(content);
        } catch (error) {
          this.#tell(error);
          return undefined;
        }
      });
    } finally {
      await record?.close();
    }
  }

  /** Prints an attempt that has no pod. Says whether it had a transcript. */
  async print(
    attempt: number,
    transcript?: AsyncIterable<Line[]>,
    tail?: number,
  ): Promise<boolean> {
    if (!transcript) return false;
    note(this.#session, `Attempt ${attempt}, from the workspace`);
    await new AttemptLog(this.#session, attempt, { ...this.#options, tail }).finish(transcript);
    return true;
  }

  /** Ends an attempt's log, with what its pod could not give. Says whether all of it was shown. */
  async finish(run: Read<Run>, attempt: number, log: AttemptLog): Promise<boolean> {
    const lacking = log.isCut || !log.isWhole ? [attempt] : [];
    return this.with(run, lacking, async (transcriptOf) => {
      const transcript = transcriptOf(attempt);
      await log.finish(transcript);
      if (log.isCut && !transcript) {
        note(this.#session, `Attempt ${attempt} filled its pod's log, so some of it is not shown.`);
      }
      return log.isWhole || transcript !== undefined;
    });
  }

  #tell(error: unknown): void {
    if (!(error instanceof RecordUnavailable)) throw error;
    this.#session.signal.throwIfAborted();
    this.fault = error.message;
    note(this.#session, error.message);
  }
}
