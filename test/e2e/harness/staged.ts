import { test as base } from './index.js';
import { Stage } from './stage.js';

/** An e2e test that also has a stage, with room for this many runs. */
export const testWithVolumes = (volumes: number) =>
  base.extend<{ stage: Stage }>({
    stage: async ({ ns, directory, agentrun, task }, use) => {
      const stage = await Stage.start(ns, directory, agentrun, { volumes });
      await use(stage);
      if (task.result?.state === 'fail') console.error(await stage.logs(3000));
      await stage.close();
    },
  });

export const test = testWithVolumes(1);
