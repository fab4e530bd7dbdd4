// The sidecar that holds the provider's key. It prints nothing of a request or an answer.
import { PROXY_PORT, PROXY_VARIABLES, proxyPlanSchema } from '../../api/runner/proxy.js';
import { startProxy } from '../proxy/server.js';

// Kubernetes stops a sidecar after the agent's container, so nothing is left to finish.
process.on('SIGTERM', () => process.exit(0));

const { env } = process;
const { port } = await startProxy({
  plan: proxyPlanSchema.parse(JSON.parse(env[PROXY_VARIABLES.plan] ?? '')),
  credential: env[PROXY_VARIABLES.credential] ?? '',
  project: env[PROXY_VARIABLES.project],
  port: PROXY_PORT,
});
console.log(`The proxy listens on port ${port}.`);
