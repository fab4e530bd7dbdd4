// Counts turns, and the checks within them.
import type { RunStatus } from '../../../api/agent-run-status.js';
import { attemptsOfTurn } from '../../../api/turns.js';
import { turnsOf } from '../../../policy/turns.js';
import type { Counter, Metrics } from '../../../telemetry/metrics.js';
import type { Transition } from '../decide/status-change.js';

export class TurnMetrics {
  readonly #turns: Counter<'outcome'>;
  readonly #checks: Counter<'outcome'>;

  constructor(metrics: Metrics) {
    this.#turns = metrics.counter({
      name: 'agentrun_turns_total',
      help: 'Turns that have ended, whatever becomes of their delivery. A failed one that is retried counts again.',
      labelNames: ['outcome'],
    });
    this.#checks = metrics.counter({
      name: 'agentrun_checks_total',
      help: 'Runs of a verify command, counted when their attempt ends.',
      labelNames: ['outcome'],
    });
    for (const outcome of ['Succeeded', 'Failed']) this.#turns.inc({ outcome }, 0);
    for (const outcome of ['Passed', 'Failed']) this.#checks.inc({ outcome }, 0);
  }

  count(before: RunStatus, after: RunStatus, { ended, finished }: Transition): void {
    // A turn has at most one attempt that succeeds, but its run finishes again after each delivery.
    if (ended?.outcome === 'Succeeded') this.#turns.inc({ outcome: 'Succeeded' });
    const hasSucceeded = attemptsOfTurn(after).at(-1)?.outcome === 'Succeeded';
    if (finished && !hasSucceeded) this.#turns.inc({ outcome: 'Failed' });

    // The runner reports the checks of the whole turn, so some have been counted already.
    const checks = ended?.runner?.checks;
    if (!checks) return;
    const { failed = 0, passed = false } = turnsOf(before).at(-1)?.checks ?? {};
    this.#checks.inc({ outcome: 'Failed' }, Math.max(checks.failed - failed, 0));
    if (checks.passed && !passed) this.#checks.inc({ outcome: 'Passed' });
  }
}
