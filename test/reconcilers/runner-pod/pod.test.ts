import { expect, test } from 'vitest';
import { runSchema } from '../../../src/api/agent-run.js';
import { choicesOf } from '../../../src/api/choice.js';
import { planSchema } from '../../../src/api/runner/plan.js';
import { proxyPlanSchema } from '../../../src/api/runner/proxy.js';
import { attemptJob } from '../../../src/reconcilers/agent-run/apply/attempt-job.js';

const agent = { name: 'claude-code', secretName: 'anthropic' };
const repository = { url: 'https://git.example.com/r' };
const metadata = {
  name: 'a',
  namespace: 'n',
  uid: 'u',
  resourceVersion: '1',
  generation: 1,
  creationTimestamp: '2026-01-01T00:00:00Z',
};

function podOf(more = {}, runner = { image: 'ours:1' }) {
  const spec = { agent, prompt: 'Fix it', workspace: {}, ...more };
  const cached = runSchema.parse({ metadata, spec });
  const run = { ...cached, spec: { ...spec, ...cached.spec } };
  const [choice] = choicesOf(cached, () => undefined);
  const around = { runner, runs: () => undefined, rulesOfGate: () => undefined };
  const pod = JSON.parse(JSON.stringify(attemptJob(run, 1, choice, around))).spec.template.spec;
  const all = [...pod.initContainers, ...pod.containers];
  return { spec: pod, all, ...Object.fromEntries(all.map((one) => [one.name, one])) };
}

const based = (spec: object) => ({ template: { spec } });
const names = (list) => list.map(({ name }) => name);
const variable = (container, name: string) => container.env.find((one) => one.name === name);
const planOf = (container) =>
  planSchema.parse(JSON.parse(variable(container, 'AGENTRUN_PLAN').value));
const secret = (name: string, key: string) => ({ secretKeyRef: { name, key } });
const keysOf = ({ env }) =>
  [...new Set(env.flatMap(({ valueFrom }) => valueFrom?.secretKeyRef.key ?? []))].join();

test.each([
  ['a key', agent, { runner: '', proxy: 'api-key', clone: 'credentials', install: '', agent: '' }],
  [
    'Vertex',
    { ...agent, provider: 'Vertex' },
    {
      runner: '',
      proxy: 'credentials.json,project-id',
      clone: 'credentials',
      install: '',
      agent: '',
    },
  ],
  [
    'a subscription',
    { ...agent, provider: 'ClaudeSubscription' },
    { runner: 'token', clone: 'credentials', install: '', agent: 'token' },
  ],
  ['no Secret', { name: 'codex' }, { runner: '', clone: 'credentials', install: '', agent: '' }],
])('with %s, each container in its order holds only its own credential', (_, agent, held) => {
  const { all } = podOf({ agent, repository });
  expect(all.map((one) => [one.name, keysOf(one)])).toEqual(Object.entries(held));
});

test('the defaults pass restricted Pod Security, and give the pod no token', () => {
  const { spec, all, proxy } = podOf();
  expect(spec).toMatchObject({
    activeDeadlineSeconds: 7200,
    automountServiceAccountToken: false,
    securityContext: {
      runAsNonRoot: true,
      runAsUser: 1000,
      fsGroup: 1000,
      seccompProfile: { type: 'RuntimeDefault' },
    },
  });
  for (const { securityContext } of all) {
    expect(securityContext).toEqual({
      allowPrivilegeEscalation: false,
      capabilities: { drop: ['ALL'] },
    });
  }
  expect(proxy.restartPolicy).toBe('Always');
  expect(all.map(({ image }) => image.replace(/.*\//, ''))).toEqual([
    ...Array(3).fill('ours:1'),
    ...Array(2).fill('node:24-bookworm'),
  ]);
});

test('only clone, install and agent see the workspace, and only runner writes the runner', () => {
  const mounts = podOf().all.map(({ volumeMounts }) =>
    volumeMounts.map(({ mountPath, readOnly }) => `${mountPath}${readOnly ? ':ro' : ''}`).join(),
  );
  const both = '/workspace,/agentrun/runner:ro';
  expect(mounts).toEqual(['/agentrun/runner', '', '/workspace,/agentrun/scratch', both, both]);
});

test('the plan holds the settings, with the three limits at their defaults', () => {
  const pod = podOf({
    model: 'm',
    verify: { command: 'make' },
    stopSilentAfter: '1h',
    budget: { tokens: 9 },
  });
  expect(planOf(pod.agent)).toMatchObject({
    workspace: '/workspace',
    attempt: 1,
    turn: 1,
    agent,
    model: 'm',
    verify: { command: 'make', maxRounds: 3 },
    stopThrottledAfter: '5m',
    stopSilentAfter: '1h',
    stopFinishedAfter: '2m',
  });
  expect(planOf(pod.clone)).toEqual(planOf(pod.install));
  const { value } = variable(pod.proxy, 'AGENTRUN_PROXY_PLAN');
  expect(proxyPlanSchema.parse(JSON.parse(value))).toEqual({
    agent,
    budget: { tokens: 9, spent: 0 },
  });
});

test("no text of a user's can name a variable for the kubelet to put in", () => {
  const text = '$(PROVIDER_CREDENTIAL)';
  const { all } = podOf({
    agent: { ...agent, args: [text] },
    prompt: text,
    instructions: text,
    setup: { command: text },
    repository: { url: text },
    env: [{ name: 'A', value: text }],
  });
  const values = all.flatMap(({ env }) => env.map(({ value = '' }) => value));
  expect(values.filter((value) => value.includes(text))).toHaveLength(12);
  expect(values.filter((value) => value.replaceAll('$$', '').includes('$'))).toEqual([]);
});

test("the run's env reaches the agent alone, over the template's and under ours", () => {
  const env = ['CI', 'AGENTRUN_PLAN', 'AGENTRUN_PROMPT'].map((name) => ({ name, value: 'run' }));
  const containers = [{ name: 'agent', env: [{ name: 'CI', value: 'template' }] }];
  const { all, agent } = podOf({ env, ...based({ containers }) });
  expect(all.flatMap((one) => one.env.filter(({ value }) => value === 'run'))).toEqual([env[0]]);
  expect(agent.env.filter(({ name }) => name === 'CI')).toEqual([env[0]]);
});

test.each(['containers', 'initContainers'])('%s of our names give ours their settings', (list) => {
  const given = (name: string) => ({
    resources: { limits: { memory: '1Gi' } },
    env: [{ name: 'WHO', value: name }],
    volumeMounts: [{ name: 'ca', mountPath: '/ca' }],
  });
  const ours = ['runner', 'proxy', 'clone', 'install', 'agent'];
  const parts = [...ours, 'deliver'].map((name) => ({
    name,
    image: `${name}:2`,
    command: ['x'],
    ...given(name),
  }));
  const pod = podOf(based({ [list]: parts }));
  expect(names(pod.all)).toEqual(ours);
  for (const { name, resources, env, volumeMounts, command } of pod.all) {
    expect({ resources, env: env.slice(-1), volumeMounts: volumeMounts.slice(-1) }).toEqual(
      given(name),
    );
    expect(command).not.toEqual(['x']);
  }
  expect([pod.clone.image, pod.install.image, planOf(pod.agent).image]).toEqual([
    'ours:1',
    'agent:2',
    'agent:2',
  ]);
  expect(podOf({ image: 'python', ...based({ [list]: parts }) }).agent.image).toBe('python');
});

test('the rest of the template stays, and its init containers follow ours', () => {
  const rest = {
    nodeSelector: { pool: 'a' },
    activeDeadlineSeconds: 60,
    automountServiceAccountToken: true,
  };
  const { spec } = podOf(
    based({
      ...rest,
      containers: [{ name: 'db' }],
      initContainers: [{ name: 'seed' }],
      imagePullSecrets: [{ name: 'theirs' }, { name: 'both' }],
    }),
    { image: 'ours:1', imagePullSecrets: ['both', 'ours'] },
  );
  expect(spec).toMatchObject(rest);
  expect(names(spec.containers)).toEqual(['agent', 'db']);
  expect(names(spec.initContainers).slice(-2)).toEqual(['install', 'seed']);
  expect(names(spec.imagePullSecrets)).toEqual(['theirs', 'both', 'ours']);
});

test("a template's securityContext is given no user or group", () => {
  const { securityContext } = podOf(based({ securityContext: { runAsNonRoot: true } })).spec;
  expect(Object.keys(securityContext).sort()).toEqual([
    'fsGroupChangePolicy',
    'runAsNonRoot',
    'seccompProfile',
  ]);
});

test('the template may give clone another Secret', () => {
  const env = [{ name: 'GIT_CREDENTIALS', valueFrom: secret('mine', 'lines') }];
  expect(
    keysOf(podOf({ repository, ...based({ containers: [{ name: 'clone', env }] }) }).clone),
  ).toBe('lines');
});

test.each(['agent', 'install'])('the runner learns what %s gets from Secrets', (name) => {
  const volumes = [
    { name: 's', secret: { secretName: 'npm' } },
    {
      name: 'p',
      projected: { sources: [{ configMap: { name: 'c' } }, { secret: { name: 'npm' } }] },
    },
    { name: 'c', configMap: { name: 'c' } },
  ];
  const part = {
    name,
    env: [
      { name: 'TOKEN', valueFrom: secret('npm', 'token') },
      { name: 'PLAIN', valueFrom: { configMapKeyRef: { name: 'c', key: 'k' } } },
    ],
    envFrom: [{ secretRef: { name: 'all' }, prefix: 'X_' }, { configMapRef: { name: 'c' } }],
    volumeMounts: volumes.map(({ name }) => ({ name, mountPath: `/${name}` })),
  };
  const container = podOf(based({ volumes, containers: [part] }))[name];
  expect(container.env.filter(({ name }) => name.startsWith('AGENTRUN_SECRET_'))).toEqual([
    { name: 'AGENTRUN_SECRET_0', valueFrom: secret('npm', 'token') },
  ]);
  expect(container.envFrom).toEqual([
    ...part.envFrom,
    { prefix: 'AGENTRUN_SECRET_0_', secretRef: { name: 'all' } },
  ]);
  expect(planOf(container).secretPaths).toEqual(['/s', '/p']);
});

test("a subscription's token and the run's own Secrets are masked too", () => {
  const env = [{ name: 'DB', valueFrom: secret('db', 'password') }];
  const pod = podOf({ agent: { ...agent, provider: 'ClaudeSubscription' }, env });
  const copies = pod.agent.env.filter(({ name }) => name.startsWith('AGENTRUN_SECRET_'));
  expect(keysOf({ env: copies })).toBe('token,password');
});

const keyVolume = (more = {}) =>
  based({
    volumes: [{ name: 'key', secret: { secretName: 'anthropic', ...more } }],
    containers: [{ name: 'agent', volumeMounts: [{ name: 'key', mountPath: '/key' }] }],
  });
const NO_PROXY = { agent: { name: 'codex' } };
const large = { command: 'x', args: Array(32).fill('x'.repeat(1024)) };

test.each([
  ['template.spec.shareProcessNamespace', based({ shareProcessNamespace: true })],
  ['template.spec.hostPID', { ...NO_PROXY, repository, ...based({ hostPID: true }) }],
  ['template.spec.hostNetwork', based({ hostNetwork: true })],
  [
    'env[KEY] of the container agent',
    { env: [{ name: 'KEY', valueFrom: secret('anthropic', 'api-key') }] },
  ],
  [
    'envFrom of the container install',
    based({ containers: [{ name: 'install', envFrom: [{ secretRef: { name: 'anthropic' } }] }] }),
  ],
  ['volumeMounts[key] of the container agent', keyVolume()],
  [
    'containers[proxy].volumeMounts',
    based({
      containers: [
        { name: 'proxy', volumeMounts: [{ name: 'agentrun-workspace', mountPath: '/w' }] },
      ],
    }),
  ],
  [
    'two containers are named clone',
    based({ containers: [{ name: 'clone' }], initContainers: [{ name: 'clone' }] }),
  ],
  ['template.spec.containers[0].name', based({ containers: [{ image: 'x' }] })],
  ['containers[agent].env', based({ containers: [{ name: 'agent', env: { A: '1' } }] })],
  ['workspace.mountPath: must be apart from /app/pod', { workspace: { mountPath: '/app' } }],
  ['workspace.mountPath: must be apart from /etc', { workspace: { mountPath: '/a/../etc/ssl/' } }],
  ['spec.instructions: holds a NUL', { instructions: 'a\0' }],
  ['spec.verify: holds a NUL', { verify: { command: 'a\0' } }],
  ['spec.env[BIG]: is over 126 KiB', { env: [{ name: 'BIG', value: 'x'.repeat(130_000) }] }],
  ['spec.mcpServers: is over 126 KiB', { mcpServers: { a: large, b: large, c: large, d: large } }],
])('is refused by name: %s', (field, spec) => {
  expect(() => podOf(spec)).toThrow(field);
});

test.each([
  ['a pod with no credential to guard', { ...NO_PROXY, ...based({ hostNetwork: true }) }],
  ["another key of the agent's Secret", keyVolume({ items: [{ key: 'ca.crt', path: 'ca.crt' }] })],
  ['a workspace beside our programs', { workspace: { mountPath: '/usr/src/app' } }],
  ['a prompt of the greatest length', { prompt: '😀'.repeat(32_000) }],
])('%s is not refused', (_, spec) => {
  expect(names(podOf(spec).spec.containers)).toEqual(['agent']);
});
