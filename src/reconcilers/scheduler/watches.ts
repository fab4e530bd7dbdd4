// Which namespaces to look at when something changes.
import { lastAttempt, type Run } from '../../api/agent-run.js';
import { endedRefused } from '../../policy/news.js';
import { holdsPlace, type Caches } from '../caches.js';
import { isReadable, type Unreadable } from '../unreadable.js';

/** With no gate, only a concurrency group or an outage gives the scheduler anything to do. */
function needsScheduler(run: Run | Unreadable | undefined): boolean {
  if (!isReadable(run)) return false;
  const attempts = [lastAttempt(run.status), run.status.recentAttempts?.at(-2)];
  return run.spec.concurrency !== undefined || attempts.some((one) => one && endedRefused(one));
}

/** Enqueues every namespace now, and from then on each one that a change concerns. */
export function watchNamespaces(
  { runs, gates, profiles, jobs, pods }: Caches,
  enqueue: (namespace: string) => void,
  onDeleted: (run: Run) => void,
): void {
  for (const cache of [gates, profiles]) {
    cache.onChange((before, after) => {
      const object = after ?? before;
      if (object) enqueue(object.metadata.namespace);
    });
  }

  runs.onChange((before, after) => {
    const namespace = (after ?? before)?.metadata.namespace ?? '';
    const hasGates = gates.countByIndex('namespace', namespace) > 0;
    if (!hasGates && !needsScheduler(before) && !needsScheduler(after)) return;
    if (!after && isReadable(before)) onDeleted(before);
    enqueue(namespace);
  });

  for (const cache of [jobs, pods]) {
    cache.onChange((before, after) => {
      const object = after ?? before;
      const isFreed = holdsPlace(before) && !holdsPlace(after);
      if (object && (object.probeOf || isFreed)) enqueue(object.metadata.namespace);
    });
  }

  for (const { metadata } of [...gates.values(), ...runs.values()]) enqueue(metadata.namespace);
}
