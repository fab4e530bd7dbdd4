// What we keep of a Job.
import type { V1Job } from '@kubernetes/client-node';
import {
  ATTEMPT_LABEL,
  DELIVERY_LABEL,
  GATE_LABEL,
  GROUP_LABEL,
  PROBE_LABEL,
  RUN_LABEL,
} from '../../api/names.js';
import type { KubeObject, Resource } from '../../controller/resource.js';
import type { Pod } from './pod.js';
import { identity, ownerOf, type Wire } from './wire.js';

export const JOBS: Resource = { apiVersion: 'batch/v1', kind: 'Job', plural: 'jobs' };

export interface Job extends KubeObject, Pick<Pod, 'gateName' | 'group'> {
  runName?: string;
  /** The gate whose probe it is. */
  probeOf?: string;
  attempt: number;
  /** The number of its try, if it is a delivery's. It then has no attempt. */
  delivery?: number;
  ownerUID?: string;
  /** Set only once all of its pods have ended. */
  result?: 'Complete' | 'Failed';
  deleting: boolean;
  /** Someone else, such as Kueue, has set spec.suspend. We never do. */
  suspended?: boolean;
}

export function parseJob(raw: unknown): Job {
  // The API server has checked it.
  const job = raw as Wire<V1Job>;
  const { labels, deletionTimestamp } = job.metadata;
  const holds = (type: string) =>
    job.status?.conditions?.some((one) => one.type === type && one.status === 'True');
  return {
    metadata: identity(job),
    runName: labels?.[RUN_LABEL],
    probeOf: labels?.[PROBE_LABEL],
    attempt: Number(labels?.[ATTEMPT_LABEL]),
    delivery: Number(labels?.[DELIVERY_LABEL]) || undefined,
    gateName: labels?.[GATE_LABEL],
    group: labels?.[GROUP_LABEL],
    ownerUID: ownerOf(job),
    result: (['Complete', 'Failed'] as const).find(holds),
    deleting: deletionTimestamp !== undefined,
    suspended: job.spec?.suspend,
  };
}

/**
 * A Job finishes once it has counted its pod's end. It does not count a pod that it deleted because
 * it was suspended, so when it is resumed it makes another, whatever its backoffLimit says.
 */
export const mayMakePod = (job: Job, pods: Pod[]): boolean =>
  !job.result &&
  !pods.some(
    (pod) => pod.jobUID === job.metadata.uid && !pod.deleting && (pod.finished || pod.agentEnded),
  );
