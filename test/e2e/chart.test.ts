// The installed release, and what the chart renders. Nothing here disturbs the controller.
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { parseReceivers } from '../../src/notifications/receiver.js';
import { may } from './harness/access.js';
import {
  api,
  busyboxAgent,
  ReleasedController,
  testWithoutController as test,
  until,
} from './harness/index.js';
import {
  CHART,
  IMAGE,
  RELEASE,
  RELEASE_NAMESPACE,
  render,
  renderChart,
} from './harness/release.js';

const RUNS = 'agentruns.agentrun.dev';
const GATES = 'providergates.agentrun.dev';
const PROFILES = 'agentprofiles.agentrun.dev';

describe.concurrent('the release', () => {
  const release = new ReleasedController(api);

  test('runs two ready replicas where restricted Pod Security is enforced', async () => {
    const unrestricted = { kind: 'Pod', metadata: { name: 'plain' }, ...busyboxAgent('true') };
    await expect(release.namespace.create(unrestricted)).rejects.toThrow('"restricted:latest"');

    await release.namespace.until(
      'Deployment',
      RELEASE,
      ({ status }) => status.readyReplicas === 2,
    );
    const leads = async () => (await release.metrics()).sum('leader_election_master_status') === 1;
    await until("the Lease's holder to say that it leads", leads);
  });

  test('may create Jobs, but not read Secrets or enter pods', async ({ ns }) => {
    const controller = `system:serviceaccount:${RELEASE_NAMESPACE}:${RELEASE}`;
    expect(await may(controller, 'create jobs.batch', ns)).toBe(true);
    for (const where of [ns, release.namespace]) {
      for (const action of ['get secrets', 'list secrets', 'watch secrets', 'create pods/exec']) {
        expect(await may(controller, action, where), action).toBe(false);
      }
    }
  });

  const reading = [
    `list ${RUNS}`,
    `watch ${GATES}`,
    `list ${PROFILES}`,
    'get pods/log',
    'get configmaps',
    'get namespaces',
  ];
  const submitting = [`create ${RUNS}`, `patch ${RUNS}`];
  const editingGates = [`create ${GATES}`, `patch ${GATES}`];
  const editingProfiles = [`create ${PROFILES}`, `patch ${PROFILES}`];
  const readingWorkspaces = ['create jobs.batch', 'create pods/exec'];
  const everything = [
    ...reading,
    ...submitting,
    ...editingGates,
    ...editingProfiles,
    ...readingWorkspaces,
    'create pods',
  ];

  test.for([
    { role: `${RELEASE}-viewer`, rights: reading },
    { role: `${RELEASE}-submitter`, rights: [...reading, ...submitting] },
    { role: `${RELEASE}-gate-editor`, rights: [...reading, ...editingGates] },
    { role: `${RELEASE}-profile-editor`, rights: [...reading, ...editingProfiles] },
    { role: `${RELEASE}-workspace-reader`, rights: [...reading, ...readingWorkspaces] },
    { role: 'view', rights: reading },
    { role: 'edit', rights: everything },
    { role: 'admin', rights: everything },
  ])('gives the role $role its rights and no others', async ({ role, rights }, { ns }) => {
    await ns.create({
      kind: 'RoleBinding',
      metadata: { name: 'user' },
      roleRef: { kind: 'ClusterRole', name: role },
      subjects: [{ kind: 'User', name: 'user' }],
    });
    await until('the binding to apply', () => may('user', `list ${RUNS}`, ns));

    const allowed = [];
    for (const action of [...everything, `update ${RUNS}/status`, `update ${GATES}/status`]) {
      if (await may('user', action, ns)) allowed.push(action);
    }
    expect(allowed).toEqual(rights);
  });

  test('has an image whose shell can run `agentrun submit`, under any UID', async ({ ns }) => {
    await ns.create({
      kind: 'RoleBinding',
      metadata: { name: 'submit' },
      roleRef: { kind: 'ClusterRole', name: `${RELEASE}-submitter` },
      subjects: [{ kind: 'ServiceAccount', name: 'default', namespace: ns.name }],
    });
    await ns.create({
      apiVersion: 'agentrun.dev/v1alpha1',
      kind: 'AgentProfile',
      metadata: { name: 'scripted' },
      spec: { template: busyboxAgent('true') },
    });
    const container = {
      name: 'submit',
      image: `${IMAGE.repository}:${IMAGE.tag}`,
      command: ['sh', '-c', 'agentrun submit --profile scripted --name nightly "Fix it"'],
      securityContext: { runAsUser: 1_000_680_000, readOnlyRootFilesystem: true },
    };
    const spec = { restartPolicy: 'Never', containers: [container] };
    await ns.create({ kind: 'Pod', metadata: { name: 'submit' }, spec });

    const hasEnded = ({ status }) => ['Succeeded', 'Failed'].includes(status.phase);
    const { status } = await ns.until('Pod', 'submit', hasEnded);
    expect(status.phase, await ns.logs('submit')).toBe('Succeeded');
    await ns.untilPhase('nightly', 'Succeeded');
  });
});

describe('the chart', () => {
  test.for([
    { values: { image: {} }, cause: 'Set image.repository' },
    { values: { replicaCount: 3 }, cause: "additional properties 'replicaCount' not allowed" },
    {
      values: { watchNamespace: 'a', gates: [{ name: 'claude', namespace: 'b' }] },
      cause: 'the controller watches only "a"',
    },
    { values: { notifications: [{ secretName: 'slack' }] }, cause: "missing property 'format'" },
    {
      values: { notifications: [{ secretName: 'slack', format: 'Slack', events: ['Failed'] }] },
      cause: '/notifications/0/events/0',
    },
    {
      values: {
        watchNamespace: 'a',
        notifications: [{ secretName: 'slack', format: 'Slack', namespaces: ['b'] }],
      },
      cause: 'notifications[0] names the namespace "b"',
    },
  ])('refuses bad values with: $cause', async ({ values, cause }) => {
    await expect(renderChart(values)).rejects.toThrow(cause);
  });

  test('mounts the Secret of each receiver, and lets notifications out', async () => {
    const selector = { matchLabels: { team: 'true' } };
    const { Deployment, NetworkPolicy } = await renderChart({
      notifications: [{ secretName: '123', format: 'JSON', selector }],
      networkPolicy: { enabled: true, notifications: { ports: [3128] } },
    });
    const { containers, volumes } = Deployment.spec.template.spec;
    const [{ args, volumeMounts }] = containers;

    const flags = args.flatMap((arg) => arg.match(/^--notify=(.*)/)?.[1] ?? []);
    expect(parseReceivers(flags)).toMatchObject([
      { name: '123', urlFile: `${volumeMounts[0].mountPath}/url`, selector: [{ key: 'team' }] },
    ]);
    expect(volumes).toMatchObject([
      { name: volumeMounts[0].name, secret: { secretName: '123', optional: true } },
    ]);
    expect(NetworkPolicy.spec.egress).toContainEqual({ ports: [{ port: 3128 }] });
  });

  test("keeps users' text as text", async () => {
    const text = '{{ .Release.Name }} "x": \\d+ #\n---\nkind: Secret';
    const spec = { rules: [{ name: 'pool', family: 'Capacity', match: text }] };
    const { ProviderGate, Deployment } = await renderChart({
      watchNamespace: '123',
      gates: [{ name: 'true', spec }],
      podAnnotations: { note: text },
      priorityClassName: 'null',
    });

    expect(ProviderGate).toMatchObject({
      metadata: { name: 'true', namespace: '123' },
      spec,
    });
    expect(Deployment.spec.template).toMatchObject({
      metadata: { annotations: { note: text } },
      spec: { priorityClassName: 'null' },
    });
  });

  test.for(['helm', 'helm3'])(
    'gives Argo CD its gates and profiles as ordinary resources, with %s',
    async (program) => {
      const spec = { template: busyboxAgent('true') };
      const values = { gates: [{ name: 'claude' }], profiles: [{ name: 'claude', spec }] };
      const { ProviderGate, AgentProfile } = await renderChart(values, program);
      expect(AgentProfile.spec).toEqual(spec);
      for (const { metadata } of [ProviderGate, AgentProfile]) {
        expect(metadata).not.toHaveProperty('annotations');
      }
    },
  );

  test('works under an alias in a parent chart, on OpenShift, with more network rules', async ({
    directory,
  }) => {
    const dependency = { name: 'agentrun-operator', alias: 'agentRun', version: '*' };
    const dependencies = [{ ...dependency, condition: 'agentRun.enabled' }];
    const parent = { apiVersion: 'v2', name: 'platform', version: '1.0.0', dependencies };
    await writeFile(join(directory, 'Chart.yaml'), JSON.stringify(parent));
    await cp(CHART, join(directory, 'charts/agentrun-operator'), { recursive: true });
    const rule = { ports: [{ port: 4317 }] };
    const networkPolicy = { enabled: true, extraIngress: [rule], extraEgress: [rule] };

    const { Deployment, NetworkPolicy } = await render(directory, {
      global: { region: 'north' },
      agentRun: { enabled: true, image: IMAGE, openShift: true, networkPolicy },
    });

    expect(Deployment.spec.template.spec.securityContext).toEqual({
      runAsNonRoot: true,
      seccompProfile: { type: 'RuntimeDefault' },
    });
    const dns = [53, 5353].flatMap((port) =>
      ['UDP', 'TCP'].map((protocol) => ({ port, protocol })),
    );
    expect(NetworkPolicy.spec.egress.slice(1)).toEqual([{ ports: dns }, rule]);
    expect(NetworkPolicy.spec.ingress.slice(1)).toEqual([rule]);
    expect(await render(directory, { agentRun: { enabled: false } })).toEqual({});
  });

  test("has a ServiceMonitor that finds the Service and keeps a run's namespace", async () => {
    const { ServiceMonitor: monitor, Service: service } = await renderChart({
      metrics: { serviceMonitor: { enabled: true } },
    });
    expect(service.metadata.labels).toMatchObject(monitor.spec.selector.matchLabels);
    expect(monitor.spec.endpoints).toMatchObject([
      { port: service.spec.ports[0].name, honorLabels: true },
    ]);
  });
});
