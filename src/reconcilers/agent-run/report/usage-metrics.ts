// The counters of what agents report using. An attempt with no gate has an empty gate label.
import { isFinished, liveAttempt, type Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { totalTokens } from '../../../api/usage.js';
import type { Counter, Metrics } from '../../../telemetry/metrics.js';

export class UsageMetrics {
  readonly #tokens: Counter<'namespace' | 'gate'>;
  readonly #cost: Counter<'namespace' | 'gate'>;
  /** The gates that have series, by namespace. */
  readonly #gates = new Map<string, Set<string>>();

  constructor(metrics: Metrics) {
    const labelNames = ['namespace', 'gate'] as const;
    this.#tokens = metrics.counter({
      name: 'agentrun_tokens_total',
      help: 'Input and output tokens that agents reported, counted when an attempt ends.',
      labelNames,
    });
    this.#cost = metrics.counter({
      name: 'agentrun_cost_usd_total',
      help: 'US dollars that agents reported, counted when an attempt ends. Some agents report no cost.',
      labelNames,
    });
  }

  /** Starts the run's series at zero: Prometheus sees no increase in a series' first value. */
  meet({ metadata, status }: Run): void {
    if (!isFinished(status)) this.#labels(metadata.namespace, liveAttempt(status) ?? status);
  }

  count(namespace: string, attempt: Attempt): void {
    if (!attempt.usage) return;
    const labels = this.#labels(namespace, attempt);
    this.#tokens.inc(labels, totalTokens(attempt.usage));
    this.#cost.inc(labels, Number(attempt.usage.costUSD ?? 0));
  }

  forget(namespace: string): void {
    for (const gate of this.#gates.get(namespace) ?? []) {
      for (const counter of [this.#tokens, this.#cost]) counter.remove({ namespace, gate });
    }
    this.#gates.delete(namespace);
  }

  #labels(namespace: string, { gateName: gate = '' }: { gateName?: string }) {
    const gates = this.#gates.get(namespace) ?? new Set();
    if (!gates.has(gate)) {
      this.#gates.set(namespace, gates.add(gate));
      for (const counter of [this.#tokens, this.#cost]) counter.inc({ namespace, gate }, 0);
    }
    return { namespace, gate };
  }
}
