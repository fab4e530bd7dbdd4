// Prints the runner's events, and keeps them in the workspace. Every text is masked here.
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { EVENTS_VERSION, type EventBody, type Step } from '../api/runner/events.js';
import { formatInstant, MINUTE, type Instant } from '../api/time.js';
import type { Secrets } from './secrets.js';

/** Kubelets rotate a log at 10 MiB. This leaves room for the outputs and the last word. */
const LOG_ROOM = 6 * 1024 * 1024;
/** The container runtime puts a timestamp and a stream's name before each line. */
const LINE_OVERHEAD = 50;

const MAX_TEXT = 16 * 1024;
const MAX_TOOL_TEXT = 2 * 1024;

/** Once the log is cut, these are still printed. */
const ESSENTIAL = new Set<EventBody['type']>([
  'runner.started',
  'runner.step',
  'runner.checked',
  'runner.ended',
]);

export interface JournalOptions {
  step: Step;
  secrets: Secrets;
  print: (line: string) => void;
  now: () => Instant;
}

export class Journal {
  readonly #options: JournalOptions;
  #step: Step;
  #transcript?: string;
  #room = LOG_ROOM;
  readonly #lastPrinted = new Map<string, Instant>();
  /** The latest total, if the cut log does not have it yet. */
  #unprintedUsage?: EventBody;

  constructor(options: JournalOptions) {
    this.#options = options;
    this.#step = options.step;
  }

  /** A container that holds a credential never calls this, since the path could be a link. */
  keepIn(transcript: string): void {
    mkdirSync(dirname(transcript), { recursive: true });
    this.#transcript = transcript;
  }

  begin(step: Step, detail?: string): void {
    this.#step = step;
    this.tell({ type: 'runner.step', detail });
  }

  note(text: string): void {
    this.tell({ type: 'runner.note', text });
  }

  /** Another program's text. */
  quote(text: string): void {
    if (text.trim() !== '') this.tell({ type: 'runner.printed', text });
  }

  tell(event: EventBody): void {
    const line = this.#format(event);
    this.#keep(line);
    if (event.type === 'runner.ended' && this.#unprintedUsage) {
      this.#print(this.#format(this.#unprintedUsage));
    }
    if (this.#room > 0 || ESSENTIAL.has(event.type)) this.#print(line);
    else this.#printRarely(event);
  }

  /** A line that is no event. It is already masked, and is not kept in the transcript. */
  declare(line: string): void {
    this.#options.print(`${line}\n`);
  }

  #format({ type, ...fields }: EventBody): string {
    const { secrets, now } = this.#options;
    const limit = type === 'runner.called' || type === 'runner.returned' ? MAX_TOOL_TEXT : MAX_TEXT;
    const shown = (text: string) => {
      const masked = secrets.mask(text);
      return masked.length > limit ? `${masked.slice(0, limit)}…` : masked;
    };
    const event = { type, v: EVENTS_VERSION, time: formatInstant(now()), step: this.#step };
    return `${JSON.stringify({ ...event, ...fields }, (_, value: unknown) =>
      typeof value === 'string' ? shown(value) : value,
    )}\n`;
  }

  #keep(line: string): void {
    try {
      if (this.#transcript) appendFileSync(this.#transcript, line);
    } catch {
      // A full volume is reported when the step ends, and must not silence the log meanwhile.
    }
  }

  #print(line: string): void {
    const hadRoom = this.#room > 0;
    this.#room -= Buffer.byteLength(line) + LINE_OVERHEAD;
    this.#options.print(line);
    if (hadRoom && this.#room <= 0) this.#options.print(this.#format({ type: 'runner.cut' }));
  }

  /** The controller still has to learn that the model answers, and what the run has used. */
  #printRarely(event: EventBody): void {
    const isAnswer = ['runner.said', 'runner.called', 'runner.served'].includes(event.type);
    if (!isAnswer && event.type !== 'runner.usage') return;
    const shown: EventBody = isAnswer ? { type: 'runner.served' } : event;
    const now = this.#options.now();
    const isDue = now - (this.#lastPrinted.get(shown.type) ?? -Infinity) >= MINUTE;
    if (!isAnswer) this.#unprintedUsage = isDue ? undefined : event;
    if (!isDue) return;
    this.#lastPrinted.set(shown.type, now);
    this.#print(this.#format(shown));
  }
}
