// The settings with which the agent could read a credential, or others could spend one.
import { posix } from 'node:path';
import { hasProxy } from '../../api/agent.js';
import { RUNNER_DIRECTORY, SCRATCH_DIRECTORY } from '../../api/runner/layout.js';
import { WORKSPACE_VOLUME } from '../workload/manifest.js';
import { partIn, type Base } from './base.js';
import {
  agentContainer,
  agentPart,
  credentialKey,
  initContainers,
  type Order,
} from './containers.js';
import { fieldThatShows } from './secrets.js';

/** These get neither the workspace nor anything else of the run's. */
export const APART = ['runner', 'proxy'] as const;

const SHARING = {
  shareProcessNamespace: "the agent could then read the credentials of the pod's other containers",
  hostPID: "the agent could then read the credentials of the pod's other containers",
  hostNetwork: "the pod's loopback, on which credentials are used, would then be the node's",
};

function sharing({ plan }: Order, { spec }: Base): string | undefined {
  if (!hasProxy(plan.agent) && !plan.repository) return undefined;
  const [field, why] = Object.entries(SHARING).find(([name]) => spec[name] === true) ?? [];
  return why && `template.spec.${field ?? ''}: must not be true, since ${why}`;
}

function workspaceMount({ partOf }: Base): string | undefined {
  const name = [...APART, 'deliver' as const].find((one) =>
    partOf(one).volumeMounts.some((mount) => mount.name === WORKSPACE_VOLUME),
  );
  return (
    name &&
    `template.spec.containers[${name}].volumeMounts: must not mount the workspace, which the agent can write to`
  );
}

/** Where `clone` finds its programs and settings, and the agent's container the runner. */
const TRUSTED = [
  '/app/pod',
  RUNNER_DIRECTORY,
  SCRATCH_DIRECTORY,
  '/bin',
  '/etc',
  '/lib',
  '/lib64',
].concat(['bin', 'lib', 'local', 'share'].map((name) => `/usr/${name}`));

function workspacePath({ plan }: Order): string | undefined {
  const path = posix.join(plan.workspace, '/');
  const overlaps = (one: string) => `${one}/`.startsWith(path) || path.startsWith(`${one}/`);
  const hidden = path === '/tmp/' ? '/tmp' : TRUSTED.find(overlaps);
  return hidden && `workspace.mountPath: must be apart from ${hidden}, which the runner needs`;
}

function keyInReach(order: Order, base: Base): string | undefined {
  const { agent } = order.plan;
  const { secretName = '' } = agent;
  if (!hasProxy(agent)) return undefined;
  // The installed agent lies in the workspace, so what runs in `install` is the agent's too.
  const parts = { agent: agentPart(order, base), install: base.partOf('install') };
  for (const [name, part] of Object.entries(parts)) {
    const field = fieldThatShows(part, base.spec.volumes, secretName, credentialKey(agent));
    if (field) {
      return `${field} of the container ${name}: would show the agent its key in the Secret "${secretName}". Remove it, since the proxy adds the key to each request`;
    }
  }
  return undefined;
}

const WRITE_KEYS = ['credentials', 'private-key'];

/** Every container counts, since each shares the workspace or the loopback with the agent. */
function writeTokenInPod(order: Order, base: Base): string | undefined {
  const { writeSecret } = order;
  if (writeSecret === undefined) return undefined;
  const { containers, initContainers: more, volumes } = base.spec;
  const all = [agentContainer(order, base), ...initContainers(order, base), ...containers, ...more];
  for (const one of all) {
    const part = partIn(one, one.name);
    const field = WRITE_KEYS.map((key) => fieldThatShows(part, volumes, writeSecret, key)).find(
      Boolean,
    );
    if (field) {
      return `${field} of the container ${one.name}: would bring the Secret "${writeSecret}", with which the run delivers, into the agent's pod. Keep the token that may write in a Secret that only deliver.secretName names`;
    }
  }
  return undefined;
}

/** Names the field. */
export const exposureIn = (order: Order, base: Base): string | undefined =>
  sharing(order, base) ??
  workspaceMount(base) ??
  workspacePath(order) ??
  keyInReach(order, base) ??
  writeTokenInPod(order, base);
