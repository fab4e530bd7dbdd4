// Installs the agents and runs Vitest, with this program's arguments, inside the cluster's network.
import { applyCrds, runVitest, withCluster } from '../cluster/throwaway.js';
import { buildRunnerImage } from '../e2e/harness/runner-image.js';
import { installAgents } from './install.js';

await withCluster(async (shown) => {
  await installAgents(shown);
  await buildRunnerImage(shown);
  await applyCrds(shown);
  await runVitest({ ...shown, env: { E2E_CONTROLLER: 'local' } });
});
