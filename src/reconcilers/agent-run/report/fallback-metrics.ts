// Counts the moves to a fallback.
import type { Run } from '../../../api/agent-run.js';
import type { Attempt } from '../../../api/attempt.js';
import { profileOrder } from '../../../api/choice.js';
import type { Counter, Metrics } from '../../../telemetry/metrics.js';
import { switchOf, type Switch } from '../decide/fallback.js';

/** No profile can have this name. */
const OWN_TEMPLATE = '(template)';

type Labels = Record<'namespace' | 'from' | 'to', string>;

export class FallbackMetrics {
  readonly #fallbacks: Counter<keyof Labels>;
  /** The series of each namespace. */
  readonly #series = new Map<string, Map<string, Labels>>();

  constructor(metrics: Metrics) {
    this.#fallbacks = metrics.counter({
      name: 'agentrun_fallbacks_total',
      help: `Attempts that moved to a fallback, by the names of the two profiles. A run's own template is ${OWN_TEMPLATE}.`,
      labelNames: ['namespace', 'from', 'to'],
    });
  }

  /** Starts the run's series at zero: Prometheus sees no increase in a series' first value. */
  meet(run: Run): void {
    if (!run.spec.fallbacks) return;
    const order = profileOrder(run);
    for (const [place, to = ''] of order.entries()) {
      for (const from of order.slice(0, place)) this.#add(run, { from, to }, 0);
    }
  }

  count(run: Run, begun: Attempt): void {
    const switched = switchOf(run, begun);
    if (switched) this.#add(run, switched, 1);
  }

  forget(namespace: string): void {
    for (const labels of this.#series.get(namespace)?.values() ?? [])
      this.#fallbacks.remove(labels);
    this.#series.delete(namespace);
  }

  #add(
    { metadata: { namespace } }: Run,
    { from = OWN_TEMPLATE, to }: Switch,
    amount: number,
  ): void {
    const labels = { namespace, from, to };
    const series = this.#series.get(namespace) ?? new Map<string, Labels>();
    this.#series.set(namespace, series.set(`${from}/${to}`, labels));
    this.#fallbacks.inc(labels, amount);
  }
}
