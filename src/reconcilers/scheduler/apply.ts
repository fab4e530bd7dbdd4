// Carries out a decision. Gates come first, each guarded by its resourceVersion, so a decision that
// rests on an old version of a gate admits nothing through it.
import type { Run } from '../../api/agent-run.js';
import { AGENT_RUNS } from '../../api/names.js';
import type { Gate } from '../../api/provider-gate.js';
import { applyActions, applyStatus } from '../provider-gate/apply.js';
import type { Scope } from '../provider-gate/scope.js';
import { differs, writeStatus } from '../status.js';
import { isStale, type Refusal } from '../workload/refusal.js';
import type { Decision, RunDecision } from './decide.js';
import { fenced } from './fence.js';
import type { Snapshot } from './snapshot.js';

export interface Applied {
  /** The gates whose status stands as decided. */
  gates: Gate[];
  /** The API server's refusals of probes' Jobs, by the name of the gate. */
  refusals: Map<string, Refusal>;
  /** Trouble with one gate stops no other, so errors are gathered. */
  errors: unknown[];
  /** The runs whose write failed, with the error. It may have happened all the same. */
  failed: Map<Run, unknown>;
}

export const scopeOf = (scope: Scope, { metadata }: Gate): Scope => ({
  ...scope,
  logger: scope.logger.child({ gate: metadata.name }),
});

export async function apply(scope: Scope, seen: Snapshot, decision: Decision): Promise<Applied> {
  const applied: Applied = { gates: [], refusals: new Map(), errors: [], failed: new Map() };
  const relied = new Set(decision.runs.flatMap(({ gateNames }) => gateNames));

  for (const { gate, status, actions } of decision.gates) {
    const { name } = gate.metadata;
    const own = scopeOf(scope, gate);
    try {
      const mustWrite = relied.has(name) || differs(gate.status, status);
      const written = mustWrite ? await applyStatus(own, gate, fenced(gate, status, seen)) : gate;
      applied.gates.push(written);
      const refusal = await applyActions(own, written, actions);
      if (refusal) applied.refusals.set(name, refusal);
    } catch (error) {
      applied.errors.push(error);
    }
  }

  const stored = new Set(applied.gates.map(({ metadata }) => metadata.name));
  const allowed = decision.runs.filter(({ gateNames }) =>
    gateNames.every((one) => stored.has(one)),
  );
  await Promise.all(
    allowed.map((one) =>
      applyRun(scope, one).catch((error: unknown) => {
        applied.failed.set(one.run, error);
      }),
    ),
  );
  return applied;
}

async function applyRun({ client, caches }: Scope, { run, status }: RunDecision): Promise<void> {
  try {
    caches.runs.absorb(await writeStatus(client, AGENT_RUNS, run, status));
  } catch (error) {
    if (!isStale(error)) throw error;
  }
}

/** Brings the cache up to date with these runs, without waiting for the watch. */
export async function readAgain({ client, caches }: Scope, runs: Run[]): Promise<void> {
  for (const { metadata } of runs) {
    const raw = await client.get(AGENT_RUNS, metadata.namespace, metadata.name);
    if (raw !== undefined) caches.runs.absorb(raw);
  }
}
