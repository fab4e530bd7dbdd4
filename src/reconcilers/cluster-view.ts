// The caches as notifications see them. An object that cannot be read counts as absent.
import type { ClusterView } from '../notifications/notify.js';
import { keyOf } from '../controller/resource.js';
import type { Caches } from './caches.js';
import { isReadable } from './unreadable.js';

export const viewOf = ({ runs, gates }: Caches): ClusterView => ({
  runs: () => [...runs.values()].filter(isReadable),
  gates: () => [...gates.values()].filter(isReadable),
  runsBehind: (gate) => runs.byIndex('gate', keyOf(gate)).filter(isReadable),
  onRunChange(handler) {
    runs.onChange((before, after) => {
      handler(isReadable(before) ? before : undefined, isReadable(after) ? after : undefined);
    });
  },
});
