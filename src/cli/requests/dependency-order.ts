import type { Run } from '../../api/agent-run.js';
import { keyOf } from '../../controller/resource.js';

/** The keys of the runs that this one depends on. One that is met may be about to be revived. */
export const neededBy = (run: Run): string[] =>
  (run.spec.dependsOn ?? []).map((name) => `${run.metadata.namespace}/${name}`);

/** Each run after those that it needs, and otherwise as given. Runs in a cycle come last. */
export function dependenciesFirst<R extends Run>(runs: R[]): R[] {
  const dependants = new Map(runs.map((run): [string, R[]] => [keyOf(run), []]));
  const unplaced = new Map<R, number>();
  for (const run of runs) {
    const needs = neededBy(run).filter((key) => dependants.has(key));
    for (const key of needs) dependants.get(key)?.push(run);
    unplaced.set(run, needs.length);
  }

  const ordered = new Set(runs.filter((run) => unplaced.get(run) === 0));
  for (const run of ordered) {
    for (const dependant of dependants.get(keyOf(run)) ?? []) {
      const left = (unplaced.get(dependant) ?? 0) - 1;
      unplaced.set(dependant, left);
      if (left === 0) ordered.add(dependant);
    }
  }
  return [...new Set([...ordered, ...runs])];
}

/** The order in which to cancel. Otherwise one run's cancellation would fail or start another. */
export const dependantsFirst = <R extends Run>(runs: R[]): R[] =>
  dependenciesFirst(runs.toReversed()).reverse();
