import type { Caches } from '../caches.js';
import type { Context } from '../context.js';
import type { DeliveryQueue } from '../delivery/queue.js';
import type { RefusedWrites } from '../scheduler/refused-writes.js';
import type { StuckEvents } from '../workload/stuck-events.js';
import type { RunMetrics } from './report/metrics.js';
import type { Workloads } from './observe/workloads.js';

/** What one reconcile of a run works with. Its logger names the run. */
export interface Scope extends Context {
  caches: Caches;
  workloads: Workloads;
  stuckEvents: StuckEvents;
  deliveries: DeliveryQueue;
  runMetrics: RunMetrics;
  refusedWrites: RefusedWrites;
}
