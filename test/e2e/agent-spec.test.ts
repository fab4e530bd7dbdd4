import { expect } from 'vitest';
import { behave, busyboxAgent, testWithoutController as test } from './harness/index.js';
import { IMAGE, renderChart } from './harness/release.js';

const agent = { name: 'claude-code', secretName: 'anthropic' };
const template = busyboxAgent(behave.succeed());
const object = (kind: string, spec: object) => ({
  apiVersion: 'agentrun.dev/v1alpha1',
  kind,
  metadata: { name: 'a' },
  spec: kind === 'AgentRun' ? { prompt: 'Fix it', suspend: true, ...spec } : spec,
});

const RUNNER_SETTINGS = {
  image: 'python:3.13',
  instructions: 'Use British spelling.',
  mcpServers: { docs: { url: 'https://docs.example.com/mcp' }, db: { command: 'db-mcp' } },
  setup: { command: 'npm ci' },
  verify: { command: 'npm test' },
  budget: { tokens: 5_000_000 },
};

test('settings that the runner could not honour are refused at apply time', async ({ ns }) => {
  const refusals = [
    ...Object.entries(RUNNER_SETTINGS).map(([field, value]) => [
      { template, [field]: value },
      `${field} needs an agent`,
    ]),
    [{}, 'an agent, a template or both'],
    [{ agent: { name: 'codex', provider: 'Bedrock' } }, 'the provider of codex must be OpenAI'],
    [{ agent: { ...agent, baseURL: 'https://me:key@gateway' } }, 'spec.agent.baseURL'],
    [{ agent: { name: 'codex' }, budget: { tokens: 1 } }, 'budget needs the proxy'],
    [
      { agent: { ...agent, provider: 'ClaudeSubscription' }, budget: { tokens: 1 } },
      'budget needs the proxy',
    ],
    [{ agent, agentContainerName: 'main' }, 'agentContainerName cannot be used'],
    [{ agent, verify: { command: ' \n' } }, 'spec.verify.command'],
    [{ agent, setup: { command: 'true', timeout: '0s' } }, 'spec.setup.timeout'],
    [{ agent, mcpServers: { db: {} } }, 'exactly one of url and command'],
    [{ agent, mcpServers: { 'my db': { command: 'db' } } }, "a server's name"],
    [{ agent, model: '--help' }, 'spec.model'],
    [{ agent, instructions: 'x'.repeat(32_001) }, 'spec.instructions'],
    [{ agent, workspace: { keepFor: '7d' } }, 'spec.workspace.keepFor'],
  ];
  for (const kind of ['AgentRun', 'AgentProfile']) {
    for (const [spec, why] of refusals) {
      await expect(ns.apply(object(kind, spec))).rejects.toThrow(why);
    }
    await ns.apply(object(kind, { agent, model: 'm', ...RUNNER_SETTINGS }));
    expect((await ns.get(kind, 'a')).spec.verify).toMatchObject({ timeout: '15m', maxRounds: 3 });
  }
});

test("a run's own mistakes are refused at apply time", async ({ ns }) => {
  const refusals = [
    [{ agent, profileName: 'p' }, 'give either profileName'],
    [{ agent, prompt: undefined }, 'an agent needs a prompt'],
    [{ agent, prompt: ' \n' }, 'an agent needs a prompt'],
    [{ agent, env: [{ name: 'AGENTRUN_PLAN', value: '{}' }] }, 'must not begin with AGENTRUN_'],
    [{ agent, env: [{ name: 'A' }, { name: 'A' }] }, /duplicate/i],
    [{ agent, repository: { url: 'https://git.example.com/r', depth: 0 } }, 'repository.depth'],
    [{ template, repository: { url: 'https://git.example.com/r', depth: 1 } }, 'need an agent'],
  ];
  for (const [spec, why] of refusals) {
    await expect(ns.apply(object('AgentRun', spec))).rejects.toThrow(why);
  }
  await ns.apply(object('AgentRun', { profileName: 'p', ...RUNNER_SETTINGS }));
});

test("the chart gives the controller the runner's image, which is its own by default", async () => {
  const flags = async (values: object) =>
    (await renderChart(values)).Deployment.spec.template.spec.containers[0].args.filter((arg) =>
      arg.startsWith('--runner'),
    );
  expect(await flags({})).toEqual([`--runner-image=${IMAGE.repository}:${IMAGE.tag}`]);
  const runner = { image: 'mirror/agentrun:1', imagePullSecrets: [{ name: 'a' }, { name: 'b' }] };
  expect(await flags({ runner })).toEqual([
    '--runner-image=mirror/agentrun:1',
    '--runner-image-pull-secret=a',
    '--runner-image-pull-secret=b',
  ]);
  await expect(flags({ runner: { tag: '1' } })).rejects.toThrow('tag');
});
