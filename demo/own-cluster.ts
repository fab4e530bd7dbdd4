import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { KubeConfig } from '@kubernetes/client-node';
import { connect, type Api } from '../test/e2e/harness/api.js';
import { LocalController } from '../test/e2e/harness/controller.js';
import { Namespace, readManifests } from '../test/e2e/harness/namespace.js';
import { until } from '../test/e2e/harness/until.js';
import { heading, say, step } from './narration.js';
import { play } from './scenes/index.js';

const CRD = 'CustomResourceDefinition';

async function connectTo(context: string) {
  const config = new KubeConfig();
  config.loadFromDefault();
  if (!config.getContextObject(context)) {
    throw new Error(`Your kubeconfig has no context named "${context}".`);
  }
  config.setCurrentContext(context);
  const api = await connect(config);
  await api('GET', '/version').catch((error) => {
    throw new Error(`Cannot reach the cluster of context "${context}": ${error.message}`);
  });
  return api;
}

/** Leaves CRDs that are there already as they are, since an installed operator may own them. */
async function addMissingCrds(cluster: Namespace, added: object[]) {
  for (const file of await readdir('crds')) {
    const [crd] = await readManifests(`crds/${file}`);
    if (await cluster.find(CRD, crd.metadata.name)) continue;
    added.push(await cluster.create(crd));
    await cluster.until(CRD, crd.metadata.name, ({ status }) =>
      status.conditions?.some((c) => c.type === 'Established' && c.status === 'True'),
    );
  }
}

/** Deleting a CRD deletes its objects, so one that somebody has begun to use stays. */
async function removeIfUnused(cluster: Namespace, { metadata, spec }) {
  const all = `/apis/${spec.group}/${spec.versions[0].name}/${spec.names.plural}`;
  const { items } = await cluster.api('GET', `${all}?limit=1`);
  if (items.length === 0) await cluster.delete(CRD, metadata.name);
}

async function removeNamespace(ns: Namespace) {
  await ns.delete('Namespace', ns.name);
  await until(`${ns.name} to go`, async () => !(await ns.find('Namespace', ns.name)));
}

async function playInNewNamespace(api: Api, context: string, interrupted: AbortSignal) {
  const ns = await step('Creating a namespace', () => Namespace.create(api, 'agentrun-demo'));
  const controller = new LocalController([`--context=${context}`, `--namespace=${ns.name}`]);
  try {
    await step(`Starting the controller for ${ns.name}`, () => controller.start());
    interrupted.throwIfAborted();
    await Promise.race([play({ ns, controller }), once(interrupted, 'abort')]);
    interrupted.throwIfAborted();
  } finally {
    heading('Cleaning up');
    await controller.stop();
    await step('Removing the namespace', () => removeNamespace(ns));
  }
}

/** Runs the controller as a local process, against one new namespace of the user's cluster. */
export async function playOnOwnCluster(context: string, interrupted: AbortSignal) {
  const api = await connectTo(context);
  heading(`This demo uses the context "${context}".`);
  say('It adds a namespace, and the CRDs if they are missing, and removes what it added.');
  say('Its pods use the image busybox:stable. The controller runs here, as a local process.');
  say('It leaves out the pull request, whose mocks only the throwaway cluster can reach.');

  heading('Setting up');
  const cluster = new Namespace(api, '');
  const added = [];
  try {
    await step('Adding the CRDs', () => addMissingCrds(cluster, added));
    await playInNewNamespace(api, context, interrupted);
  } finally {
    for (const crd of added) await removeIfUnused(cluster, crd);
  }
}
