// What Kubernetes adds to a live run's objects, so that they are about as large as real ones.
import { createHash } from 'node:crypto';
import { NODE_NAME } from './agent.js';

/** The set of fields that the API server records for a value. A list of unnamed items is one field. */
function fieldsOf(value): object {
  if (typeof value !== 'object' || value === null) return {};
  const children = Array.isArray(value)
    ? value.flatMap((item) => {
        const key = ['mountPath', 'name', 'type'].find((one) => item[one]);
        return key ? [[`k:${JSON.stringify({ [key]: item[key] })}`, fieldsOf(item)]] : [];
      })
    : Object.entries(value).map(([name, field]) => [`f:${name}`, fieldsOf(field)]);
  return children.length > 0 ? { '.': {}, ...Object.fromEntries(children) } : {};
}

export function withManagedFields(object) {
  const { apiVersion, metadata, spec, status } = object;
  const { labels, annotations, ownerReferences, creationTimestamp: time } = metadata;
  const entry = (fields: object, subresource?: string) => ({
    manager: 'kube-controller-manager',
    operation: 'Update',
    apiVersion,
    time,
    fieldsType: 'FieldsV1',
    fieldsV1: fieldsOf(fields),
    subresource,
  });
  const managedFields = [
    entry({ metadata: { labels, annotations, ownerReferences }, spec }),
    entry({ status }, 'status'),
  ];
  return { ...object, metadata: { ...metadata, managedFields } };
}

const withContainerDefaults = (container) => ({
  terminationMessagePath: '/dev/termination-log',
  terminationMessagePolicy: 'File',
  imagePullPolicy: 'IfNotPresent',
  ...container,
});

export function withJobDefaults(job) {
  const { name, uid } = job.metadata;
  const { metadata, spec } = job.spec.template;
  const matchLabels = { 'batch.kubernetes.io/controller-uid': uid };
  const own = { 'batch.kubernetes.io/job-name': name, 'controller-uid': uid, 'job-name': name };
  const template = {
    metadata: { ...metadata, labels: { ...metadata.labels, ...matchLabels, ...own } },
    spec: {
      terminationGracePeriodSeconds: 30,
      dnsPolicy: 'ClusterFirst',
      schedulerName: 'default-scheduler',
      ...spec,
      initContainers: spec.initContainers?.map(withContainerDefaults),
      containers: spec.containers.map(withContainerDefaults),
    },
  };
  const defaults = { parallelism: 1, completions: 1, completionMode: 'NonIndexed', suspend: false };
  return { ...job, spec: { ...defaults, ...job.spec, selector: { matchLabels }, template } };
}

export const podNameOf = (job) => `${job.metadata.name}-x7k2q`;

export function podOf(job) {
  const { apiVersion, kind, metadata, spec } = job;
  const { name, uid } = metadata;
  const tolerations = ['not-ready', 'unreachable'].map((state) => ({
    key: `node.kubernetes.io/${state}`,
    operator: 'Exists',
    effect: 'NoExecute',
    tolerationSeconds: 300,
  }));
  return {
    apiVersion: 'v1',
    metadata: {
      ...spec.template.metadata,
      name: podNameOf(job),
      generateName: `${name}-`,
      ownerReferences: [
        { apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true },
      ],
      finalizers: ['batch.kubernetes.io/job-tracking'],
    },
    spec: {
      ...spec.template.spec,
      nodeName: NODE_NAME,
      serviceAccountName: 'default',
      tolerations,
    },
    status: { phase: 'Pending' },
  };
}

/** The status of a pod once this many of its containers have started, the init containers first. */
export function podStatus({ metadata, spec }, started: number, startedAt: string) {
  const { initContainers = [], containers } = spec;
  const all = [...initContainers, ...containers];
  const isRunning = started === all.length;
  const statuses = all.map(({ name, image, resources, volumeMounts, restartPolicy }, index) => {
    const digest = createHash('sha256').update(metadata.uid).update(name).digest('hex');
    const containerID = `containerd://${digest}`;
    const done = {
      exitCode: 0,
      reason: 'Completed',
      startedAt,
      finishedAt: startedAt,
      containerID,
    };
    const runs = restartPolicy || index === started - 1;
    const begun = runs ? { running: { startedAt } } : { terminated: done };
    return {
      name,
      state: index < started ? begun : { waiting: { reason: 'PodInitializing' } },
      lastState: {},
      ready: isRunning,
      restartCount: 0,
      image,
      imageID: `${image}@sha256:${digest}`,
      containerID,
      allocatedResources: resources.requests,
      resources,
      volumeMounts,
    };
  });
  const condition = (holds: boolean) => (type: string) => ({
    type,
    status: holds ? 'True' : 'False',
    lastProbeTime: null,
    lastTransitionTime: startedAt,
  });
  return {
    phase: isRunning ? 'Running' : 'Pending',
    conditions: [
      ...['PodScheduled', 'PodReadyToStartContainers'].map(condition(true)),
      ...['Initialized', 'Ready', 'ContainersReady'].map(condition(isRunning)),
    ],
    hostIP: '192.0.2.1',
    podIP: '192.0.2.200',
    startTime: metadata.creationTimestamp,
    initContainerStatuses: statuses.slice(0, initContainers.length),
    containerStatuses: statuses.slice(initContainers.length),
  };
}
