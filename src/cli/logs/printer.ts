// Writes one attempt's lines to standard output, in the form that was asked for.
import { z } from 'zod';
import { EVENTS_VERSION, isRunnerLine, parseEvent } from '../../api/runner/events.js';
import { OUTPUT_MARK } from '../../diagnosis/reader.js';
import type { Screen } from '../terminal/screen.js';
import type { Line } from './log-cursor.js';
import { quoted, renderEvent } from './transcript.js';

export interface Form {
  timestamps?: boolean;
  raw?: boolean;
  output?: 'json';
}

/** Whoever was reading standard output has gone, as `head` does. */
export class ReaderGone extends Error {}

const envelopeSchema = z.looseObject({ type: z.string(), v: z.literal(EVENTS_VERSION) });

export const textOf = ({ bytes }: Pick<Line, 'bytes'>): string =>
  Buffer.from(bytes, 'latin1').toString();

/** Gives nothing unless the line is one of the runner's. Its type may be newer than this release. */
export function runnerJsonIn(text: string): object | undefined {
  if (!text.startsWith('{')) return undefined;
  try {
    const json = envelopeSchema.parse(JSON.parse(text));
    return isRunnerLine(json) ? json : undefined;
  } catch {
    return undefined;
  }
}

export class Printer {
  readonly #screen: Screen;
  readonly #attempt: number;
  readonly #form: Form;
  /** The last lines so far, while no earlier ones are wanted. */
  #tail?: { size: number; lines: Buffer[] };

  constructor(screen: Screen, attempt: number, form: Form) {
    this.#screen = screen;
    this.#attempt = attempt;
    this.#form = form;
  }

  /** Of all that comes before `release`, only this many lines are printed. */
  holdTail(size: number): void {
    this.#tail = { size, lines: [] };
  }

  async release(): Promise<void> {
    const { lines = [] } = this.#tail ?? {};
    this.#tail = undefined;
    await this.#write(lines);
  }

  async print(lines: Line[], { isRunner }: { isRunner: boolean }): Promise<void> {
    const formatted = lines.flatMap((line) => this.#format(line, isRunner));
    if (!this.#tail) return this.#write(formatted);
    const { size, lines: held } = this.#tail;
    this.#tail.lines = size === 0 ? [] : [...held, ...formatted].slice(-size);
  }

  #format(line: Line, isRunner: boolean): Buffer[] {
    const { output, raw, timestamps } = this.#form;
    const { time, bytes } = line;
    if (output) {
      const json = { attempt: this.#attempt, time, line: textOf(line).slice(0, -1) };
      return [Buffer.from(`${JSON.stringify(json)}\n`)];
    }
    const stamp = timestamps ? `${time} ` : '';
    const rows = isRunner && !raw ? this.#render(line) : undefined;
    return (
      rows?.map((row) => Buffer.from(`${stamp}${row}\n`)) ?? [Buffer.from(stamp + bytes, 'latin1')]
    );
  }

  /** Gives nothing for a line that is printed as it is. */
  #render(line: Line): string[] | undefined {
    if (line.bytes.startsWith(OUTPUT_MARK)) return [];
    const text = textOf(line);
    const json = runnerJsonIn(text);
    if (!json) return this.#screen.stream.isTTY ? quoted(this.#screen, text) : undefined;
    const event = parseEvent(json);
    return event ? renderEvent(this.#screen, event) : [];
  }

  /** Waits for the reader, so that a slow one costs no memory. */
  #write(lines: Buffer[]): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#screen.stream.write(Buffer.concat(lines), (error) => {
        if (error) reject(new ReaderGone());
        else resolve();
      });
    });
  }
}
