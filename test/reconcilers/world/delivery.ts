// What a delivery's pod does, as the simulated node plays it.
import { DELIVERY_FAULT_CODES, deliveryPlanSchema } from '../../../src/api/runner/delivery.js';
import type { World } from './index.js';
import type { AgentStart, Behaviour } from './node.js';
import { event, TASK } from './runner.js';

export const REPOSITORY = { url: 'https://github.com/team/ledger.git' };
export const DELIVERING = { ...TASK, repository: REPOSITORY, deliver: {}, keepResult: true };
export const COMMIT = 'c'.repeat(40);

const lastWords = (outcome: object) => event('delivered', { text: 'words of the pod', ...outcome });

export const delivers = (outcome = {}, more: Behaviour = {}): Behaviour => ({
  says: lastWords({ commit: COMMIT, pullRequest: 7, ...outcome }),
  ...more,
});

export const meets = (fault: string, outcome = {}): Behaviour => ({
  says: lastWords(outcome),
  exitCode: DELIVERY_FAULT_CODES[fault],
});

export const lacksSecret = (name = 'git-push'): Behaviour => ({
  stuck: {
    containerStatuses: [
      {
        name: 'deliver',
        state: {
          waiting: { reason: 'CreateContainerConfigError', message: `secret "${name}" not found` },
        },
      },
    ],
  },
});

/** What each pod of a delivery does, in order. The last one repeats. */
export function scriptDeliveries(world: World, ...script: Behaviour[]) {
  world.node.deliver = () => (script.length > 1 ? script.shift() : script[0]);
}

/** The kubelet tries again to start the pods that are stuck. */
export function unstick(world: World) {
  for (const { metadata, status } of world.api.list('Pod')) {
    if (status.phase === 'Pending') world.node.start(metadata.name);
  }
}

export const planOf = ({ env }: AgentStart) =>
  deliveryPlanSchema.parse(JSON.parse(env.AGENTRUN_DELIVERY_PLAN));
