// Run inside the throwaway cluster's network, the only place that can reach it.
import { connect } from '../test/e2e/harness/api.js';
import { ReleasedController } from '../test/e2e/harness/controller.js';
import { testKubeconfig } from '../test/e2e/harness/kubeconfig.js';
import { Namespace } from '../test/e2e/harness/namespace.js';
import { play } from './scenes/index.js';
import { pullRequest } from './scenes/pull-request.js';

const api = await connect(testKubeconfig());
await play({ ns: await Namespace.create(api, 'demo'), controller: new ReleasedController(api) });
await pullRequest(await Namespace.create(api, 'demo'));
