// The ready-made profiles in pods. A pod is dear, so each scenario checks many things.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { addUsage } from '../../src/api/usage.js';
import { readManifests } from '../e2e/harness/index.js';
import { ASSIGNED_USER, KEY, NODE_ADDRESS, type Stage } from '../e2e/harness/stage.js';
import { GIT_TOKEN, README } from '../runner/git-server.js';
import { GOOGLE_TOKEN, serviceAccount } from '../runner/proxy/rig.js';
import { AWKWARD_PROMPT } from './agents.js';
import { CACHE } from './cache.js';
import { offlinePod, test, untilEnded, variables } from './harness.js';
import { encode, lookUp, MCP_PROGRAM, startMcpServer } from './mcp.js';
import { startTokenService } from './provider/google-tokens.js';
import { mentions, startMockProvider } from './provider/server.js';

const RUN = 'fix';
const ANSWER = 'Done: the test passes.';
const INSTRUCTIONS = 'Use British spelling, and leave $HOME alone.';
const SERVER_TOKEN = 'made-up-token-of-the-servers';

const RELEASE_0_2_0 = '888d68e3917d24bcd3ecf2b58d142aa657f22565';
/** For pods with no runner, which bring their own Node. */
const NODE_IMAGE = 'localhost/node:dev';
const claudeCodeAt = (url: string) =>
  variables({ ANTHROPIC_BASE_URL: url, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' });

// Each number is only in a command's output, so a request that has it has seen that output.
const FIRST_STEP = {
  runCommand: `echo committed >> README && git commit -qam 'Extend the README' && echo new > new.txt && printf '\\000\\377' > logo.bin && echo result-$((6 * 7))`,
};
const FIRST_RESULT = 'result-42';
const CHECK = 'test -e last.txt || { echo "$((400 + 29)) Too Many Requests"; exit 1; }';
const CHECK_OUTPUT = '429 Too Many Requests';
const MEND = { runCommand: 'echo last > last.txt' };

/** Applies the run's diff to the origin, and checks that it holds both steps and nothing else. */
async function expectWholeResult(stage: Stage) {
  const { origin, volume } = stage;
  await stage.applyDiff(RUN);
  const { stdout: changes } = await execa({ cwd: origin })`git status --short --ignored`;
  expect(changes).toBe(' M README\n?? last.txt\n?? logo.bin\n?? new.txt');
  const read = (file: string) => readFile(join(origin, file), 'latin1');
  expect(await Promise.all(['README', 'logo.bin'].map(read))).toEqual([
    `${README}committed\n`,
    '\x00\xff',
  ]);
  const patterns = [KEY, GIT_TOKEN, SERVER_TOKEN].flatMap((each) => ['-e', each]);
  const search = ['-rlF', ...patterns, '--exclude-dir=node_modules', volume];
  const { stdout } = await execa('grep', search, { reject: false });
  expect(stdout, 'files that hold a credential').toBe('');
}

/** A server by URL and one by command, which both get a token from a Secret, under an arbitrary UID. */
async function withServers(stage: Stage) {
  const { url } = stage.own(await startMcpServer(NODE_ADDRESS));
  await stage.createSecret('servers', { token: SERVER_TOKEN });
  const data = { 'server.mjs': await readFile(MCP_PROGRAM, 'utf8') };
  await stage.ns.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'db' }, data });
  const mcpServers = {
    docs: { url, headers: { 'x-note': '${TOKEN}' } },
    db: { command: 'node', args: ['/db/server.mjs', 'serve', 'db'], env: { NOTE: '${TOKEN}' } },
  };
  const agent = {
    env: [{ name: 'TOKEN', valueFrom: { secretKeyRef: { name: 'servers', key: 'token' } } }],
    volumeMounts: [{ name: 'db', mountPath: '/db' }],
  };
  const volumes = [{ name: 'db', configMap: { name: 'db' } }];
  return {
    flags: ['--assigned-user'],
    spec: { mcpServers, instructions: INSTRUCTIONS },
    pod: offlinePod(agent, { volumes, securityContext: ASSIGNED_USER }),
  };
}

test.for([
  ['claude-code', 'quota'],
  ['codex', 'plan-limit'],
  ['gemini-cli', 'quota'],
  ['opencode', 'quota'],
] as const)(
  '%s goes from a prompt to a diff through a quota and a failed check, and then asks a question',
  async ([agent, refuse], { ns, stage, agentrun }) => {
    const provider = await stage.init(agent, await withServers(stage));
    provider.answerWith(lookUp(agent, 'docs'), lookUp(agent, 'db'), FIRST_STEP, { refuse });
    await stage.submit(RUN, '--profile', agent, '--verify', CHECK, '--', AWKWARD_PROMPT);
    expect(await untilEnded(ns, RUN, 1)).toMatchObject({
      outcome: 'Throttled',
      diagnosis: { family: 'Quota' },
    });
    const seen = [AWKWARD_PROMPT, INSTRUCTIONS, encode(SERVER_TOKEN), encode('db', SERVER_TOKEN)];
    expect(seen.filter((text) => !mentions(provider.requests[3], text))).toEqual([]);
    const downloads = () => [stage.registry.requests.length, stage.gitServer.requests.length];
    const before = downloads();

    provider.answerWith({ say: 'I think that is all.' }, MEND, { say: ANSWER });
    await ns.askRetry('AgentRun', RUN);
    const { status } = await ns.untilPhase(RUN, 'Succeeded');
    expect(status.recentAttempts).toMatchObject([
      {},
      { runner: { checks: { failed: 1, passed: true } } },
    ]);
    expect(status.usage).toMatchObject(provider.served);
    expect(mentions(provider.requests[0], FIRST_RESULT)).toBe(true);
    expect(provider.requests.map((each) => mentions(each, CHECK_OUTPUT))).toEqual([
      false,
      true,
      true,
    ]);
    expect((await agentrun('result', RUN)).stdout).toBe(ANSWER);
    expect(downloads()).toEqual(before);
    await expectWholeResult(stage);

    const question = 'NEEDS INPUT: Which version is next?';
    provider.answerWith({ say: question });
    expect((await agentrun('continue', RUN, '--wait', 'Update the changelog')).exitCode).toBe(1);
    const kept = [FIRST_RESULT, CHECK_OUTPUT, 'Update the changelog', 'NEEDS INPUT:'];
    expect(kept.filter((text) => !mentions(provider.requests[0], text))).toEqual([]);
    expect((await ns.get('AgentRun', RUN)).status).toMatchObject({
      reason: 'NeedsInput',
      turn: 2,
      usage: provider.served,
    });
    expect((await agentrun('result', RUN)).stdout).toBe(question);
  },
);

test('Codex finishes a second turn that Claude Code began', async ({ ns, stage, agentrun }) => {
  const pod = offlinePod();
  const anthropic = await stage.init('claude-code', { pod, spec: { instructions: INSTRUCTIONS } });
  const openai = await stage.init('codex', { pod });
  anthropic.answerWith(FIRST_STEP, { say: 'The README is longer.' });
  const check = `test ! -e begun || { ${CHECK}; }`;
  await stage.submit(RUN, '--fallback', 'codex', '--verify', check, '--wait', 'Extend the README');

  // The refusal comes between two rounds of the check, and Claude Code does not print its Retry-After.
  anthropic.answerWith(
    { runCommand: 'touch begun' },
    { say: 'Begun.' },
    { refuse: 'long-rate-limit' },
  );
  openai.answerWith({ runCommand: `rm begun; ${MEND.runCommand}` }, { say: ANSWER });
  expect((await agentrun('continue', RUN, '--wait', 'Add the last file')).exitCode).toBe(0);

  const told = ['Extend the README', 'The README is longer.', 'Add the last file', CHECK_OUTPUT];
  expect([...told, INSTRUCTIONS].filter((text) => !mentions(openai.requests[0], text))).toEqual([]);
  const { status } = await ns.get('AgentRun', RUN);
  expect(status.recentAttempts).toMatchObject([
    { turn: 1, profileName: 'claude-code', outcome: 'Succeeded' },
    { turn: 2, profileName: 'claude-code', outcome: 'Throttled' },
    {
      turn: 2,
      profileName: 'codex',
      usage: openai.served,
      runner: { checks: { failed: 1, passed: true } },
    },
  ]);
  const reset = Date.parse(status.recentAttempts[1].diagnosis.advertisedResetTime);
  expect(Math.abs(reset - anthropic.reset.getTime())).toBeLessThan(5000);
  const { inputTokens, outputTokens } = addUsage(anthropic.served, openai.served);
  expect(status.usage).toMatchObject({ inputTokens, outputTokens });
  await expectWholeResult(stage);
});

test('a run that began under the profile of 0.2.0 finishes under the new one', async ({
  ns,
  stage,
}) => {
  const provider = await stage.init('claude-code', { pod: offlinePod() });
  const { spec: today } = await ns.get('AgentProfile', 'claude-code');
  const { stdout } = await execa`git show ${RELEASE_0_2_0}:profiles/claude-code.yaml`;
  const old = parseAllDocuments(stdout, { version: '1.1' })[1].toJS();
  const { initContainers, containers } = old.spec.template.spec;
  for (const container of [...initContainers, ...containers]) {
    const registry = variables({ npm_config_registry: stage.registry.url });
    container.image = NODE_IMAGE;
    container.env = [...(container.env ?? []), ...registry, ...claudeCodeAt(provider.url)];
  }
  old.spec.workspace = { ...old.spec.workspace, size: '1Gi', storageClassName: ns.name };
  await ns.apply(old);
  provider.answerWith(FIRST_STEP, { refuse: 'quota' });
  await stage.submit(RUN, 'Fix the flaky test');
  expect((await untilEnded(ns, RUN, 1)).outcome).toBe('Throttled');

  await ns.apply({ ...old, spec: today });
  provider.answerWith(MEND, { say: ANSWER });
  await ns.askRetry('AgentRun', RUN);
  const { status } = await ns.untilPhase(RUN, 'Succeeded');
  expect(mentions(provider.requests[0], FIRST_RESULT)).toBe(true);
  // At the prices of Claude Code's model, three answers of the mock cost this much.
  expect(status.usage).toEqual({ ...provider.served, costUSD: '0.004524' });
  await expectWholeResult(stage);
});

test('Claude Code works on Bedrock', async ({ ns, stage }) => {
  const profile = 'claude-code-bedrock';
  const provider = await stage.init(profile, { pod: offlinePod() });
  provider.answerWith(FIRST_STEP, MEND, { say: ANSWER });
  await stage.submit(RUN, '--profile', profile, 'Fix the flaky test');

  const { status } = await ns.untilPhase(RUN, 'Succeeded');
  expect(provider.calls.at(-1).headers.authorization).toBe(`Bearer ${KEY}`);
  const { inputTokens, outputTokens } = addUsage(provider.served, provider.probes);
  expect(status.usage).toMatchObject({ inputTokens, outputTokens });
  await expectWholeResult(stage);
});

test('Claude Code on Vertex sums up other runs, with no repository', async ({ ns, stage }) => {
  const profileName = 'claude-code-vertex';
  const provider = await stage.init(profileName, { pod: offlinePod() });
  const tokens = stage.own(await startTokenService(NODE_ADDRESS, GOOGLE_TOKEN));
  await stage.createSecret('vertex', {
    'project-id': 'our-project',
    'credentials.json': serviceAccount(tokens.url),
  });
  provider.answerWith({ runCommand: 'cat /agentrun/dependencies/*/status.json' }, { say: ANSWER });
  const apply = (name: string, spec: object) =>
    ns.apply({
      apiVersion: 'agentrun.dev/v1alpha1',
      kind: 'AgentRun',
      metadata: { name },
      spec: { profileName, prompt: 'Sum up', ...spec },
    });
  await apply('earlier', { cancel: true });
  await apply(RUN, {
    dependsOn: ['earlier'],
    dependsOnPolicy: 'Finished',
    mountDependencies: true,
  });

  const { status } = await ns.untilPhase(RUN, 'Succeeded');
  expect(status.usage).toMatchObject(provider.served);
  expect(provider.calls.at(-1)).toMatchObject({
    path: expect.stringMatching('^/v1/projects/our-project/'),
    headers: { authorization: `Bearer ${GOOGLE_TOKEN}` },
  });
  expect(mentions(provider.requests[0], 'are in /agentrun/dependencies')).toBe(true);
  expect(mentions(provider.requests[1], 'Cancelled')).toBe(true);
});

test('the example of an inline template gives its answer', async ({ ns, stage }) => {
  const provider = stage.own(await startMockProvider(NODE_ADDRESS));
  provider.answerWith({ say: ANSWER });
  const [gate, run] = await readManifests('examples/agents/inline-template.yaml');
  const {
    volumes,
    initContainers: [clone],
    containers: [agent],
  } = run.spec.template.spec;
  run.spec.prompt = AWKWARD_PROMPT;
  run.spec.repository.url = `${stage.gitServer.credentials}/ledger.git`;
  clone.image = agent.image = NODE_IMAGE;
  // We have no image with the agent in it, so the agent is mounted.
  await ns.patch('Namespace', ns.name, {
    metadata: { labels: { 'pod-security.kubernetes.io/enforce': null } },
  });
  volumes.push({ name: 'agents', hostPath: { path: CACHE } });
  agent.volumeMounts.push({ name: 'agents', mountPath: '/opt/agents', readOnly: true });
  agent.command[0] = `/opt/agents/node_modules/.bin/${agent.command[0]}`;
  agent.env.push(...claudeCodeAt(provider.url));
  await stage.createSecret('anthropic', { 'api-key': KEY });
  await ns.apply(gate);
  await ns.apply(run);

  await ns.untilPhase(run.metadata.name, 'Succeeded');
  expect((await stage.agentrun('result', run.metadata.name)).stdout).toBe(ANSWER);
  expect(mentions(provider.requests[0], AWKWARD_PROMPT)).toBe(true);
});
