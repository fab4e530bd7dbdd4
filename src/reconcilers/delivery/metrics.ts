import type { RunStatus } from '../../api/agent-run-status.js';
import type { Run } from '../../api/agent-run.js';
import { DELIVERY_FAULTS, isDelivering } from '../../api/delivery-status.js';
import type { Counter, Gauge, Metrics } from '../../telemetry/metrics.js';

export class DeliveryMetrics {
  readonly #tries: Counter<'outcome'>;
  readonly #unfinished: Gauge<'namespace' | 'fault'>;

  constructor(metrics: Metrics) {
    this.#tries = metrics.counter({
      name: 'agentrun_delivery_tries_total',
      help: 'Tries of deliveries that have ended: Delivered, NoChanges, Withdrawn or a fault.',
      labelNames: ['outcome'],
    });
    this.#unfinished = metrics.gauge({
      name: 'agentrun_unfinished_deliveries',
      help: 'Deliveries that are waiting or under way, by what has last kept them from being done.',
      labelNames: ['namespace', 'fault'],
    });
    for (const outcome of ['Delivered', 'NoChanges', 'Withdrawn', ...DELIVERY_FAULTS]) {
      this.#tries.inc({ outcome }, 0);
    }
  }

  count({ delivery: before }: RunStatus, { delivery: after }: RunStatus): void {
    if (before?.state !== 'Running' || !after) return;
    const { state, fault, tries } = after;
    if (state === 'Running' && tries === before.tries) return;
    const isDone = state === 'Delivered' || state === 'NoChanges';
    this.#tries.inc({ outcome: isDone ? state : (fault ?? 'Withdrawn') });
  }

  survey(runs: Run[]): void {
    this.#unfinished.reset();
    for (const { metadata, status } of runs) {
      if (status.reason !== 'Delivering' || !isDelivering(status)) continue;
      const fault = status.delivery?.fault ?? 'None';
      this.#unfinished.inc({ namespace: metadata.namespace, fault });
    }
  }
}
