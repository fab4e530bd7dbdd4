// Prints one attempt's log: its containers' in order, and then what only the workspace has.
import { parseEvent } from '../../api/runner/events.js';
import { OUTPUT_MARK } from '../../diagnosis/reader.js';
import type { Session } from '../cluster/session.js';
import { ContainerLog } from './container-log.js';
import type { Line } from './log-cursor.js';
import { note } from './notes.js';
import { Printer, runnerJsonIn, textOf, type Form } from './printer.js';
import type { Source } from './sources.js';

export interface LogOptions extends Form {
  attempt?: number;
  container?: string;
  follow?: boolean;
  tail?: number;
}

/** After the cut the runner prints a few lines a minute. */
const MOST_HELD = 2000;

const isCut = (line: Line) =>
  line.bytes.includes('runner.cut') &&
  parseEvent(runnerJsonIn(textOf(line)))?.type === 'runner.cut';

export class AttemptLog {
  readonly #session: Session;
  readonly #options: LogOptions;
  readonly #printer: Printer;
  /** Of the container that is being read. Those before it are in `#done`. */
  #current?: ContainerLog;
  readonly #done = new Set<string>();
  #isWhole = true;
  /** Between two of its containers, a pod can go with no read cut short. */
  #awaitsEnd = false;
  #isRunner = true;
  #tail?: number;
  /** How often each line of a runner's log was printed. The transcript has most of them too. */
  readonly #printed = new Map<string, number>();
  /** The lines after `runner.cut`. They would come before the ones that it left out, so they wait. */
  #afterCut?: Line[];

  constructor(session: Session, attempt: number, options: LogOptions) {
    this.#session = session;
    this.#options = options;
    this.#printer = new Printer(session.stdout, attempt, options);
    this.#tail = options.tail;
  }

  /** Whether the last read that brought anything went on to the end of the log. */
  get isWhole(): boolean {
    return this.#isWhole && !this.#awaitsEnd && (this.#current?.isWhole ?? true);
  }

  get isCut(): boolean {
    return this.#afterCut !== undefined;
  }

  /** Prints what has not been printed. With `follow`, it goes on for as long as the stream does. */
  async read(source: Source): Promise<void> {
    const follow = this.#options.follow === true && !source.ended;
    this.#isRunner = source.isRunner;
    // The node's tail would be a part of the diff's line, so a runner's log is read from its start.
    if (source.isRunner && this.#holdTail() && follow) await this.#readParts(source, false);
    if (follow) await this.#printer.release();
    await this.#readParts(source, follow);
    this.#awaitsEnd = follow && source.isRunner;
  }

  /** `transcript` is the attempt's from the workspace, if the pod's log was cut or lost. */
  async finish(transcript?: AsyncIterable<Line[]>): Promise<void> {
    await this.#take(this.#current?.finish() ?? []);
    if (transcript) this.#holdTail();
    const isRunner = { isRunner: true };
    for await (const lines of transcript ?? []) {
      const unseen = lines.filter((line) => !this.#wasPrinted(line));
      await this.#printer.print(unseen, isRunner);
    }
    // The transcript has the events among them.
    const held = this.#afterCut?.filter((line) => !(transcript && runnerJsonIn(textOf(line))));
    await this.#printer.print(held ?? [], isRunner);
    await this.#printer.release();
  }

  #holdTail(): boolean {
    if (this.#tail === undefined) return false;
    this.#printer.holdTail(this.#tail);
    this.#tail = undefined;
    return true;
  }

  async #readParts({ namespace, pod, parts }: Source, follow: boolean): Promise<void> {
    for (const { container, started, ended } of parts) {
      if (!started || this.#done.has(container)) continue;
      const log = (this.#current ??= new ContainerLog(
        this.#session,
        { namespace, pod, container },
        this.#tail,
      ));
      await log.read(follow && !ended, (lines) => this.#take(lines));
      if (!ended) return;
      await this.#take(log.finish());
      this.#isWhole &&= log.isWhole;
      this.#current = undefined;
      this.#done.add(container);
    }
  }

  async #take(lines: Line[]): Promise<void> {
    if (!this.#isRunner) return this.#printer.print(lines, { isRunner: false });
    const cutAt = this.#afterCut ? 0 : lines.findIndex(isCut);
    const shown = cutAt < 0 ? lines : lines.slice(0, cutAt);
    for (const { bytes } of shown.filter((line) => !line.bytes.startsWith(OUTPUT_MARK))) {
      this.#printed.set(bytes, (this.#printed.get(bytes) ?? 0) + 1);
    }
    await this.#printer.print(shown, { isRunner: true });
    if (cutAt < 0) return;
    if (!this.#afterCut && this.#options.follow) {
      note(this.#session, "The pod's log is full. The rest is shown when the attempt ends.");
    }
    this.#afterCut = [...(this.#afterCut ?? []), ...lines.slice(cutAt)].slice(-MOST_HELD);
  }

  #wasPrinted({ bytes }: Line): boolean {
    const times = this.#printed.get(bytes) ?? 0;
    if (times > 0) this.#printed.set(bytes, times - 1);
    return times > 0;
  }
}
