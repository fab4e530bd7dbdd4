// Reads one process of an agent as the controller would read its log, with what the proxy adds.
import type { RunnerRefusal } from '../../api/runner/events.js';
import type { ProxyReport } from '../../api/runner/proxy.js';
import { formatInstant, type Instant } from '../../api/time.js';
import {
  compileValidRules,
  LogReader,
  RowSplitter,
  type CompiledRule,
  type Reading,
} from '../../diagnosis/index.js';
import type { Pod } from '../program.js';
import { Narrator } from './narrator.js';

const MAX_ORIGINAL = 16 * 1024;

export interface Heard {
  reading: Reading;
  /** Present if the agent's requests are being refused, or it ended for that. */
  refusal?: RunnerRefusal;
  answer?: string;
  /** The words of the last error that it reported. */
  error?: string;
  exitCode?: number;
}

export class Listener {
  readonly narrator: Narrator;
  /** When the agent last printed, or a request of its began or ended. */
  lastSign: Instant = Date.now();

  readonly #pod: Pod;
  readonly #rules: CompiledRule[];
  readonly #reader: LogReader;
  readonly #rows = { stdout: this.#splitter(), stderr: this.#splitter() };
  #wasEvent = false;
  #isServed = false;
  #lastRefusal: string;
  #report?: ProxyReport;
  /** The proxy's latest refusal, until the reader is given it. */
  #unread: ProxyReport['refusal'];
  #error?: string;
  #found: { answer?: string; quote?: string; original?: string } = {};

  constructor(pod: Pod, before: ProxyReport | undefined, onServed: () => void) {
    this.#pod = pod;
    this.#lastRefusal = nameOfRefusal(before);
    this.#rules = [pod.plan.rules, pod.plan.gateRules].flatMap((one) =>
      compileValidRules(one ?? []),
    );
    this.narrator = new Narrator(pod.journal);
    this.#reader = new LogReader({
      onEvents: (happening) => {
        this.#wasEvent = true;
        if (!this.#isServed && happening.events.some(({ kind }) => kind === 'Served')) {
          this.#isServed = true;
          onServed();
        }
        for (const event of happening.events) {
          if (event.kind !== 'Usage') this.#error = 'message' in event ? event.message : undefined;
        }
        this.narrator.tell(happening, this.#report);
        // Codex leaves a command such as a server running, and goes on asking the model.
        if (happening.events.some(({ kind }) => kind === 'Retrying' || kind === 'Refused')) {
          this.#readRefusal();
        }
      },
      onAnswer: (answer) => {
        this.#found.answer = 'text' in answer ? answer.text : 'The answer was too long to keep.';
      },
      onQuote: (quote, original) => {
        Object.assign(this.#found, { quote, original });
      },
    });
  }

  readonly write = (text: string, stream: 'stdout' | 'stderr'): void => {
    this.lastSign = Date.now();
    this.#rows[stream].write(text);
  };

  /** A refusal while a tool works is of some request on the side, unless the agent tells of one too. */
  readonly overhear = (report: ProxyReport): void => {
    this.lastSign = Date.now();
    this.#report = report;
    if (!report.refusal) this.#unread = undefined;
    if (!report.refusal || nameOfRefusal(report) === this.#lastRefusal) return;
    this.#lastRefusal = nameOfRefusal(report);
    this.#unread = report.refusal;
    if (!this.narrator.isInTool) this.#readRefusal();
  };

  /** Call it when the process has ended. */
  end(): void {
    this.#rows.stdout.end();
    this.#rows.stderr.end();
    this.narrator.flush();
  }

  /** With no exit code, the agent still runs or was stopped. */
  heard(exitCode?: number): Heard {
    this.#found = {};
    const circumstances = { at: Date.now(), timeZone: this.#pod.env.TZ, rules: this.#rules };
    const reading = this.#reader.finish({ ...circumstances, exitCode });
    const { answer, quote = '', original } = this.#found;
    const { family, origin, httpStatus, advertisedResetTime, resetPrecision } = reading.diagnosis;
    if (family === 'None') return { reading, answer, error: this.#error, exitCode };
    const refusal: RunnerRefusal = {
      message: quote,
      original: original && original.length < MAX_ORIGINAL ? JSON.parse(original) : undefined,
      family,
      isOtherService: origin === 'OtherService' || undefined,
      httpStatus,
      resetTime: advertisedResetTime,
      resetPrecision,
    };
    return { reading, refusal, exitCode };
  }

  #readRefusal(): void {
    const refusal = this.#unread;
    if (!refusal) return;
    this.#unread = undefined;
    const headers = Object.entries(refusal.headers).map(([name, value]) => `${name}: ${value}`);
    const message = [refusal.body, ...headers].join(', ');
    this.#reader.overhear({ message, httpStatus: refusal.httpStatus }, refusal.time);
  }

  #splitter(): RowSplitter {
    return new RowSplitter((row, isShortened) => {
      this.#wasEvent = false;
      // The reader cuts and tidies what it quotes, after which a secret might not be found.
      const masked = this.#pod.secrets.mask(row);
      this.#reader.readRow(`${formatInstant(Date.now())} ${masked}`, isShortened);
      this.#quote(row);
    });
  }

  #quote(row: string): void {
    if (!this.#wasEvent) this.#pod.journal.quote(row);
  }
}

const nameOfRefusal = (report: ProxyReport | undefined): string =>
  `${report?.instance ?? ''}/${report?.refusal?.number ?? ''}`;
