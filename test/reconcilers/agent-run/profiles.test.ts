import { expect, test } from 'vitest';
import { ApiError } from '../../../src/controller/api-error.js';
import { fails, hints, succeeds, throttled, World } from '../world/index.js';

const image = (image: string, more = {}) => ({
  template: { spec: { containers: [{ name: 'agent', image }], ...more } },
});
const podOf = (world: World, run: string) => world.objects('Job', run).at(-1).spec.template;
const NO_IMAGE = {
  stuck: {
    containerStatuses: [
      { name: 'agent', state: { waiting: { reason: 'ImagePullBackOff' } }, image: 'agent:1' },
    ],
  },
};

test.each([
  ['first choice', { profileName: 'late' }],
  ['fallback', { profileName: 'main', fallbacks: [{ profileName: 'late' }] }],
])('a run waits for the profile of its %s, and goes on when that is created', async (_, spec) => {
  const world = new World();
  world.api.create('ProviderGate', { metadata: { name: 'default' }, spec: {} });
  world.profile('main');
  world.submit('a', spec);
  const { message } = await world.until('a', 'Pending/ProfileNotFound');
  expect(message).toContain('"late" does not exist');
  await world.pass('1h');
  world.api.create('ProviderGate', { metadata: { name: 'spare' }, spec: {} });
  world.profile('late', { gateName: 'spare' });
  await world.until('a', 'Succeeded', '1m');
  expect(world.attempts('a', 'profileName')).toEqual([spec.profileName]);
});

test('the agent and the init containers get the task, escaped against the expansion of $(…)', async () => {
  const world = new World();
  world.profile('p', image('agent:1', { initContainers: [{ name: 'clone' }] }));
  const repository = { url: '--upload-pack=$(KEY)', ref: "$'" };
  world.submit('a', { profileName: 'p', prompt: '-x $(KEY) $$ $& "\n', repository });
  await world.until('a', 'Succeeded');
  const { containers, initContainers } = podOf(world, 'a').spec;
  expect(initContainers[0].env).toEqual(containers[0].env);
  expect(containers[0].env).toEqual(
    expect.arrayContaining([
      { name: 'AGENTRUN_PROFILE', value: 'p' },
      { name: 'AGENTRUN_PROMPT', value: '-x $$(KEY) $$$$ $$& "\n' },
      { name: 'AGENTRUN_REPOSITORY', value: '--upload-pack=$$(KEY)' },
      { name: 'AGENTRUN_REF', value: "$$'" },
    ]),
  );
});

test('a prompt with a NUL is an invalid spec, and starts no pod', async () => {
  const world = new World();
  world.submit('a', { prompt: 'a\0b' });
  const { message } = await world.until('a', 'Failed/InvalidSpec');
  expect(message).toContain('spec.prompt: holds a NUL');
  expect(world.objects('Job', 'a')).toEqual([]);
});

test('an edit of the profile applies from the next attempt, except for the workspace', async () => {
  const world = new World();
  world.profile('p', { workspace: { mountPath: '/first' } });
  world.submit('a', { profileName: 'p' }, throttled(600), succeeds());
  await world.until('a', 'Blocked/ProviderThrottled');
  const version = world.api.get('AgentRun', 'a').metadata.resourceVersion;
  world.profile('p', { ...image('agent:2'), workspace: null });
  await world.pass('1m');
  expect(world.api.get('AgentRun', 'a').metadata.resourceVersion).toBe(version);
  await world.until('a', 'Succeeded');
  expect(podOf(world, 'a').spec.containers[0]).toMatchObject({
    image: 'agent:2',
    volumeMounts: [{ mountPath: '/first' }],
  });
});

test("a live attempt is judged by its profile's rules even after the profile is deleted", async () => {
  const world = new World();
  world.profile('p', { rules: [{ name: 'own', match: 'come back later', family: 'Capacity' }] });
  world.submit('a', { profileName: 'p' }, fails('come back later', { lives: 20 }));
  await world.until('a', 'Running');
  world.api.delete('AgentProfile', 'p');
  await world.until('a', 'Pending/ProfileNotFound');
  expect(world.attempts('a', 'outcome')).toEqual(['Throttled']);
});

test.each([
  ['template', image('BAD'), image('agent:2')],
  ['rule', { rules: [{ name: 'own', match: '(', family: 'Capacity' }] }, { rules: null }],
])(
  'a run that failed for a bad %s in its profile revives when that is mended',
  async (_, bad, good) => {
    const world = new World();
    world.api.admit = (kind, object) => {
      if (kind === 'Job' && object.spec.template.spec.containers[0].image === 'BAD') {
        throw new ApiError({ code: 422, message: 'image: Invalid value' });
      }
    };
    world.profile('p', bad);
    world.submit('a', { profileName: 'p' });
    const { message, finishTime } = await world.until('a', 'Failed/InvalidSpec');
    expect(message).toContain('AgentProfile "p"');
    world.restart();
    await world.pass('1m');
    expect(world.status('a').finishTime).toBe(finishTime);
    world.profile('p', good);
    await world.until('a', 'Succeeded', '1m');
  },
);

test('an attempt whose profile goes before its Job is made goes on when the profile is back', async () => {
  const world = new World({
    meddle({ kind, isWrite }, moment, process) {
      if (kind === 'Job' && isWrite) process.kill();
    },
  });
  world.profile('p');
  world.submit('a', { profileName: 'p' });
  await world.pass('1s');
  world.api.delete('AgentProfile', 'p');
  world.start();
  const { message } = await world.until('a', 'Pending/PodStuck');
  expect(message).toContain('The AgentProfile "p" does not exist');
  world.profile('p');
  await world.until('a', 'Succeeded', '2m');
  expect(world.starts('a')).toHaveLength(1);
});

test('a stuck pod is replaced when its profile is mended', async () => {
  const world = new World();
  world.profile('p');
  world.submit('a', { profileName: 'p' }, NO_IMAGE, succeeds());
  await world.until('a', 'Pending/PodStuck');
  await world.pass('10m');
  expect(world.status('a').latestAttempt).toBe(1);
  world.profile('p', image('agent:2'));
  await world.until('a', 'Succeeded', '2m');
  expect(world.attempts('a', 'outcome')).toEqual(['Stopped', 'Succeeded']);
});

test("a fallback finds the run's one workspace at its own path too, and has its own settings", async () => {
  const world = new World();
  for (const name of ['first', 'second'])
    world.api.create('ProviderGate', { metadata: { name }, spec: {} });
  world.profile('first', { gateName: 'first', workspace: { size: '5Gi' }, stopSilentAfter: '1h' });
  world.profile('second', {
    gateName: 'second',
    workspace: { mountPath: '/other' },
    keepResult: true,
  });
  const fallbacks = [{ profileName: 'second', after: '0s' }];
  const spec = { profileName: 'first', agentContainerName: 'agent', fallbacks };
  world.submit('a', spec, hints({ family: 'Quota', retryAfterSeconds: 9000 }), succeeds());
  const { profileSettings, resultName } = await world.until('a', 'Succeeded', '2m');
  expect(world.starts('a').map(({ env }) => env.AGENTRUN_PROFILE)).toEqual(['first', 'second']);
  const { volumeMounts } = podOf(world, 'a').spec.containers[0];
  expect(volumeMounts.map(({ mountPath }) => mountPath)).toEqual(['/workspace', '/other']);
  expect(world.objects('PersistentVolumeClaim', 'a')).toMatchObject([
    { spec: { resources: { requests: { storage: '5Gi' } } } },
  ]);
  expect(profileSettings.stopSilentAfter).toBeUndefined();
  expect(resultName).toBeDefined();
});

test('a Job has the labels and annotations of jobMetadata, which cannot replace ours', async () => {
  const world = new World();
  const labels = { 'kueue.x-k8s.io/queue-name': 'night', 'agentrun.dev/run': 'forged' };
  world.profile('p', { jobMetadata: { labels, annotations: { owner: 'ledger' } } });
  world.submit('a', { profileName: 'p' });
  await world.until('a', 'Succeeded');
  expect(world.objects('Job', 'a')[0].metadata).toMatchObject({
    labels: { ...labels, 'agentrun.dev/run': 'a' },
    annotations: { owner: 'ledger' },
  });
});

test.each([
  ['true', {}],
  ['True', {}],
  [
    'false',
    {
      'karpenter.sh/do-not-disrupt': 'true',
      'cluster-autoscaler.kubernetes.io/safe-to-evict': 'false',
    },
  ],
])('with agentrun.dev/evictable: "%s", autoscalers are told %j', async (value, expected) => {
  const world = new World();
  const metadata = { annotations: { 'agentrun.dev/evictable': value } };
  world.submit('a', { template: { ...image('agent:1').template, metadata } });
  await world.until('a', 'Succeeded');
  const told = Object.entries(podOf(world, 'a').metadata.annotations).filter(([name]) =>
    /karpenter|autoscaler/.test(name),
  );
  expect(Object.fromEntries(told)).toEqual(expected);
});

test('autoscalers are asked to leave the pod alone, unless the template says otherwise', async () => {
  const world = new World();
  const metadata = { annotations: { 'karpenter.sh/do-not-disrupt': 'false' } };
  world.submit('a');
  world.submit('b', { template: { ...image('agent:1').template, metadata } });
  await world.until('b', 'Succeeded');
  expect(podOf(world, 'a').metadata.annotations).toMatchObject({
    'karpenter.sh/do-not-disrupt': 'true',
    'cluster-autoscaler.kubernetes.io/safe-to-evict': 'false',
  });
  expect(podOf(world, 'b').metadata.annotations).toMatchObject(metadata.annotations);
});
