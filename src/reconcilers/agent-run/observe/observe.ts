// Gathers the snapshot that a decision rests on. A run with no live attempt costs no API call.
import { isSettled, lastAttempt, type Run } from '../../../api/agent-run.js';
import { withProfileSettings, type Choices } from '../../../api/choice.js';
import type { Instant } from '../../../api/time.js';
import { keyOf } from '../../../controller/resource.js';
import { compileRules } from '../../../diagnosis/index.js';
import { keyBeside, type Caches } from '../../caches.js';
import { observeDelivery } from '../../delivery/observe.js';
import { usableRules } from '../../gate-rules.js';
import { isReadable, type Unreadable } from '../../unreadable.js';
import { readLog } from '../../workload/log.js';
import { dependenciesToObserve, findCycle, unmetDependencies } from '../decide/dependencies.js';
import { logRequest } from '../decide/log-request.js';
import { slowStarter } from '../decide/obstacle.js';
import { faultInRules } from '../decide/profiles.js';
import type { Scope } from '../scope.js';
import { gateOf, type DependencyState, type Snapshot } from '../decide/snapshot.js';

export async function observe(
  scope: Scope,
  stored: Run,
  choices: Choices,
  now: Instant,
): Promise<Snapshot> {
  const { caches, workloads, stuckEvents } = scope;
  const run = withProfileSettings(stored);
  const own = compileRules(run.spec.rules ?? [], 'spec.rules');
  // Compiling takes time, and only the work before the first await is paced by the controller.
  const invalidRules = faultInRules(choices);
  const seen: Snapshot = {
    ...(await workloads.of({ run, choices, ...observeGates(caches, run, choices) })),
    ...observeDependencies(caches, run),
    invalidRules,
    runner: scope.runner,
  };

  const request = logRequest(seen, now);
  if (request) {
    const rules = [...('rules' in own ? own.rules : []), ...usableRules(gateOf(seen, run.status))];
    const withOutputs = run.spec.keepResult && request.whole;
    seen.log = await readLog(scope, { ...request, withOutputs }, rules);
  }
  const slow = slowStarter(seen, now);
  if (slow) seen.stuckEvent = await stuckEvents.about(slow);
  return { ...seen, ...(await observeDelivery(scope, seen, now)) };
}

export function observeGates({ gates, runs }: Caches, run: Run, choices: Choices) {
  const { gateName = '' } = lastAttempt(run.status) ?? {};
  const names = [...choices, ...(run.status.recentAttempts ?? [])].flatMap(
    (one) => one.gateName ?? [],
  );
  const byName = new Map(names.map((name) => [name, gates.get(keyBeside(run, name))]));
  return {
    gateNamed: (name: string) => byName.get(name),
    // The run itself is one of them while its attempt is unanswered.
    othersToCome: runs.countByIndex('unanswered', keyBeside(run, gateName)) > 1,
  };
}

export function stateAsDependency(run: Run | Unreadable | undefined): DependencyState {
  if (!run) return 'Missing';
  if (!isReadable(run) || !isSettled(run)) return 'Unfinished';
  return run.status.phase === 'Succeeded' ? 'Succeeded' : 'Failed';
}

function observeDependencies({ runs }: Caches, run: Run): Partial<Snapshot> {
  const hasDependants = runs.countByIndex('dependsOn', keyOf(run)) > 0;
  const names = dependenciesToObserve(run);
  if (names.length === 0) return { hasDependants };

  const named = (name: string) => runs.get(keyBeside(run, name));
  // A run that has already failed for the cycle is still part of it.
  const waitsFor = (name: string) => {
    const other = named(name);
    return isReadable(other) ? unmetDependencies(other) : [];
  };
  return {
    hasDependants,
    dependencies: new Map(names.map((name) => [name, stateAsDependency(named(name))])),
    cycle: findCycle(run.metadata.name, waitsFor),
  };
}
