// Gets the test cluster ready for start-in-cluster.ts, which has to run in its network.
import { applyCrds, cluster, withCluster } from '../../test/cluster/throwaway.js';
import { buildRunnerImage } from '../../test/e2e/harness/runner-image.js';

export const measure = () =>
  withCluster(async (shown) => {
    await Promise.all([applyCrds({}), buildRunnerImage({})]);
    const program = [process.execPath, '--import=tsx', 'bench/runner/start-in-cluster.ts'];
    await cluster(['exec', ...program], shown);
  });
