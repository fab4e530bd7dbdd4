// Kubernetes can start a pod while an earlier one is still ending, so pods take turns with the files.
import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { MINUTE, SECOND } from '../api/time.js';
import type { Pod } from './program.js';

/** A holder that was killed is believed for this long. */
const STALE = 15 * SECOND;

const WHATEVER_IT_IS = { recursive: true, force: true };

/** An agent may have left anything under the lock's name, and `clone` must follow no link there. */
const WITHOUT_LINKS = {
  mkdir: fs.mkdir,
  realpath: fs.realpath,
  stat: fs.lstat,
  utimes: fs.lutimes,
  rmdir: (path: string, done: fs.NoParamCallback) => {
    fs.rm(path, WHATEVER_IT_IS, done);
  },
  rmdirSync: fs.rmdirSync,
};

/** Such a lock would never go stale. */
function removeIfFromFuture(path: string): void {
  const time = fs.lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (time > Date.now() + MINUTE) fs.rmSync(path, WHATEVER_IT_IS);
}

async function acquire({ layout, journal, signal }: Pod): Promise<() => Promise<void>> {
  const lockfilePath = join(layout.root, 'runner.lock');
  removeIfFromFuture(lockfilePath);
  for (let tries = 0; ; tries++) {
    try {
      return await lockfile.lock(layout.root, {
        lockfilePath,
        fs: WITHOUT_LINKS,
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
