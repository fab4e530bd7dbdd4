// Kubernetes can start a pod while an earlier one is still ending, so pods take turns with the files.
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { SECOND } from '../api/time.js';
import type { Pod } from './program.js';

/** A holder that was killed is believed for this long. */
const STALE = 15 * SECOND;

async function acquire({ layout, journal, signal }: Pod): Promise<() => Promise<void>> {
  for (let tries = 0; ; tries++) {
    try {
      return await lockfile.lock(layout.root, {
        lockfilePath: join(layout.root, 'runner.lock'),
        stale: STALE,
        update: 2 * SECOND,
        // An agent that tidies up may delete the lock. That is no reason to throw its work away.
        onCompromised: () => undefined,
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    if (tries === 0) journal.note('Waiting for an earlier pod to let go of the workspace.');
    await setTimeout(SECOND / 2, undefined, { signal });
  }
}

export async function withLock<T>(pod: Pod, work: () => Promise<T>): Promise<T> {
  const release = await acquire(pod);
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}
