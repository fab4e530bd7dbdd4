// Why a pod's agent cannot start. The causes quoted here are Kubernetes' words, not the pod's.
import type { V1ContainerStatus, V1PodSpec, V1PodStatus } from '@kubernetes/client-node';
import { listed } from '../../api/prose.js';
import type { Json } from './wire.js';

type Spec = Json<V1PodSpec> | undefined;

const IMAGE_REASONS = [
  'ErrImagePull',
  'ImagePullBackOff',
  'ErrImageNeverPull',
  'InvalidImageName',
  'ImageInspectError',
];

/** Says how to create the Secret that the kubelet misses, with the keys that the pod's variables take from it. */
function toCreateSecret(message: string, spec: Spec, namespace: string): string | undefined {
  const name = /^secret "([a-z0-9.-]+)" not found$/.exec(message)?.[1];
  const keys = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])]
    .flatMap(({ env = [] }) => env.map(({ valueFrom }) => valueFrom?.secretKeyRef))
    .flatMap((ref) => (name && ref?.name === name && !ref.optional ? ref.key : []));
  const flags = [...new Set(keys)].map((key) => `--from-literal=${key}=VALUE`).join(' ');
  return (
    name &&
    flags &&
    `. It starts by itself after \`kubectl create secret generic -n ${namespace} ${name} ${flags}\`.`
  );
}

/** The sentence stays the same while the kubelet alternates between trying and backing off. */
function whyWaiting(
  { name, image, state, lastState }: Json<V1ContainerStatus>,
  spec: Spec,
  namespace: string,
): string | undefined {
  const { reason = '', message = reason } = state?.waiting ?? {};
  if (IMAGE_REASONS.includes(reason)) {
    return `The image "${image}" of container "${name}" cannot be pulled.`;
  }
  if (reason === 'CreateContainerConfigError' || reason === 'CreateContainerError') {
    return `Container "${name}" cannot be created: ${message}${toCreateSecret(message, spec, namespace) ?? ''}`;
  }
  return lastState?.terminated && !state?.running
    ? `The sidecar "${name}" keeps crashing.`
    : undefined;
}

const unschedulable = (status: Json<V1PodStatus> | undefined) =>
  status?.conditions?.find(({ reason }) => reason === 'Unschedulable');

export const awaitsVolume = (status: Json<V1PodStatus> | undefined): boolean =>
  unschedulable(status)?.message?.includes('unbound immediate PersistentVolumeClaims') ?? false;

/** The scheduler's own words for an unbound claim never name its usual cause. */
const NO_VOLUME =
  'The pod is unschedulable, because one of its volume claims has no volume yet. If that lasts, the cluster probably has no default StorageClass, or not the one that the claim names. The run starts by itself once there is one. To use another class, set workspace.storageClassName and submit a new run. To list the classes, run `kubectl get storageclass`.';

export const containerStatuses = (status: Json<V1PodStatus> | undefined) => [
  ...(status?.initContainerStatuses ?? []),
  ...(status?.containerStatuses ?? []),
];

export function whyStuck(
  spec: Spec,
  status: Json<V1PodStatus>,
  namespace: string,
): string | undefined {
  // The condition SchedulingGated does not name the gates, and outlasts them.
  const gates = spec?.schedulingGates?.map(({ name }) => name) ?? [];
  if (gates.length > 0) {
    return `The pod is not scheduled until its scheduling gates are removed (SchedulingGated): ${listed(gates)}.`;
  }
  if (awaitsVolume(status)) return NO_VOLUME;
  const condition = unschedulable(status);
  if (condition) return `The pod is unschedulable: ${condition.message ?? ''}`;
  return containerStatuses(status)
    .map((one) => whyWaiting(one, spec, namespace))
    .find((why) => why !== undefined);
}
