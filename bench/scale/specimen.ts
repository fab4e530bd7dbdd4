// A run that was really throttled, with its ended Job and pod, and copies of the three.
import { randomUUID } from 'node:crypto';
import { ownedName } from '../../src/reconcilers/workload/manifest.js';
import type { Namespace } from '../../test/e2e/harness/namespace.js';
import { until } from '../../test/e2e/harness/until.js';
import { profileManifest, runManifest } from './agent.js';
import { runPod } from './simulated-node.js';

export type Specimen = Awaited<ReturnType<typeof parkSpecimen>>;

export const copyName = (index: number) => `agents-${String(index).padStart(6, '0')}`;

/** Needs a running controller. */
export async function parkSpecimen(ns: Namespace) {
  const name = copyName(0);
  const profile = await until('profiles to be served', () => ns.create(profileManifest('parked')));
  await until('runs to be served', () => ns.create(runManifest(name, 'parked')));
  await runPod(ns, await until('a pod', async () => (await ns.podsOf(name))[0]));
  const run = await ns.untilPhase(name, 'Blocked');
  const job = await ns.until('Job', run.status.recentAttempts[0].jobName, ({ status }) =>
    status.conditions?.some(({ type }) => type === 'Failed'),
  );
  const [{ metadata }] = await ns.podsOf(name);
  return { profile, run, job, pod: await ns.get('Pod', metadata.name) };
}

/** Gives a function that turns text of the specimen into the same length of text of a copy. */
export function renaming({ run, job, pod }: Omit<Specimen, 'profile'>, index: number) {
  const copy = { name: copyName(index), uid: randomUUID() };
  const swaps = [
    [ownedName(run.metadata, ''), ownedName(copy, '')],
    [run.metadata.name, copy.name],
    [run.metadata.uid, copy.uid],
    [job.metadata.uid, randomUUID()],
    [pod.metadata.uid, randomUUID()],
  ];
  return (text: string) => swaps.reduce((result, [from, to]) => result.replaceAll(from, to), text);
}
