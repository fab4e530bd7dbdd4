// Tells a transfer that has stalled from one that is only slow.
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Duration } from '../api/time.js';

const CHECKS = 4;

function sizeOf(path: string): number {
  try {
    const entry = lstatSync(path);
    if (!entry.isDirectory()) return entry.size;
    return readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);
  } catch {
    // Files come and go while a transfer runs.
    return 0;
  }
}

/** Its signal aborts when, for `limit`, it has not been fed and the directory has not grown. */
export function startWatchdog(limit: Duration, directory?: string) {
  const stalled = new AbortController();
  let [quietChecks, lastSize] = [0, 0];
  const check = () => {
    const size = directory === undefined ? 0 : sizeOf(directory);
    quietChecks = size === lastSize ? quietChecks + 1 : 0;
    lastSize = size;
    if (quietChecks >= CHECKS) stalled.abort();
  };
  const timer = Number.isFinite(limit) ? setInterval(check, limit / CHECKS) : undefined;
  return {
    signal: stalled.signal,
    feed: () => {
      quietChecks = 0;
      timer?.refresh();
    },
    stop: () => {
      clearInterval(timer);
    },
  };
}
