// The pod of an attempt that has an agent. `jobManifest` then adds what every attempt gets: the
// workspace, the dependencies' results and the AGENTRUN_ variables.
import type { PodTemplate } from '../../api/fields.js';
import type { RunnerImage } from '../../api/runner-settings.js';
import { InvalidTemplate, type JobPlan } from '../workload/manifest.js';
import { baseOf, type Base } from './base.js';
import {
  agentContainer,
  initContainers,
  RUNNER_VOLUME,
  SCRATCH_VOLUME,
  type Order,
} from './containers.js';
import { APART, exposureIn } from './exposure.js';

const DEFAULTS = { activeDeadlineSeconds: 7200, automountServiceAccountToken: false };

export const OUR_USER = {
  runAsUser: 1000,
  runAsGroup: 1000,
  // A new volume belongs to root.
  fsGroup: 1000,
};

/** A template that has one of its own is given no user or group, so that the cluster can assign them. */
const securityContextOf = ({ spec: { securityContext } }: Base) => ({
  runAsNonRoot: securityContext?.runAsUser !== 0,
  // Later attempts leave the files' modes alone.
  fsGroupChangePolicy: 'OnRootMismatch',
  seccompProfile: { type: 'RuntimeDefault' },
  ...(securityContext ?? OUR_USER),
});

function pullSecretsOf(runner: RunnerImage, { spec }: Base) {
  const names = [
    ...spec.imagePullSecrets.map(({ name }) => name),
    ...(runner.imagePullSecrets ?? []),
  ];
  // With none here, the pod gets those of its ServiceAccount.
  return names.length > 0 ? [...new Set(names)].map((name) => ({ name })) : undefined;
}

/** What the pods of attempts and deliveries have in common. */
export const podSpecOf = (runner: RunnerImage, base: Base) => ({
  ...DEFAULTS,
  ...base.spec,
  securityContext: securityContextOf(base),
  imagePullSecrets: pullSecretsOf(runner, base),
});

/** Throws `InvalidTemplate`. */
export function runnerPod(
  order: Order,
  template?: PodTemplate,
): Pick<JobPlan, 'template' | 'agentContainerName' | 'apart'> {
  const base = baseOf(template);
  const exposure = exposureIn(order, base);
  if (exposure) throw new InvalidTemplate(exposure);
  const agent = agentContainer(order, base);
  const spec = {
    ...podSpecOf(order.runner, base),
    volumes: [
      ...base.spec.volumes,
      ...[RUNNER_VOLUME, SCRATCH_VOLUME].map((name) => ({ name, emptyDir: {} })),
    ],
    initContainers: [...initContainers(order, base), ...base.spec.initContainers],
    containers: [agent, ...base.spec.containers],
  };
  return {
    template: { metadata: template?.metadata, spec },
    agentContainerName: agent.name,
    apart: APART,
  };
}
