/**
 * The messages on their way to one receiver. Guarantees that adding one never waits, that they
 * leave in order and one at a time, that few are held, and that nothing cuts a `Retry-After` short.
 */
import { randomUUID } from 'node:crypto';
import { formatInstant, HOUR, MINUTE, SECOND } from '../api/time.js';
import { retryDelay, type Backoff, type Random } from '../controller/backoff.js';
import { sleep, type Clock } from '../controller/clock.js';
import type { Logger } from '../telemetry/logger.js';
import type { Metrics } from '../telemetry/metrics.js';
import { FORMATS } from './formats.js';
import { notificationMetrics } from './metrics.js';
import type { News, Notice } from './notice.js';
import type { Receiver } from './receiver.js';
import { send } from './send.js';
import { Throttle } from './throttle.js';

export const MAX_QUEUED = 10;
/** With this backoff, the tries span about 20 minutes. */
export const MAX_TRIES = 10;
const BACKOFF: Backoff = { firstMs: 4 * SECOND, maxMs: 5 * MINUTE };
/** A receiver that asks for longer has probably made a mistake. */
const MAX_RETRY_AFTER = HOUR;
/** Slack takes one message a second. */
const PAUSE = SECOND;

export interface World {
  clock: Clock;
  random: Random;
  logger: Logger;
  metrics: Metrics;
}

interface Message {
  event: Notice['event'];
  body: string;
}

export class Outbox {
  readonly #receiver: Receiver;
  readonly #world: World;
  readonly #stop: AbortSignal;
  readonly #metrics: ReturnType<typeof notificationMetrics>;
  readonly #throttle = new Throttle();
  /** The first is being sent. */
  readonly #queue: Message[] = [];

  constructor(receiver: Receiver, world: World, stop: AbortSignal) {
    this.#receiver = receiver;
    this.#world = world;
    this.#stop = stop;
    this.#metrics = notificationMetrics(world.metrics, receiver.name);
  }

  add(news: News): void {
    const now = this.#world.clock.monotonic();
    if (this.#queue.length < MAX_QUEUED && this.#throttle.admit(news, now)) {
      this.#enqueue(news);
      return;
    }
    this.#throttle.skip(news, now);
    this.#metrics.count('Skipped');
  }

  /** Tells how many messages were skipped, once that is due and there is room. */
  tellCount(): void {
    if (this.#queue.length >= MAX_QUEUED) return;
    const count = this.#throttle.due(this.#world.clock.monotonic());
    if (count) this.#enqueue(count);
  }

  #enqueue(notice: Notice): void {
    const stamp = { id: randomUUID(), time: formatInstant(this.#world.clock.now()) };
    const body = JSON.stringify(FORMATS[this.#receiver.format](notice, stamp));
    if (this.#queue.push({ event: notice.event, body }) === 1) void this.#drain();
  }

  async #drain(): Promise<void> {
    for (let next = this.#queue[0]; next && !this.#stop.aborted; next = this.#queue[0]) {
      await this.#deliver(next);
      this.#queue.shift();
    }
  }

  async #deliver({ event, body }: Message): Promise<void> {
    const { clock, random } = this.#world;
    const logger = this.#world.logger.child({ receiver: this.#receiver.name, event });
    for (let tries = 1, isOver = false; !isOver; tries++) {
      const failure = await send(this.#receiver.urlFile, body, clock, this.#stop);
      if (this.#stop.aborted) return;
      isOver = !failure || failure.lasting === true || tries === MAX_TRIES;
      if (!failure) {
        this.#metrics.count('Sent');
        logger.debug('Sent a notification');
      } else if (isOver) {
        this.#metrics.count('Failed');
        logger.error({ tries }, `${failure.why} The notification is dropped.`);
      } else {
        this.#metrics.retries.inc();
        logger.warn({ tries }, `${failure.why} The notification will be tried again.`);
      }
      const asked = Math.min(failure?.retryAfter ?? 0, MAX_RETRY_AFTER);
      const own = isOver ? PAUSE : retryDelay(BACKOFF, tries, undefined, random);
      await sleep(clock, asked + own, this.#stop);
    }
  }
}
