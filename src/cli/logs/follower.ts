// `logs -f`: every attempt's log in order, with a note wherever one is waited for or missing.
import { isSettled, type Run } from '../../api/agent-run.js';
import { hasEnded } from '../../api/attempt.js';
import { MINUTE, SECOND } from '../../api/time.js';
import { sleep } from '../../controller/clock.js';
import { Contact } from '../cluster/contact.js';
import { describeFault } from '../cluster/faults.js';
import type { RunWatch } from '../cluster/run-watch.js';
import type { Session } from '../cluster/session.js';
import { newsOf, progressLine } from '../status/standing.js';
import { AttemptLog, type LogOptions } from './attempt-log.js';
import { deliveryLogs, printDeliveryLog } from './delivery-logs.js';
import { KeptTranscripts } from './kept-transcripts.js';
import { announce, note } from './notes.js';
import { ReaderGone } from './printer.js';
import { checkContainer, listSources, noAttempt, type Source } from './sources.js';

/** How often a pod is looked at while its log is not streaming. A change of the run is quicker. */
const POLL = 2 * SECOND;
const REOPEN_PAUSE = SECOND / 2;

/** How long the log of an attempt that has ended is tried for, as when its node is lost. */
const ENDED_LOG_PATIENCE = MINUTE;

export interface FollowOptions extends LogOptions {
  /** Earlier attempts are left out. */
  firstAttempt?: number;
  /** The caller says how the run ended. */
  omitsEnding?: boolean;
}

export class Follower {
  readonly #session: Session;
  readonly #watch: RunWatch;
  readonly #flags: FollowOptions;
  readonly #transcripts: KeptTranscripts;
  readonly #contact: Contact;
  /** The pods of deliveries whose logs have been printed. */
  readonly #delivered = new Set<string>();
  #told?: string;

  constructor(session: Session, watch: RunWatch, flags: FollowOptions) {
    this.#session = session;
    this.#watch = watch;
    this.#flags = flags;
    this.#transcripts = new KeptTranscripts(session, flags);
    this.#contact = new Contact(session);
  }

  async run(): Promise<void> {
    const { attempt, container } = this.#flags;
    const kept = await listSources(this.#session, this.#watch.run, container);
    await (attempt === undefined ? this.#followAll(kept) : this.#followOnly(attempt, kept));
  }

  async #followOnly(number: number, kept: Source[]): Promise<void> {
    const watch = this.#watch;
    const source = kept.find(({ attempt }) => attempt === number);
    const isPast = number <= (watch.run.status.latestAttempt ?? 0) && this.#isOver(number);
    if (isPast && !source && (await this.#printGone([number], this.#flags.tail))) return;
    if ((isPast && !source) || !(await this.#begins(number))) {
      throw new Error(noAttempt(watch.run, number, kept));
    }
    await this.#followAttempt(number, source?.started ? this.#flags.tail : undefined);
  }

  async #followAll(kept: Source[]): Promise<void> {
    const watch = this.#watch;
    let { tail } = this.#flags;
    const { firstAttempt = 1 } = this.#flags;
    const first = tail === undefined ? kept[0] : kept.findLast(({ started }) => started);
    let number = Math.max(first?.attempt ?? watch.run.status.latestAttempt ?? 1, firstAttempt);
    const earlier = Array.from({ length: number - firstAttempt }, (_, n) => firstAttempt + n);
    if (earlier.length > 0 && tail === undefined && !(await this.#printGone(earlier))) {
      note(this.#session, `The pods from before attempt ${number} are gone, and their logs too.`);
    }
    // A log that has yet to begin has no end to skip to.
    if (!first?.started && !isSettled(watch.run)) tail = undefined;

    for (; await this.#begins(number); number++, tail = undefined) {
      await this.#followAttempt(number, tail);
    }
    if (this.#flags.omitsEnding) return;
    if (!isSettled(watch.run)) throw new Error(`The run "${watch.run.metadata.name}" was deleted.`);
    this.#tellState();
  }

  /** Prints what the workspace has of these attempts, and says whether it had any. */
  #printGone(attempts: number[], tail?: number): Promise<boolean> {
    return this.#transcripts.with(this.#watch.run, attempts, async (transcriptOf) => {
      let hadAny = false;
      for (const attempt of attempts) {
        if (await this.#transcripts.print(attempt, transcriptOf(attempt), tail)) hadAny = true;
      }
      return hadAny;
    });
  }

  /** Waits for an attempt to begin, or for the run to end without it. */
  async #begins(number: number): Promise<boolean> {
    const watch = this.#watch;
    for (;;) {
      const { run } = watch;
      await this.#printDeliveries(run, number - 1);
      if (run !== watch.run) continue;
      if ((run.status.latestAttempt ?? 0) >= number) return true;
      if (watch.deleted || isSettled(run)) return false;
      this.#tellState();
      await watch.changed();
    }
  }

  /** A try prints a few lines, so its log is shown when it has ended. */
  async #printDeliveries(run: Run, after: number): Promise<void> {
    if (after < (this.#flags.firstAttempt ?? 1)) return;
    try {
      for (const source of await deliveryLogs(this.#session, run, this.#flags)) {
        if (source.attempt !== after || !source.ended || this.#delivered.has(source.pod)) continue;
        this.#delivered.add(source.pod);
        await printDeliveryLog(this.#session, source, this.#flags);
      }
    } catch (error) {
      if (error instanceof ReaderGone || !this.#contact.mayReturn(error)) throw error;
    }
  }

  /** Waits for an attempt to have a log, or to end without one. */
  async #firstSource(number: number): Promise<Source | undefined> {
    for (;;) {
      // Checked first, so that the pod is always read once more after the attempt has ended.
      const over = this.#isOver(number);
      const source = await this.#source(number);
      if (source) checkContainer(source);
      if (source?.started) return source;
      if (over) return undefined;
      this.#tellState();
      await this.#watch.changed(POLL);
    }
  }

  /** Reads until the log has ended, its pod has gone, or it has been out of reach for too long. */
  async #stream(first: Source, log: AttemptLog): Promise<void> {
    const { clock, server, signal } = this.#session;
    let giveUpAt = Infinity;
    let source: Source | undefined = first;
    while (source?.started) {
      try {
        await log.read(source);
        this.#contact.made();
        giveUpAt = Infinity;
        // A proxy may close a stream early, so only a read after the container's end is the last.
        if (source.ended) return;
        this.#tellState();
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof ReaderGone || !this.#contact.mayReturn(error)) throw error;
        const now = clock.monotonic();
        if (this.#isOver(first.attempt)) giveUpAt = Math.min(giveUpAt, now + ENDED_LOG_PATIENCE);
        if (now >= giveUpAt) {
          note(this.#session, describeFault(error, server));
          return;
        }
      }
      await sleep(clock, REOPEN_PAUSE);
      source = await this.#source(first.attempt);
    }
  }

  async #followAttempt(number: number, tail: number | undefined): Promise<void> {
    const session = this.#session;
    const source = await this.#firstSource(number);
    if (!source) {
      if (await this.#printGone([number], tail)) return;
      const attempt = this.#attempt(number);
      const ran = !attempt || attempt.agentStartTime !== undefined;
      const gone = `The pod of attempt ${number} is gone, and its log too.`;
      note(session, ran ? gone : `Attempt ${number} left no log.`);
      return;
    }
    announce(session, source, this.#watch.run);
    const log = new AttemptLog(session, number, { ...this.#flags, tail });
    await this.#stream(source, log);
    const isWhole = await this.#transcripts.finish(this.#watch.run, number, log);
    if (!isWhole) note(session, `The end of attempt ${number}'s log may be missing.`);
  }

  async #source(number: number): Promise<Source | undefined> {
    for (;;) {
      this.#session.signal.throwIfAborted();
      try {
        const sources = await listSources(this.#session, this.#watch.run, this.#flags.container);
        return sources.find(({ attempt }) => attempt === number);
      } catch (error) {
        if (!this.#contact.mayReturn(error)) throw error;
        await sleep(this.#session.clock, POLL);
      }
    }
  }

  #attempt(number: number) {
    return this.#watch.run.status.recentAttempts?.find((one) => one.number === number);
  }

  #isOver(number: number): boolean {
    const attempt = this.#attempt(number);
    return this.#watch.deleted || !attempt || hasEnded(attempt);
  }

  /** Says why nothing is being printed, unless that is only a moment's gap around an attempt. */
  #tellState(): void {
    const { run } = this.#watch;
    const { phase, reason } = run.status;
    if (phase === undefined || (phase === 'Running' && !reason) || reason === 'Starting') return;
    if (this.#flags.omitsEnding && isSettled(run)) return;
    const news = newsOf(run);
    if (news !== this.#told) note(this.#session, progressLine(run, this.#session.clock.now()));
    this.#told = news;
  }
}
