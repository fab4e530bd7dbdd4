// Counts turns, and the checks within them.
import type { RunStatus } from '../../../api/agent-run-status.js';
import { turnsOf } from '../../../policy/turns.js';
import type { Counter, Metrics } from '../../../telemetry/metrics.js';
import type { Transition } from '../decide/status-change.js';

export class TurnMetrics {
  readonly #turns: Counter<'outcome'>;
  readonly #checks: Counter<'outcome'>;

  constructor(metrics: Metrics) {
    this.#turns = metrics.counter({
      name: 'agentrun_turns_total',
      help: 'Turns that have ended. One that is retried, or delivered afterwards, counts again.',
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

  count(before: RunStatus, after: RunStatus, { ended, finished, movedOn }: Transition): void {
    if (movedOn && !before.finishTime) this.#turns.inc({ outcome: 'Succeeded' });
    if (finished) this.#turns.inc({ outcome: after.phase });

    // The runner reports the checks of the whole turn, so some have been counted already.
    const checks = ended?.runner?.checks;
    if (!checks) return;
    const { failed = 0, passed = false } = turnsOf(before).at(-1)?.checks ?? {};
    this.#checks.inc({ outcome: 'Failed' }, Math.max(checks.failed - failed, 0));
    if (checks.passed && !passed) this.#checks.inc({ outcome: 'Passed' });
  }
}
