// One try of a delivery: its Job and pod, and the settings that it follows.
import type { Run } from '../../../api/agent-run.js';
import { choiceOf, type Choice, type Choices } from '../../../api/choice.js';
import type { Delivery } from '../../../api/delivery-status.js';
import { attemptsOfTurn } from '../../../api/turns.js';
import type { Job } from '../../workload/job.js';
import { ownedName } from '../../workload/manifest.js';
import type { Pod } from '../../workload/pod.js';

export const jobNameOf = ({ metadata }: Run, { tries }: Delivery): string =>
  ownedName(metadata, `deliver-${tries}`);

/** That of the turn's last attempt, with its profile as it is now, so that an edit mends a delivery. */
export const deliveringChoice = ({ status }: Run, choices: Choices): Choice =>
  choiceOf(choices, attemptsOfTurn(status).at(-1) ?? {}) ?? choices[0];

export interface Try {
  delivery: Delivery;
  job?: Job;
  pod?: Pod;
}

export function liveTry(run: Run, { jobs, pods }: { jobs: Job[]; pods: Pod[] }): Try | undefined {
  const { delivery } = run.status;
  if (delivery?.state !== 'Running') return undefined;
  const { uid } = run.metadata;
  return {
    delivery,
    job: jobs.find((job) => job.ownerUID === uid && job.delivery === delivery.tries),
    pod: pods.find((pod) => pod.runUID === uid && pod.delivery === delivery.tries),
  };
}

/** A sidecar that a webhook has added may keep the pod from finishing, so its container's exit is enough. */
export const hasEnded = ({ job, pod }: Try): boolean =>
  pod ? pod.finished || pod.agentEnded : job?.result !== undefined;
