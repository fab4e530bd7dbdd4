// Decides who starts and through which gate, one namespace at a time. It alone writes gates, and on a
// run it writes only the admission, why that was refused, and the mark that a budget has counted an attempt.
import type { Run } from '../../api/agent-run.js';
import { PROVIDER_GATES } from '../../api/names.js';
import type { Result } from '../../controller/controller.js';
import { unusedAdmission } from '../../policy/admission.js';
import { observeGate } from '../provider-gate/observe.js';
import type { Scope } from '../provider-gate/scope.js';
import { isReadable, reportUnreadable } from '../unreadable.js';
import type { Refusal } from '../workload/refusal.js';
import { apply, readAgain, scopeOf, type Applied } from './apply.js';
import { decide, type Decision } from './decide.js';
import { observe } from './observe.js';
import { Pacer } from './pacer.js';
import { reportRefusedWrite, type RefusedWrites } from './refused-writes.js';
import { findStrays } from './strays.js';

export class Scheduler {
  readonly #scope: Scope;
  readonly #pacer = new Pacer();
  readonly #refusedWrites: RefusedWrites;
  readonly #deletedRuns = new Map<string, Run[]>();
  readonly #inDoubt = new Map<string, Run[]>();

  constructor(scope: Scope, refusedWrites: RefusedWrites) {
    this.#scope = scope;
    this.#refusedWrites = refusedWrites;
  }

  /** A run may be deleted between two passes, and the next one must still see how it ended. */
  remember(run: Run): void {
    const { namespace } = run.metadata;
    const deleted = this.#deletedRuns.get(namespace) ?? [];
    this.#deletedRuns.set(namespace, deleted);
    deleted.push(run);
    this.#refusedWrites.forget(run);
  }

  async look(namespace: string, refusals?: Map<string, Refusal>): Promise<Result> {
    const { caches, clock } = this.#scope;
    const scope = { ...this.#scope, logger: this.#scope.logger.child({ namespace }) };
    const gates = caches.gates.byIndex('namespace', namespace).filter(isReadable);
    const delay = this.#pacer.delayFor(namespace, gates, caches.runs, clock.monotonic());
    if (delay > 0 && !refusals) return { kind: 'WakeAt', at: clock.now() + delay };

    // An admission whose answer was lost may hold a place that the cache shows as free.
    await readAgain(scope, this.#inDoubt.get(namespace) ?? []);
    this.#inDoubt.delete(namespace);

    const gatesSeen = await Promise.all(
      gates.map(async (gate) => ({
        refusal: refusals?.get(gate.metadata.name),
        ...(await observeGate(scopeOf(scope, gate), gate, clock.now())),
      })),
    );
    const deleted = [...(this.#deletedRuns.get(namespace) ?? [])];
    const seen = observe(caches, namespace, gatesSeen, deleted);
    seen.strays = findStrays(caches, namespace);
    seen.setAside = this.#refusedWrites.setAside(seen.runs, clock.now());
    const decision = decide(seen, clock.now());
    const applied = await apply(scope, seen, decision);
    if (applied.failed.size > 0) this.#inDoubt.set(namespace, [...applied.failed.keys()]);
    const errors = [...applied.errors, ...(await this.#setAsideRefused(scope, decision, applied))];
    const load = { runs: seen.runs.length, admits: decision.runs.length > 0 };
    this.#pacer.pause(namespace, applied.gates, load, clock.monotonic());

    for (const gate of seen.unreadableGates) await reportUnreadable(scope, PROVIDER_GATES, gate);
    if (errors.length > 0) return { kind: 'Retry', error: errors[0] };
    this.#forget(namespace, deleted.length);

    // A refusal of a probe's Job belongs in status at once.
    if (applied.refusals.size > 0 && !refusals) {
      for (const [gate, { message }] of applied.refusals) {
        scope.logger.warn({ gate, cause: message }, "The probe's Job was refused");
      }
      return this.look(namespace, applied.refusals);
    }
    // The place that a refused run was to take is still free.
    const wakeAt = applied.failed.size > 0 ? clock.now() : decision.wakeAt;
    return wakeAt === undefined ? { kind: 'Done' } : { kind: 'WakeAt', at: wakeAt };
  }

  /** Gives the errors for which no run was set aside. Only those slow the whole namespace down. */
  async #setAsideRefused(
    scope: Scope,
    { runs }: Decision,
    { failed }: Applied,
  ): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (const { run, status } of runs) {
      // An admitted run is in the clear only once it has started.
      if (!failed.has(run) && !unusedAdmission({ ...run, status })) this.#refusedWrites.forget(run);
    }
    for (const [run, error] of failed) {
      const cause = this.#refusedWrites.note(run, error, scope.clock.now());
      if (cause === undefined) errors.push(error);
      else await reportRefusedWrite(scope, run, cause);
    }
    return errors;
  }

  #forget(namespace: string, count: number): void {
    const deleted = this.#deletedRuns.get(namespace);
    deleted?.splice(0, count);
    if (deleted?.length === 0) this.#deletedRuns.delete(namespace);
  }
}
