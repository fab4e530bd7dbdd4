// When each delivery may begin. A run is told its time and sleeps until then, so nothing is polled.
// GitHub allows a user about 80 requests a minute and 500 an hour that create content, and a new pull
// request with its labels takes two.
import type { Run } from '../../api/agent-run.js';
import { HOUR, parseInstant, SECOND, type Instant } from '../../api/time.js';
import { keyOf } from '../../controller/resource.js';
import type { Clearance } from '../agent-run/decide/snapshot.js';
import type { Caches } from '../caches.js';
import { isReadable } from '../unreadable.js';
import { lacksSecret, laneOf, rateLimitEnd } from './decide/lane.js';
import { Pace } from './pace.js';

const GAP_AT_HOST = 2 * SECOND;
const PULL_REQUESTS_AN_HOUR = 240;

export class DeliveryQueue {
  readonly #runs: Caches['runs'];
  readonly #hosts = new Pace(1, GAP_AT_HOST);
  readonly #lanes = new Pace(PULL_REQUESTS_AN_HOUR, HOUR);

  /** The cache must be whole. What it shows of earlier deliveries carries the pace over a restart. */
  constructor(runs: Caches['runs']) {
    this.#runs = runs;
    const starts = [...runs.values()].filter(isReadable).flatMap((run) => {
      const time = parseInstant(run.status.delivery?.startTime);
      return time === undefined ? [] : { time, ...laneOf(run) };
    });
    for (const { time, host, key } of starts.sort((a, b) => a.time - b.time)) {
      this.#hosts.recall(host, time);
      this.#lanes.recall(key, time);
    }
  }

  /** `isRationed` says that the host limits what the delivery does by the hour. */
  join(run: Run, isRationed: boolean, now: Instant): Clearance {
    const asker = keyOf(run);
    const { host, key } = laneOf(run);
    const hold = this.#holdOn(key, asker, now);
    if (hold) {
      // Otherwise all that were held would begin together.
      this.#hosts.leave(asker, now);
      return hold;
    }
    const rationed = isRationed ? this.#lanes.timeFor(asker, key, now) : now;
    const time = rationed > now ? rationed : this.#hosts.timeFor(asker, host, now);
    return { why: 'Pace', time };
  }

  leave(key: string, now: Instant): void {
    this.#hosts.leave(key, now);
    this.#lanes.leave(key, now);
  }

  #holdOn(lane: string, asker: string, now: Instant): Clearance | undefined {
    const others = this.#runs
      .byIndex('heldLane', lane)
      .filter(isReadable)
      .filter((run) => keyOf(run) !== asker);
    if (others.some(lacksSecret)) return { why: 'SecretMissing', time: Infinity };
    const time = Math.max(...others.map((run) => parseInstant(rateLimitEnd(run)) ?? now));
    return time > now ? { why: 'RateLimited', time } : undefined;
  }
}
