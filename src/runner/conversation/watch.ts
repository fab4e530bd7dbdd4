// Looks in on a live agent: tells of its retries, and applies the three stop…After limits. They bind
// the agent's process alone, never setup or a check.
import { isWaitingFamily } from '../../api/diagnosis.js';
import type { RunnerRefusal } from '../../api/runner/events.js';
import type { Plan } from '../../api/runner/plan.js';
import { parseDuration, parseInstant, SECOND, type Instant } from '../../api/time.js';
import type { Pod } from '../program.js';
import type { Heard, Listener } from './listener.js';
import type { Meter } from './meter.js';

const LOOK_EVERY = SECOND / 2;

type Limit = 'Throttled' | 'Silent' | 'Finished';

const CAUSES: Record<Limit, string> = {
  Throttled: 'The agent would wait for its provider for at least',
  Silent: 'The agent has been silent for',
  Finished: 'The agent has finished, but has not exited after',
};

export function limitReached(
  plan: Pick<Plan, `stop${Limit}After`>,
  { reading, refusal }: Heard,
  lastSign: Instant,
  now: Instant,
): Limit | undefined {
  const hasEnded = reading.events?.lastWord !== undefined;
  if (refusal && isWaitingFamily(refusal.family) && !hasEnded) {
    const since = reading.throttledSince ?? now;
    const reset = parseInstant(refusal.resetTime) ?? now;
    if (Math.max(now - since, reset - now) >= parseDuration(plan.stopThrottledAfter)) {
      return 'Throttled';
    }
  }
  const limit = hasEnded ? 'Finished' : 'Silent';
  return now - lastSign >= parseDuration(plan[`stop${limit}After`]) ? limit : undefined;
}

export class Watch {
  /** Present if a limit stopped the agent, with the refusal that it was meeting then. */
  stopped?: { limit: Limit; refusal?: RunnerRefusal };
  /** When the agent was sent SIGTERM, for a limit or with its pod. */
  stopTime: Instant = Infinity;

  readonly #pod: Pod & { meter: Meter };
  readonly #listener: Listener;
  readonly #onLook: (heard: Heard) => void;
  readonly #stop = new AbortController();
  #timer?: NodeJS.Timeout;
  #lastTold?: string;

  constructor(pod: Pod & { meter: Meter }, listener: Listener, onLook: (heard: Heard) => void) {
    this.#pod = pod;
    this.#listener = listener;
    this.#onLook = onLook;
  }

  /** The signal aborts when the agent is to be stopped. */
  begin(): AbortSignal {
    this.#timer = setInterval(this.#look, LOOK_EVERY);
    if (this.#pod.signal.aborted) this.#halt();
    else this.#pod.signal.addEventListener('abort', this.#halt);
    return this.#stop.signal;
  }

  end(): void {
    clearInterval(this.#timer);
    this.#pod.signal.removeEventListener('abort', this.#halt);
  }

  readonly #halt = (): void => {
    this.end();
    this.stopTime = Date.now();
    this.#stop.abort();
  };

  readonly #look = (): void => {
    const { plan, journal, meter } = this.#pod;
    const heard = this.#listener.heard();
    this.#onLook(heard);
    meter.read(heard.reading);
    // A notice of a retry stays the agent's last line while the model thinks.
    const { report } = meter;
    const isAnswering = report && report.open > 0 && !report.refusal;
    const refusal = isAnswering || report?.overBudget ? undefined : heard.refusal;
    if (!heard.reading.events?.lastWord) this.#tell(refusal);

    const limit = limitReached(plan, { ...heard, refusal }, this.#listener.lastSign, Date.now());
    if (!limit) return;
    const field = `stop${limit}After` as const;
    journal.note(`${CAUSES[limit]} ${plan[field]}, so it is stopped. That limit is ${field}.`);
    this.stopped = { limit, refusal };
    this.#halt();
  };

  #tell(refusal: RunnerRefusal | undefined): void {
    const told = JSON.stringify(refusal);
    if (refusal && told !== this.#lastTold) {
      this.#pod.journal.tell({ type: 'runner.retrying', ...refusal });
      this.#listener.narrator.refused();
    }
    this.#lastTold = told;
  }
}
