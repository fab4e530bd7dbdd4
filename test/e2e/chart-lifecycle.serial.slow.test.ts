// Hand-overs, uninstalls, first installs and upgrades. Installs are slow, so each shows several things.
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import { stringify } from 'yaml';
import { cluster } from '../cluster/throwaway.js';
import { may } from './harness/access.js';
import { pathOf } from './harness/api.js';
import {
  api,
  aRun,
  behave,
  busyboxAgent,
  readManifests,
  ReleasedController,
  test,
  until,
} from './harness/index.js';
import {
  CHART,
  IMAGE,
  installRelease,
  RELEASE,
  RELEASE_NAMESPACE,
  uninstallRelease,
} from './harness/release.js';

const CRD = 'CustomResourceDefinition';
const RUNS = 'agentruns.agentrun.dev';
const CRDS = [RUNS, 'providergates.agentrun.dev', 'agentprofiles.agentrun.dev'];

const release = new ReleasedController(api);

async function parkRun(ns, provider) {
  provider.answer = ({ attempt }) => (attempt === 1 ? behave.throttled(3600) : behave.succeed());
  await ns.apply(aRun('review', provider.agent()));
  return ns.untilPhase('review', 'Blocked');
}

async function expectToFinish(parked, ns, provider) {
  await ns.patch('AgentRun', 'review', {
    metadata: { annotations: { 'agentrun.dev/retry-requested-at': 'now' } },
  });
  const { status } = await ns.untilPhase('review', 'Succeeded');
  expect(status.depBlockedEpisode.startTime).toBe(parked.status.depBlockedEpisode.startTime);
  expect(provider.starts).toHaveLength(2);
}

/** Everyone who has held the Lease since it was read, in order. Nobody is ''. */
async function holdersSince({ metadata, spec }) {
  const watch =
    `${pathOf('Lease', RELEASE_NAMESPACE)}?fieldSelector=metadata.name=${RELEASE}` +
    `&watch=true&resourceVersion=${metadata.resourceVersion}&timeoutSeconds=3`;
  const { stdout } = await execa({ lines: true })`kubectl get --raw ${watch}`;
  const specs = [spec, ...stdout.map((event) => JSON.parse(event).object.spec)];
  return [...new Set(specs.map(({ holderIdentity = '' }) => holderIdentity.split('_')[0]))];
}

test('on SIGTERM the leader frees the Lease, and the standby carries on', async ({
  ns,
  provider,
}) => {
  const parked = await parkRun(ns, provider);
  const leader = (await release.leader()).metadata.name;
  const standby = (await release.pods()).find((pod) => pod.metadata.name !== leader).metadata.name;
  const lease = await release.namespace.get('Lease', RELEASE);

  await release.namespace.delete('Pod', leader);

  await release.leader();
  expect(await holdersSince(lease)).toEqual([leader, '', standby]);
  await expectToFinish(parked, ns, provider);
});

test('an uninstall keeps a parked run, and an install with Roles only finishes it', async ({
  ns,
  provider,
}) => {
  const parked = await parkRun(ns, provider);

  await uninstallRelease();
  expect(await release.namespace.find('Deployment', RELEASE)).toBeUndefined();
  for (const name of CRDS) {
    expect((await ns.get(CRD, name)).metadata).not.toHaveProperty('deletionTimestamp');
  }
  expect((await ns.get('AgentRun', 'review')).status).toEqual(parked.status);

  const values = { watchNamespace: ns.name, replicas: 1, networkPolicy: { enabled: true } };
  await installRelease({ values });
  const ours = `app.kubernetes.io/instance=${RELEASE}`;
  expect(await ns.list('ClusterRole', ours)).toEqual([]);
  expect(await ns.list('ClusterRoleBinding', ours)).toEqual([]);
  expect(await release.namespace.list('NetworkPolicy', ours)).toHaveLength(1);
  const controller = `system:serviceaccount:${RELEASE_NAMESPACE}:${RELEASE}`;
  expect(await may(controller, 'list pods', release.namespace)).toBe(false);
  await expectToFinish(parked, ns, provider);
});

const specFields = (crd) => crd.spec.versions[0].schema.openAPIV3Schema.properties.spec.properties;

/** Copies the chart, with a field added to AgentRun. */
async function nextChart(directory: string) {
  const chart = join(directory, 'chart');
  await cp(CHART, chart, { recursive: true });
  const file = join(chart, 'files/crds/agentrun.dev_agentruns.yaml');
  const [crd] = await readManifests(file);
  specFields(crd).added = { type: 'string' };
  await writeFile(file, stringify(crd));
  return chart;
}

async function removeEverything(ns) {
  await uninstallRelease();
  for (const name of CRDS) if (await ns.find(CRD, name)) await ns.delete(CRD, name);
  for (const name of CRDS) await until(`${name} to go`, async () => !(await ns.find(CRD, name)));
}

const withGateAndProfile = (ns, maxConcurrent: number) => ({
  gates: [{ name: 'claude', namespace: ns.name, spec: { maxConcurrent } }],
  profiles: [
    {
      name: 'claude',
      namespace: ns.name,
      spec: { gateName: 'claude', template: busyboxAgent(behave.hint({ family: 'Auth' })) },
    },
  ],
});

test('Helm 3 brings CRDs, gates and profiles in one command, and loses no edit', async ({ ns }) => {
  await removeEverything(ns);
  async function upgrade(maxConcurrent: number) {
    const values = { image: IMAGE, replicas: 0, ...withGateAndProfile(ns, maxConcurrent) };
    const command = ['upgrade', '--install', RELEASE, CHART, `--namespace=${RELEASE_NAMESPACE}`];
    await cluster(['exec', 'helm3', ...command, '--values=-'], { input: JSON.stringify(values) });
    const { metadata, spec } = await ns.get('ProviderGate', 'claude');
    expect(spec.maxConcurrent).toBe(maxConcurrent);
    return metadata.uid;
  }

  await upgrade(5);
  const profile = await ns.get('AgentProfile', 'claude');
  await upgrade(9);
  expect((await ns.get('AgentProfile', 'claude')).metadata.uid).toBe(profile.metadata.uid);
});

test('a first install brings CRDs, gates and profiles, and an upgrade waits for no provider', async ({
  ns,
  directory,
}) => {
  await removeEverything(ns);
  // Helm waits for the controller to report on the gate.
  const values = (maxConcurrent) => ({ replicas: 1, ...withGateAndProfile(ns, maxConcurrent) });

  await installRelease({ values: values(5) });
  for (const name of ['a', 'b']) await ns.apply(aRun(name, undefined, { profileName: 'claude' }));
  const blocked = await ns.until(
    'ProviderGate',
    'claude',
    ({ status }) => status.state === 'Blocked',
  );
  expect(blocked.spec.maxConcurrent).toBe(5);

  const chart = await nextChart(directory);
  await installRelease({ chart, values: values(9), flags: ['--timeout=2m'] });
  expect(specFields(await ns.get(CRD, RUNS)).added).toEqual({ type: 'string' });
  expect(await ns.list('ProviderGate')).toMatchObject([
    {
      metadata: { uid: blocked.metadata.uid },
      spec: { maxConcurrent: 9 },
      status: { family: 'Auth' },
    },
  ]);

  await uninstallRelease();
  expect([...(await ns.list('ProviderGate')), ...(await ns.list('AgentProfile'))]).toEqual([]);
});
