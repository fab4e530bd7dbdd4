// Rides out a short outage of a git host or a registry.
import { setTimeout as sleep } from 'node:timers/promises';
import type { FaultName } from '../api/runner/faults.js';
import { MINUTE, SECOND, type Duration } from '../api/time.js';
import { Fault } from './fault.js';
import type { Pod } from './program.js';

export interface Waits {
  /** A transfer that shows no sign of life for this long is cut. */
  stall: Duration;
  /** Before the second try. Each later pause is twice the last. */
  pause: Duration;
  /** No try begins later than this after the first failure. */
  total: Duration;
}

export const WAITS: Waits = { stall: 20 * SECOND, pause: 2 * SECOND, total: MINUTE };

const PASSING: FaultName[] = ['GitHostUnavailable', 'RegistryUnavailable'];

export async function persist<T>(
  { journal, signal }: Pick<Pod, 'journal' | 'signal'>,
  waits: Waits,
  work: () => Promise<T>,
): Promise<T> {
  let deadline: number | undefined;
  for (let pause = waits.pause; ; pause *= 2) {
    try {
      return await work();
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof Fault) || !PASSING.includes(error.fault)) throw error;
      deadline ??= performance.now() + waits.total;
      const left = deadline - performance.now();
      if (left <= 0) throw error;
      journal.note(`${error.message}\nTrying again.`);
      await sleep(Math.min(pause, left), undefined, { signal });
    }
  }
}
