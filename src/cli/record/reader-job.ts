// The Job whose pod reads a run's workspace. A bare pod would not do: if the command is killed, a pod
// that has ended still keeps the claim from being deleted, while a Job takes its pod away by itself.
import { randomBytes } from 'node:crypto';
import type { V1PodSpec } from '@kubernetes/client-node';
import type { Run } from '../../api/agent-run.js';
import { AGENT_RUNS, READER_LABEL } from '../../api/names.js';
import type { RunnerImage } from '../../api/runner-settings.js';
import { ownCommand } from '../../api/runner/layout.js';
import { READER_LAYOUT } from '../../api/runner/record.js';
import { SECOND } from '../../api/time.js';
import { claimName } from '../../reconcilers/agent-run/decide/workspace.js';
import { OUR_USER } from '../../reconcilers/runner-pod/pod.js';
import { ownedName } from '../../reconcilers/workload/manifest.js';
import type { Json } from '../../reconcilers/workload/wire.js';

export const READER_CONTAINER = 'read';

/** A new attempt on another node waits for the volume, so this and the pod's end take under a minute. */
export const READER_LIFE = 55 * SECOND;

/** What the run's own pods have, or would have. `nodeName` is set only while one is live. */
export type Placement = Partial<Json<V1PodSpec>>;

function securityContextOf({ securityContext, containers }: Placement) {
  const pod: NonNullable<Placement['securityContext']> = securityContext ?? OUR_USER;
  const agent = containers?.find(({ name }) => name === 'agent')?.securityContext;
  const runAsUser = agent?.runAsUser ?? pod.runAsUser;
  return {
    runAsUser,
    runAsGroup: agent?.runAsGroup ?? pod.runAsGroup,
    runAsNonRoot: runAsUser !== 0,
    fsGroup: pod.fsGroup,
    fsGroupChangePolicy: 'OnRootMismatch',
    supplementalGroups: pod.supplementalGroups,
    seLinuxOptions: pod.seLinuxOptions,
    seccompProfile: { type: 'RuntimeDefault' },
  };
}

export function readerJob(run: Run, runner: RunnerImage, like: Placement) {
  const { name, uid } = run.metadata;
  // It has no run label, so the controller does not see it.
  const labels = { [READER_LABEL]: name };
  const pullSecrets = new Set([
    ...(runner.imagePullSecrets ?? []),
    ...(like.imagePullSecrets ?? []).map((secret) => secret.name),
  ]);
  const { nodeAffinity } = like.affinity ?? {};
  const container = {
    name: READER_CONTAINER,
    image: runner.image,
    command: ownCommand('read'),
    volumeMounts: [{ name: 'workspace', mountPath: READER_LAYOUT.root, readOnly: true }],
    resources: { requests: { cpu: '10m', memory: '64Mi' }, limits: { cpu: '1', memory: '256Mi' } },
    securityContext: {
      allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true,
      capabilities: { drop: ['ALL'] },
    },
  };
  const pod = {
    restartPolicy: 'Never',
    terminationGracePeriodSeconds: 1,
    automountServiceAccountToken: false,
    enableServiceLinks: false,
    serviceAccountName: like.serviceAccountName,
    imagePullSecrets: [...pullSecrets].map((secret) => ({ name: secret })),
    securityContext: securityContextOf(like),
    nodeName: like.nodeName,
    nodeSelector: like.nodeSelector,
    affinity: nodeAffinity && { nodeAffinity },
    tolerations: like.tolerations,
    runtimeClassName: like.runtimeClassName,
    containers: [container],
    volumes: [
      { name: 'workspace', persistentVolumeClaim: { claimName: claimName(run), readOnly: true } },
    ],
  };
  return {
    metadata: {
      name: ownedName(run.metadata, `read-${randomBytes(3).toString('hex')}`),
      labels,
      ownerReferences: [{ apiVersion: AGENT_RUNS.apiVersion, kind: AGENT_RUNS.kind, name, uid }],
    },
    spec: {
      backoffLimit: 0,
      activeDeadlineSeconds: READER_LIFE / SECOND,
      ttlSecondsAfterFinished: 0,
      template: { metadata: { labels }, spec: pod },
    },
  };
}
