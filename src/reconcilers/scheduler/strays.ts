// An attempt holds its place until its pod has ended. Its run may stop saying so before that: the run
// is deleted, or the agent has ended and another container has not. The labels then say which place.
import { liveAttempt } from '../../api/agent-run.js';
import { runKeys, type Caches } from '../caches.js';
import { isReadable } from '../unreadable.js';
import type { Job } from '../workload/job.js';
import type { Pod } from '../workload/pod.js';

export type Stray = Pick<Pod, 'gateName' | 'group'>;

export function findStrays({ runs, jobs, pods }: Caches, namespace: string): Stray[] {
  const isShown = (workload: Job | Pod, runUID: string | undefined) =>
    runKeys(workload).some((key) => {
      const run = runs.get(key);
      if (!isReadable(run) || run.metadata.uid !== runUID) return false;
      // Nobody keeps the status of a run that is being deleted.
      return (
        !run.metadata.deletionTimestamp && liveAttempt(run.status)?.number === workload.attempt
      );
    });
  const hasPod = (job: Job) =>
    runKeys(job).some((key) =>
      pods.byIndex('run', key).some(({ jobUID }) => jobUID === job.metadata.uid),
    );
  return [
    ...pods.byIndex('place', namespace).filter((pod) => !isShown(pod, pod.runUID)),
    // Until Kubernetes collects such a Job, it may yet make its pod.
    ...jobs
      .byIndex('place', namespace)
      .filter((job) => !isShown(job, job.ownerUID) && !hasPod(job)),
  ];
}
