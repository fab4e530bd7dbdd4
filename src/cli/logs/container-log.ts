// Gives each line of one container's log once, over as many reads as it takes.
import { MINUTE } from '../../api/time.js';
import { hasCode } from '../../controller/api-error.js';
import type { Session } from '../cluster/session.js';
import { LogCursor, type Line } from './log-cursor.js';

/** A stream from a node that is lost never ends, so a silent one is given up. */
const LONGEST_SILENCE = MINUTE;
class Silence extends Error {
  override message = 'The log stopped arriving before its end.';
}

type Take = (lines: Line[]) => Promise<void>;

interface Place {
  namespace: string;
  pod: string;
  container: string;
}

export class ContainerLog {
  /** Whether the last read that brought anything went on to the end of the log. */
  isWhole = false;
  readonly #session: Session;
  readonly #place: Place;
  readonly #cursor = new LogCursor();
  #tail?: number;

  constructor(session: Session, place: Place, tail: number | undefined) {
    this.#session = session;
    this.#place = place;
    this.#tail = tail;
  }

  /** With `follow`, it goes on for as long as the stream does. */
  async read(follow: boolean, take: Take): Promise<void> {
    if (follow && this.#tail === 0) {
      // The last line is read and dropped, to give later reads a place to go on from.
      await this.#readOnce({ follow: false, tail: 1 }, () => Promise.resolve());
    }
    await this.#readOnce({ follow, tail: this.#tail }, take);
  }

  /** A last line that had no newline. Without one, the next log's first line would be joined to it. */
  finish(): Line[] {
    return this.#cursor.finish().map(({ time, bytes }) => ({ time, bytes: `${bytes}\n` }));
  }

  async #readOnce({ follow, tail }: { follow: boolean; tail?: number }, take: Take): Promise<void> {
    const { client, clock, signal } = this.#session;
    const { namespace, pod, container } = this.#place;
    const { sinceTime } = this.#cursor;
    const tailLines = sinceTime === undefined ? tail : undefined;
    const query = { container, follow, sinceTime, tailLines, timestamps: true, signal };
    let cancelAlarm: (() => void) | undefined;
    try {
      const stream = await client.streamLog(namespace, pod, query);
      // If this read brings nothing, the log was empty, and all that a later one brings is new.
      if (tail) this.#tail = undefined;
      const setAlarm = () => clock.after(LONGEST_SILENCE, () => stream.destroy(new Silence()));
      cancelAlarm = setAlarm();
      for await (const lines of this.#cursor.read(stream, { tailed: tailLines !== undefined })) {
        cancelAlarm();
        this.isWhole = false;
        await take(lines);
        cancelAlarm = setAlarm();
      }
      this.isWhole = true;
    } catch (error) {
      // A live agent may have nothing to say.
      if (follow && error instanceof Silence) return;
      // A 404 means that the pod is gone. `isWhole` then tells whether any of its log was lost.
      if (!hasCode(error, 404)) throw error;
    } finally {
      cancelAlarm?.();
    }
  }
}
