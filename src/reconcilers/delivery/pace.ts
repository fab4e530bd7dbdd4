import type { Duration, Instant } from '../../api/time.js';

/**
 * Gives out times, first come first served, so that no group has more than `count` of them in any
 * `window`. Whoever asks again gets the same time, until it leaves.
 */
export class Pace {
  readonly #count: number;
  readonly #window: Duration;
  /** In order. Those before the last window are dropped. */
  readonly #times = new Map<string, Instant[]>();
  readonly #given = new Map<string, { group: string; time: Instant }>();

  constructor(count: number, window: Duration) {
    this.#count = count;
    this.#window = window;
  }

  /** Counts a time that was used before this process began. Call it in order of time. */
  recall(group: string, time: Instant): void {
    this.#times.set(group, [...(this.#times.get(group) ?? []), time]);
  }

  timeFor(asker: string, group: string, now: Instant): Instant {
    const given = this.#given.get(asker);
    if (given?.group === group) return given.time;
    this.leave(asker, now);
    this.#forgetBefore(now - this.#window);
    const times = this.#times.get(group) ?? [];
    const free = (times.at(-this.#count) ?? -Infinity) + this.#window;
    const time = Math.max(now, free, times.at(-1) ?? now);
    times.push(time);
    this.#times.set(group, times);
    this.#given.set(asker, { group, time });
    return time;
  }

  /** A time that has come counts as used. */
  leave(asker: string, now: Instant): void {
    const given = this.#given.get(asker);
    this.#given.delete(asker);
    if (!given || given.time <= now) return;
    const times = this.#times.get(given.group);
    times?.splice(times.lastIndexOf(given.time), 1);
  }

  #forgetBefore(horizon: Instant): void {
    for (const [group, times] of this.#times) {
      const first = times.findIndex((time) => time > horizon);
      if (first < 0) this.#times.delete(group);
      else times.splice(0, first);
    }
  }
}
