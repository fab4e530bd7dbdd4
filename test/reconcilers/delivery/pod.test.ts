import { expect, test } from 'vitest';
import { DELIVERING, delivers, scriptDeliveries } from '../world/delivery.js';
import { World } from '../world/index.js';
import { completes } from '../world/runner.js';

function begin(spec: object) {
  const world = new World();
  scriptDeliveries(world, delivers());
  world.submit('a', { ...DELIVERING, ...spec }, completes());
  return world;
}

async function podsOf(spec: object) {
  const world = begin(spec);
  await world.until('a', 'Succeeded');
  return world.objects('Job', 'a').map((job) => job.spec.template.spec);
}

const names = (list) => list.map(({ name }) => name);
const based = (spec: object) => ({ template: { spec } });

test("the pod has the template's scheduling and its deliver container, and nothing of the agent's", async () => {
  const ca = { name: 'ca', mountPath: '/ca' };
  const [agents, pod] = await podsOf({
    env: [{ name: 'OF_THE_RUN', value: '1' }],
    ...based({
      nodeSelector: { pool: 'agents' },
      activeDeadlineSeconds: 60,
      volumes: [
        { name: 'ca', configMap: { name: 'ca' } },
        { name: 'cache', emptyDir: {} },
      ],
      initContainers: [{ name: 'seed', image: 'seed' }],
      containers: [
        { name: 'agent', securityContext: { runAsUser: 7 } },
        { name: 'deliver', env: [{ name: 'HTTPS_PROXY', value: 'p' }], volumeMounts: [ca] },
        { name: 'db', image: 'db' },
      ],
    }),
  });
  expect(pod).toMatchObject({
    nodeSelector: { pool: 'agents' },
    automountServiceAccountToken: false,
    securityContext: { runAsNonRoot: true },
    containers: [
      {
        name: 'deliver',
        image: 'agentrun:1',
        securityContext: { runAsUser: 7, allowPrivilegeEscalation: false },
        envFrom: [{ prefix: 'AGENTRUN_SECRET_', secretRef: { name: 'git-push' } }],
        volumeMounts: [{ name: 'agentrun-workspace', readOnly: true }, {}, ca],
      },
    ],
  });
  expect([pod.initContainers, pod.activeDeadlineSeconds]).toEqual([undefined, undefined]);
  expect(names(pod.volumes)).toEqual(['ca', 'agentrun-workspace', 'agentrun-scratch']);
  expect(names(pod.containers[0].env)).toEqual([
    'AGENTRUN_DELIVERY_PLAN',
    'AGENTRUN_PROMPT',
    'HTTPS_PROXY',
  ]);
  expect(JSON.stringify(agents)).not.toContain('git-push');
});

test("only clone gets a token that is written into the repository's URL", async () => {
  const pods = await podsOf({
    repository: { url: 'https://me:s3cret@github.com/team/ledger' },
    ...based({ initContainers: [{ name: 'seed', image: 'seed' }] }),
  });
  const all = pods.flatMap(({ initContainers = [], containers }) => [
    ...initContainers,
    ...containers,
  ]);
  expect(names(all.filter((one) => JSON.stringify(one).includes('s3cret')))).toEqual(['clone']);
});

const key = (name: string) => [
  { name: 'T', valueFrom: { secretKeyRef: { name: 'git-push', key: name } } },
];
const whole = [{ secretRef: { name: 'git-push' } }];

test.each([
  ["the run's env", { env: key('credentials') }],
  [
    "an App's key in install",
    based({ containers: [{ name: 'install', env: key('private-key') }] }),
  ],
  ['a sidecar', based({ containers: [{ name: 'db', image: 'db', envFrom: whole }] })],
  [
    'a volume',
    based({
      volumes: [{ name: 'v', secret: { secretName: 'git-push' } }],
      containers: [{ name: 'agent', volumeMounts: [{ name: 'v', mountPath: '/v' }] }],
    }),
  ],
])("the write Secret is refused in the agent's pod: %s", async (_, spec) => {
  const world = begin(spec);
  const { message } = await world.until('a', 'Failed/InvalidSpec');
  expect(message).toMatch(/would bring the Secret "git-push"/);
  expect(world.starts('a')).toEqual([]);
});
