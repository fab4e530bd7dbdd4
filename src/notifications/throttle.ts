// Lets a few messages a minute through, and counts the rest. It has no timers and makes no calls.
import { MINUTE, type Instant } from '../api/time.js';
import type { News, SkippedNotice } from './notice.js';

/** Single runs must not crowd out a batch or an outage. GateNews spaces its own messages. */
const PER_MINUTE = { runs: 5, batches: 3, gates: Infinity };
type Lane = keyof typeof PER_MINUTE;

const LANES: Record<News['event'], Lane> = {
  RunSucceeded: 'runs',
  RunFailed: 'runs',
  BatchFinished: 'batches',
  GateUnavailable: 'gates',
  GateAvailable: 'gates',
};

export class Throttle {
  #recent: { lane: Lane; at: Instant }[] = [];
  #counted?: { since: Instant; skipped: SkippedNotice['skipped'] };

  /** Takes a place in this minute, if there is one. */
  admit({ event }: News, now: Instant): boolean {
    const lane = LANES[event];
    this.#recent = this.#recent.filter(({ at }) => now - at < MINUTE);
    if (this.#recent.filter((one) => one.lane === lane).length >= PER_MINUTE[lane]) return false;
    this.#recent.push({ lane, at: now });
    return true;
  }

  skip({ event }: News, now: Instant): void {
    const { skipped } = (this.#counted ??= { since: now, skipped: {} });
    skipped[event] = (skipped[event] ?? 0) + 1;
  }

  /** The count, a minute after it began. */
  due(now: Instant): SkippedNotice | undefined {
    const counted = this.#counted;
    if (!counted || now - counted.since < MINUTE) return undefined;
    this.#counted = undefined;
    return { event: 'Skipped', skipped: counted.skipped };
  }
}
