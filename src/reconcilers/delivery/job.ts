// The Job of one try.
import type { AgentRun } from '../../api/agent-run.js';
import type { Choices } from '../../api/choice.js';
import type { Delivery } from '../../api/delivery-status.js';
import { AGENT_RUNS, DELIVERY_LABEL, RUN_LABEL } from '../../api/names.js';
import type { DeliveryPlan } from '../../api/runner/delivery.js';
import { attemptsOfTurn, promptsOf } from '../../api/turns.js';
import { usageOfRun } from '../../policy/usage.js';
import { claimName } from '../agent-run/decide/workspace.js';
import { deliveryPod } from '../runner-pod/delivery.js';
import { jobManifest } from '../workload/manifest.js';
import { NotYet } from '../workload/refusal.js';
import { repositoryURL } from './decide/lane.js';
import { deliveringChoice, jobNameOf } from './decide/try.js';

function deliveredSoFar({ commit, pullRequestURL }: Delivery): DeliveryPlan['delivered'] {
  const pullRequest = pullRequestURL ? Number(pullRequestURL.split('/').at(-1)) : undefined;
  return { commit, pullRequest };
}

/** Throws `InvalidTemplate` or `NotYet`. */
export function deliveryJob(run: AgentRun, choices: Choices): object {
  const { metadata, spec, status } = run;
  const { delivery, runner, turn } = status;
  const { profileName, settings } = deliveringChoice(run, choices);
  const { deliver, verify } = settings;
  const { endTime, runner: { checks } = {} } = attemptsOfTurn(status).at(-1) ?? {};
  if (!delivery?.branch || !runner || !deliver || !endTime) {
    throw new NotYet('An edit removed the settings that it was to use.');
  }
  const { prompt, earlierPrompts } = promptsOf(run);
  const order = {
    runner,
    claimName: claimName(run),
    prompt,
    earlierPrompts,
    plan: {
      run: { namespace: metadata.namespace, name: metadata.name, uid: metadata.uid },
      turn,
      time: endTime,
      repository: { url: repositoryURL(run), ref: spec.repository?.ref },
      deliver: { ...deliver, branch: delivery.branch },
      delivered: deliveredSoFar(delivery),
      verify:
        verify && checks?.passed ? { command: verify.command, failed: checks.failed } : undefined,
      usage: usageOfRun(status),
    },
  };
  return jobManifest({
    owner: { resource: AGENT_RUNS, metadata },
    name: jobNameOf(run, delivery),
    labels: { [RUN_LABEL]: metadata.name, [DELIVERY_LABEL]: String(delivery.tries) },
    jobMetadata: settings.jobMetadata,
    template: deliveryPod(order, profileName === undefined ? spec.template : settings.template),
  });
}
