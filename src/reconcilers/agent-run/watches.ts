// Which runs to reconcile when something changes. Nothing is polled.
import { isDeepStrictEqual } from 'node:util';
import { isFinished, openEpisode, type Run } from '../../api/agent-run.js';
import { isOverBudget, type Gate } from '../../api/provider-gate.js';
import { keyOf } from '../../controller/resource.js';
import { choicesIn, dependencyKeys, keyBeside, runKeys, type Caches } from '../caches.js';
import { lacksSecret, laneOf } from '../delivery/decide/lane.js';
import { isReadable, type Unreadable } from '../unreadable.js';
import type { Job } from '../workload/job.js';
import type { Pod } from '../workload/pod.js';
import { stateAsDependency } from './observe/observe.js';

/** Enqueues every run now, and from then on each one that a change concerns. */
export function watchRuns(
  { runs, gates, profiles, jobs, pods }: Caches,
  enqueue: (key: string) => void,
): void {
  runs.onChange((before, after) => {
    const run = after ?? before;
    if (!run) return;
    enqueue(keyOf(run));
    if (stateAsDependency(before) !== stateAsDependency(after)) {
      runs.byIndex('dependsOn', keyOf(run)).map(keyOf).forEach(enqueue);
    }
    if (isReadable(before) && lacksSecret(before) && !(isReadable(after) && lacksSecret(after))) {
      runs.byIndex('lane', laneOf(before).key).map(keyOf).forEach(enqueue);
    }
    // The TTL of the runs that it depended on may have been waiting for it.
    if (!isReadable(after) || isFinished(after.status)) {
      dependencyKeys(before)
        .filter((key) => runs.countByIndex('dependsOn', key) === 0)
        .forEach(enqueue);
    }
  });

  gates.onChange((before, after) => {
    const gate = after ?? before;
    if (!gate) return;
    const behindIt = () => runs.byIndex('gate', keyOf(gate));
    if (whatRunsSee(before) !== whatRunsSee(after)) {
      const withFallbacks = runs.byIndex('fallbacks', gate.metadata.namespace);
      [...behindIt(), ...withFallbacks].map(keyOf).forEach(enqueue);
    } else if (isReadable(before) && isReadable(after)) {
      const { servedTime, lastProbe } = after.status;
      if (servedTime !== before.status.servedTime) {
        behindIt()
          .filter((run) => awaitsProof(run, profiles))
          .map(keyOf)
          .forEach(enqueue);
      }
      // A canary that was given up may have to make way.
      if (lastProbe?.runName && lastProbe.result !== before.status.lastProbe?.result) {
        enqueue(keyBeside(gate, lastProbe.runName));
      }
    }
  });

  profiles.onChange((before, after) => {
    const profile = after ?? before;
    if (profile) runs.byIndex('profile', keyOf(profile)).map(keyOf).forEach(enqueue);
  });

  const onWorkload = (before: Job | Pod | undefined, after: Job | Pod | undefined) => {
    if (before && after && saysTheSame(before, after)) return;
    for (const object of [before, after]) if (object) runKeys(object).forEach(enqueue);
  };
  jobs.onChange(onWorkload);
  pods.onChange(onWorkload);

  for (const run of runs.values()) enqueue(keyOf(run));
}

/** Most changes to a Job or pod touch nothing that we keep of it but its resource version. */
const saysTheSame = (before: Job | Pod, after: Job | Pod): boolean =>
  isDeepStrictEqual(before, { ...after, metadata: before.metadata });

/** The parts of a gate that concern all of its runs. The start and end of a test do not. */
function whatRunsSee(gate: Gate | Unreadable | undefined): string {
  if (!isReadable(gate)) return gate ? 'unreadable' : 'absent';
  const { metadata, status } = gate;
  const { family, state } = status;
  return [metadata.generation, family, isOverBudget(status), state === 'Recovering'].join();
}

/**
 * When another run is served, that ends the episode of a run that is queued at its first choice.
 */
function awaitsProof(run: Run | Unreadable, profiles: Caches['profiles']): boolean {
  if (!isReadable(run) || run.status.reason !== 'Queued' || !openEpisode(run.status)) return false;
  return choicesIn({ profiles }, run)[0].gateName === run.status.gateName;
}
