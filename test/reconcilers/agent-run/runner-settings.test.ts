import { expect, test } from 'vitest';
import { credentialOf } from '../../../src/api/credential.js';
import { runSchema } from '../../../src/api/agent-run.js';
import { ApiError } from '../../../src/controller/api-error.js';
import { TEMPLATE, throttled, World } from '../world/index.js';
import { AGENT, completes, isRefused, TASK } from '../world/runner.js';

const CLAIM = 'PersistentVolumeClaim';
const CODEX = { name: 'codex', secretName: 'openai' };
const planOf = ({ env }) => JSON.parse(env.AGENTRUN_PLAN);
const withFallback = {
  profileName: 'main',
  prompt: 'Fix it',
  fallbacks: [{ profileName: 'spare', after: '0s' }],
};

function twoProfiles(main: object, spare: object) {
  const world = new World();
  for (const [name, spec] of Object.entries({ main, spare })) {
    const rules = [{ name, family: 'Quota', match: 'used up' }];
    world.api.create('ProviderGate', { metadata: { name }, spec: { rules } });
    world.profile(name, { gateName: name, ...spec });
  }
  return world;
}

test('a run with only an agent and a prompt gets a workspace, and stores nothing', async () => {
  const world = new World();
  world.submit('a', TASK, completes());
  const status = await world.until('a', 'Succeeded');
  expect(status.runner).toEqual({ image: 'agentrun:1' });
  expect(status.resultName).toBeUndefined();
  expect(world.attempts('a', 'runner')).toEqual([{ agent: 'claude-code', work: 'Declared' }]);
  expect(world.objects(CLAIM, 'a')[0].spec.resources.requests.storage).toBe('5Gi');
});

test("with no runner image it waits, and takes no other run's place at the gate", async () => {
  const world = new World({ runner: undefined });
  world.api.create('ProviderGate', { metadata: { name: 'default' }, spec: { maxConcurrent: 1 } });
  world.submit('a', { ...TASK, priority: 1 }, completes());
  expect((await world.until('a', 'Pending/NoRunnerImage')).message).toContain('--runner-image');
  world.submit('plain');
  await world.until('plain', 'Succeeded', '1m');
  expect(world.status('a').admission).toBeUndefined();
  world.restart();
  await world.until('a', 'Succeeded', '1m');
});

test('an attempt that is stuck on a wrong runner image is replaced once that is corrected', async () => {
  const world = new World({ runner: { image: 'typo' } });
  const state = { waiting: { reason: 'ImagePullBackOff' } };
  const stuck = { initContainerStatuses: [{ name: 'runner', image: 'typo', state }] };
  world.submit('a', TASK, { stuck }, completes());
  await world.until('a', 'Pending/PodStuck');
  world.restart();
  await world.until('a', 'Succeeded', '2m');
});

test("a fallback takes the run's field, or else its own, or else the first choice's, but no model", async () => {
  const first = {
    agent: AGENT,
    model: 'first',
    image: 'first',
    instructions: 'first',
    mcpServers: { first: { command: 'first' } },
    setup: { command: 'first' },
    verify: { command: 'first' },
    budget: { tokens: 100 },
  };
  const world = twoProfiles(first, { agent: CODEX, image: 'spare', verify: { command: 'spare' } });
  const own = { model: 'run', verify: { command: 'run' }, mcpServers: { run: { command: 'run' } } };
  const refused = isRefused('Quota', { total: { inputTokens: 30 } });
  world.submit(
    'a',
    { ...withFallback, ...own, env: [{ name: 'CI', value: '1' }] },
    refused,
    completes(),
  );
  await world.until('a', 'Succeeded');
  const [one, two] = world.starts('a');
  expect(planOf(one)).toMatchObject({
    model: 'run',
    image: 'first',
    gateRules: [{ name: 'main' }],
  });
  expect(planOf(two)).toMatchObject({
    agent: CODEX,
    image: 'spare',
    setup: { command: 'first' },
    verify: { command: 'run' },
    gateRules: [{ name: 'spare' }],
  });
  expect([planOf(two).model, planOf(two).mcpServers]).toEqual([undefined, own.mcpServers]);
  expect(two.env).toMatchObject({ AGENTRUN_INSTRUCTIONS: 'first', CI: '1' });
  const proxy = world.objects('Job', 'a').at(-1).spec.template.spec.initContainers[1];
  expect(JSON.parse(proxy.env[0].value).budget).toEqual({ tokens: 100, spent: 30 });
});

const agent = { agent: AGENT };
test.each([
  [
    'fallback AgentProfile "spare": spec.verify needs an agent',
    { ...agent, verify: { command: 'x' } },
    {},
    {},
  ],
  [
    'fallback AgentProfile "spare": spec.instructions needs an agent',
    agent,
    {},
    { instructions: 'x' },
  ],
  ['the AgentProfile "main": spec.mcpServers needs an agent', {}, agent, { mcpServers: {} }],
  [
    '"spare": spec.repository.submodules needs',
    agent,
    {},
    { repository: { url: 'u', submodules: true } },
  ],
  [
    '"spare": spec.budget needs the proxy',
    { ...agent, budget: { tokens: 1 } },
    { agent: { name: 'codex' } },
    {},
  ],
  ['"spare": spec.prompt must be given', {}, agent, { prompt: ' \n' }],
  ['"main": spec.agentContainerName', agent, agent, { agentContainerName: 'x' }],
  [
    '"spare": template.spec.hostPID',
    agent,
    { ...agent, template: { spec: { hostPID: true } } },
    {},
  ],
])('is an invalid spec before any pod: %s', async (fault, main, spare, run) => {
  const world = twoProfiles(main, spare);
  world.submit('a', { ...withFallback, ...run });
  expect((await world.until('a', 'Failed/InvalidSpec')).message).toContain(fault);
  expect(world.objects('Job', 'a')).toEqual([]);
});

test("a template gets the model, and its agent alone the run's env", async () => {
  const world = new World();
  const template = { spec: { ...TEMPLATE.spec, initContainers: [{ name: 'clone' }] } };
  world.submit('a', { template, model: 'm', env: [{ name: 'CI', value: '$1' }] });
  await world.until('a', 'Succeeded');
  expect(world.starts('a')[0].env).toMatchObject({ AGENTRUN_MODEL: 'm', CI: '$$1' });
  const [{ env }] = world.objects('Pod', 'a')[0].spec.initContainers;
  expect(env.map(({ name }) => name)).not.toContain('CI');
});

test.each([
  ['the same claim', { size: '2Gi', mountPath: '/work' }, '2Gi', '/work'],
  ['a claim, if it had none', undefined, '5Gi', '/workspace'],
])(
  'a run whose template profile becomes an agent goes on with %s',
  async (_, workspace, size, path) => {
    const world = new World();
    world.profile('p', { workspace });
    world.submit('a', { profileName: 'p', prompt: 'Fix it' }, throttled(), completes());
    await world.until('a', 'Blocked/ProviderThrottled');
    const before = world.objects(CLAIM, 'a');
    world.profile('p', {
      template: null,
      agent: AGENT,
      workspace: { size: '5Gi', mountPath: '/workspace' },
    });
    await world.until('a', 'Succeeded');
    const claims = world.objects(CLAIM, 'a');
    expect(claims).toEqual(workspace ? before : [expect.anything()]);
    expect(claims[0].spec.resources.requests.storage).toBe(size);
    expect(planOf(world.starts('a')[1])).toMatchObject({ workspace: path, profileName: 'p' });
    expect(JSON.stringify(world.objects('Pod', 'a').at(-1).spec.volumes)).toContain(
      claims[0].metadata.name,
    );
  },
);

test('an attempt whose profile becomes an agent before it has a Job gives way to one with the runner', async () => {
  const world = new World();
  world.api.admit = (kind) => {
    if (kind === 'Job') throw new ApiError({ code: 403, message: 'exceeded quota: q' });
  };
  world.profile('p');
  world.submit('a', { profileName: 'p', prompt: 'Fix it' }, completes());
  await world.until('a', 'Pending/PodStuck');
  world.api.admit = () => undefined;
  world.profile('p', { template: null, agent: AGENT });
  await world.until('a', 'Succeeded');
  expect(world.attempts('a', 'runner')).toEqual([
    undefined,
    expect.objectContaining({ agent: AGENT.name }),
  ]);
});

test('the cache keeps none of the long texts', () => {
  const long = {
    prompt: 'LONG',
    instructions: 'LONG',
    mcpServers: { a: { command: 'LONG' } },
    env: [{ name: 'A', value: 'LONG' }],
  };
  const cached = runSchema.parse(new World().submit('a', { agent: AGENT, ...long }));
  expect(JSON.stringify(cached)).not.toContain('LONG');
  expect(cached.longFields).toEqual(Object.keys(long));
});

test('credentials differ by Secret, provider, address and account, and not by agent', () => {
  const account = (serviceAccountName: string) => ({
    agent: { name: 'codex' },
    template: { spec: { serviceAccountName } },
  });
  const changes = [
    {},
    { secretName: 'other' },
    { provider: 'Bedrock' },
    { provider: 'Bedrock', region: 'eu-west-1' },
    { baseURL: 'http://gateway' },
  ];
  const specs = [
    ...changes.map((change) => ({ agent: { ...AGENT, ...change } })),
    account('a'),
    account('b'),
    { template: TEMPLATE },
  ];
  expect(new Set(specs.map(credentialOf)).size).toBe(specs.length);
  expect(credentialOf({ agent: { ...AGENT, name: 'opencode' } })).toBe(credentialOf(agent));
});
