import { test as base, type Namespace } from '../e2e/harness/index.js';
import { NODE_ADDRESS, Stage } from '../e2e/harness/stage.js';
import { OFFLINE } from './agents.js';
import { startRegistry } from './registry.js';

/** An e2e test whose stage installs the real agents, with room for this many runs. */
export const testWithVolumes = (volumes: number) =>
  base.extend<{ stage: Stage }>({
    stage: async ({ ns, directory, agentrun, task }, use) => {
      const registry = await startRegistry(NODE_ADDRESS);
      const stage = await Stage.start(ns, directory, agentrun, { registry, volumes });
      await use(stage);
      if (task.result?.state === 'fail') console.error(await stage.logs(4000));
      await stage.close();
    },
  });

export const test = testWithVolumes(1);

export const variables = (env: Record<string, string>) =>
  Object.entries(env).map(([name, value]) => ({ name, value }));

/** A pod whose agent looks for nothing but the stage's servers. */
export const offlinePod = ({ env = [], ...agent } = {}, pod = {}) => ({
  ...pod,
  containers: [{ name: 'agent', env: [...variables(OFFLINE), ...env], ...agent }],
});

/** Waits for the attempt with this number to end, and returns it. */
export async function untilEnded(ns: Namespace, name: string, number: number) {
  const attemptOf = (run) => run.status.recentAttempts?.[number - 1];
  return attemptOf(await ns.until('AgentRun', name, (run) => attemptOf(run)?.outcome, 280));
}
