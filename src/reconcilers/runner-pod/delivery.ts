// The pod of a delivery. It takes the template's scheduling and security, and its container named
// deliver. It takes none of the user's other containers, since they would run beside the write token.
import type { PodTemplate } from '../../api/fields.js';
import { DELIVERY_VARIABLES, type DeliveryPlan } from '../../api/runner/delivery.js';
import { ownCommand, SCRATCH_DIRECTORY } from '../../api/runner/layout.js';
import { VARIABLES } from '../../api/runner/plan.js';
import type { RunnerImage } from '../../api/runner-settings.js';
import { WORKSPACE_VOLUME } from '../workload/manifest.js';
import { variablesOf } from '../workload/variables.js';
import { baseOf, type Base, type Part } from './base.js';
import { container, earlierPromptVariables, MEDIUM, SCRATCH_VOLUME } from './containers.js';
import { podSpecOf } from './pod.js';

const PLACES = { workspace: '/agentrun/workspace', scratch: SCRATCH_DIRECTORY };

export interface DeliveryOrder {
  runner: RunnerImage;
  claimName: string;
  plan: Omit<DeliveryPlan, keyof typeof PLACES>;
  prompt?: string;
  earlierPrompts: (string | undefined)[];
}

/** It reads the agent's files, so it is the agent's user unless the template says otherwise. */
function partOf(base: Base, secretName: string): Part {
  const part = base.partOf('deliver');
  const { runAsUser, runAsGroup } = base.partOf('agent').securityContext ?? {};
  const secret = { prefix: DELIVERY_VARIABLES.secret, secretRef: { name: secretName } };
  return {
    ...part,
    securityContext: { runAsUser, runAsGroup, ...part.securityContext },
    envFrom: [...part.envFrom, secret],
  };
}

/** Throws `InvalidTemplate`. */
export function deliveryPod(order: DeliveryOrder, template?: PodTemplate): PodTemplate {
  const { runner, claimName, plan, prompt, earlierPrompts } = order;
  const base = baseOf(template);
  const part = partOf(base, plan.deliver.secretName);
  const deliver = container('deliver', part, {
    image: runner.image,
    command: ownCommand('deliver'),
    resources: MEDIUM,
    env: [
      ...variablesOf({
        [DELIVERY_VARIABLES.plan]: JSON.stringify({ ...plan, ...PLACES }),
        [VARIABLES.prompt]: prompt,
      }),
      ...earlierPromptVariables(earlierPrompts),
    ],
    volumeMounts: [
      { name: WORKSPACE_VOLUME, mountPath: PLACES.workspace, readOnly: true },
      { name: SCRATCH_VOLUME, mountPath: PLACES.scratch },
    ],
  });
  const spec = {
    ...podSpecOf(runner, base),
    // It may wait long for its Secret, so the controller limits its time from when it starts.
    activeDeadlineSeconds: undefined,
    // Devices are the agent's.
    resourceClaims: undefined,
    initContainers: undefined,
    containers: [deliver],
    volumes: [
      ...base.spec.volumes.filter(({ name }) => part.volumeMounts.some((one) => one.name === name)),
      { name: WORKSPACE_VOLUME, persistentVolumeClaim: { claimName } },
      { name: SCRATCH_VOLUME, emptyDir: {} },
    ],
  };
  return { metadata: template?.metadata, spec };
}
