// The caches and the controllers that read them. A standby keeps the caches warm and writes nothing.
import { once } from 'node:events';
import { Controller } from '../controller/controller.js';
import { notify } from '../notifications/notify.js';
import { RunMetrics } from './agent-run/report/metrics.js';
import { runReconciler } from './agent-run/reconciler.js';
import { watchRuns } from './agent-run/watches.js';
import { createCaches, type Caches } from './caches.js';
import { viewOf } from './cluster-view.js';
import type { Context } from './context.js';
import { GateMetrics } from './provider-gate/metrics.js';
import { RefusedWrites } from './scheduler/refused-writes.js';
import { Scheduler } from './scheduler/scheduler.js';
import { watchNamespaces } from './scheduler/watches.js';
import { isReadable } from './unreadable.js';

const RUN_WORKERS = 16;
const SCHEDULER_WORKERS = 4;

export class Operator {
  readonly #context: Context;
  readonly #caches: Caches;
  readonly #runMetrics: RunMetrics;
  readonly #gateMetrics: GateMetrics;

  constructor(context: Context) {
    this.#context = context;
    this.#caches = createCaches(context);
    this.#runMetrics = new RunMetrics(context.metrics);
    this.#caches.runs.onChange((_, run) => {
      if (run) this.#runMetrics.meet(run.metadata.namespace, context.clock.now());
    });
    context.metrics.onScrape(() => {
      this.#runMetrics.forgetAllBut(this.#caches.runs.values(), context.clock.now());
    });
    this.#gateMetrics = new GateMetrics(context.metrics);
    this.#caches.gates.onChange((before, after) => {
      if (after) this.#gateMetrics.meet(after);
      else if (before) this.#gateMetrics.forget(before);
    });
  }

  /** For each cache, whether it is in touch with the API server. */
  get readiness(): Record<string, () => boolean> {
    return Object.fromEntries(
      Object.entries(this.#caches).map(([name, cache]) => [name, () => cache.ready]),
    );
  }

  /** Keeps the caches until `signal` aborts. */
  async watch(signal: AbortSignal): Promise<void> {
    await Promise.all(Object.values(this.#caches).map((cache) => cache.run(signal)));
  }

  /** Reconciles from when the caches are whole until `signal` aborts. Call it once. */
  async lead(signal: AbortSignal): Promise<void> {
    const context = this.#context;
    const caches = this.#caches;
    const synced = Promise.all(Object.values(caches).map((cache) => cache.synced));
    if (!signal.aborted) await Promise.race([synced, once(signal, 'abort')]);
    if (signal.aborted) return;

    const refusedWrites = new RefusedWrites();
    const runs = new Controller({
      ...context,
      name: 'agentrun',
      workers: RUN_WORKERS,
      reconcile: runReconciler(context, caches, this.#runMetrics, refusedWrites),
    });
    watchRuns(caches, (key) => {
      runs.enqueue(key);
    });
    const scheduler = new Scheduler(
      { ...context, caches, gateMetrics: this.#gateMetrics },
      refusedWrites,
    );
    const namespaces = new Controller({
      ...context,
      name: 'providergate',
      workers: SCHEDULER_WORKERS,
      reconcile: (namespace) => scheduler.look(namespace),
    });
    watchNamespaces(
      caches,
      (namespace) => {
        namespaces.enqueue(namespace);
      },
      (deleted) => {
        scheduler.remember(deleted);
      },
    );
    context.metrics.onScrape(() => {
      this.#gateMetrics.survey([...caches.gates.values()].filter(isReadable));
      this.#runMetrics.survey([...caches.runs.values()].filter(isReadable), context.clock.now());
    });
    context.logger.info('Reconciling');
    const notifying = (context.receivers ?? []).map((receiver) =>
      notify(receiver, viewOf(caches), context, signal),
    );
    await Promise.all([runs.run(signal), namespaces.run(signal), ...notifying]);
  }
}
