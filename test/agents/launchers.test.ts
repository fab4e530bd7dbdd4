// What each launcher promises, shown with the real agent as a process.
import { join } from 'node:path';
import { execa } from 'execa';
import { test as base, expect } from 'vitest';
import { AGENT_NAMES, MAX_INSTRUCTIONS_LENGTH, PROVIDERS_OF } from '../../src/api/agent.js';
import { PLACEHOLDER } from '../../src/api/runner/proxy.js';
import { until } from '../e2e/harness/until.js';
import { git } from '../runner/git-server.js';
import { AWKWARD_SETTING, KEY, PAIRS, type Pair } from './agents.js';
import { encode, lookUp, MCP_PROGRAM, startMcpServer } from './mcp.js';
import { mentions } from './provider/server.js';
import { put, Sandbox } from './sandbox.js';

const test = base.extend<{ sandbox: Sandbox }>({
  sandbox: async ({ task }, use) => {
    const sandbox = await Sandbox.open();
    await use(sandbox);
    if (task.result?.state === 'fail') console.error((await sandbox.log()).slice(-3000));
    await sandbox.close();
  },
});

const DONE = { say: 'Done.' };
const STEP = { runCommand: 'echo result-$((6 * 7))' };
const RESULT = 'result-42';

const credentialsOf = ({ provider: { calls } }: Sandbox) =>
  calls
    .filter(({ method }) => method === 'POST')
    .map(
      ({ headers }) => headers['x-api-key'] ?? headers['x-goog-api-key'] ?? headers.authorization,
    );

test('these tests know every pair of agent and provider', () => {
  const pairs = AGENT_NAMES.flatMap((name) => PROVIDERS_OF[name].map((each) => [name, each]));
  expect(Object.values(PAIRS)).toEqual(pairs);
});

test.for([
  ['claude-code-bedrock', /^\/model\/[^/]+\/invoke/, `Bearer ${PLACEHOLDER}`],
  ['claude-code-vertex', RegExp(`^/v1/projects/${PLACEHOLDER}/locations/global/`), undefined],
  ['opencode-openai', /^\/v1\/responses$/, `Bearer ${PLACEHOLDER}`],
  ['opencode-gemini', /^\/v1beta\/models\//, PLACEHOLDER],
] as const)('%s works with only a placeholder', async ([pair, path, credential], { sandbox }) => {
  const { provider } = sandbox;
  provider.answerWith(STEP, DONE);
  expect(await sandbox.run(await sandbox.prepare(pair), 'Begin')).toBe(0);

  expect(provider.requests[1]).toContain(RESULT);
  expect(provider.calls.at(-1).path).toMatch(path);
  expect(new Set(credentialsOf(sandbox))).toEqual(new Set([credential]));
});

test.for([
  ['claude-code', 'ANTHROPIC_API_KEY', 'claude-sonnet-5'],
  ['claude-code-subscription', 'CLAUDE_CODE_OAUTH_TOKEN', 'claude-sonnet-5'],
  ['codex', 'CODEX_API_KEY', 'gpt-6.1-terra'],
  ['gemini-cli', 'GEMINI_API_KEY', 'gemini-3.5-flash-lite'],
  ['opencode', 'ANTHROPIC_API_KEY', 'anthropic/claude-sonnet-5'],
] as const)(
  "%s calls a gateway with the pod's own %s, and takes the user's arguments",
  async ([pair, variable, model], { sandbox }) => {
    const { provider } = sandbox;
    provider.answerWith(DONE);
    const task = { hasProxy: false, env: { [variable]: KEY }, args: ['--model', model] };
    expect(await sandbox.run(await sandbox.prepare(pair, task), 'Begin')).toBe(0);

    expect(credentialsOf(sandbox)).toEqual([expect.stringContaining(KEY)]);
    expect(provider.models).toEqual([model.replace('anthropic/', '')]);
  },
);

const OWN_PROMPT: Partial<Record<Pair, string>> = {
  'claude-code': 'You are an agent working with the user',
  codex: 'You are Codex',
  'gemini-cli': 'You are Gemini CLI',
  opencode: 'You are OpenCode',
};

test.for([
  ['claude-code', 'CLAUDE.md', 'claude-sonnet-5'],
  ['codex', 'AGENTS.md', 'gpt-6.1-terra'],
  ['gemini-cli', 'AGENTS.md', 'gemini-3.5-flash-lite'],
  ['opencode', 'AGENTS.md', 'claude-sonnet-5'],
] as const)(
  '%s takes MCP servers and instructions as they are written, and new ones when it resumes',
  async ([pair, notes, model], { sandbox, expect, onTestFinished }) => {
    const { provider, layout } = sandbox;
    const remote = await startMcpServer('127.0.0.1');
    onTestFinished(remote.close);
    await put(join(layout.checkout, notes), 'Notes of the repository.');
    const settings = JSON.stringify({ context: { fileName: notes } });
    await put(join(layout.checkout, '.gemini/settings.json'), settings);
    await git(layout.checkout, ['add', '.']);
    await git(layout.checkout, ['commit', '--message=Add notes']);
    const secret = `${AWKWARD_SETTING} from-a-secret`;
    const mcpServers = {
      docs: { url: remote.url, headers: { 'x-note': secret } },
      db: {
        command: 'sh',
        args: [
          '-c',
          'sleep 3; test -n "$MIRROR" && exec node "$@"',
          'slow',
          MCP_PROGRAM,
          'serve',
          secret,
        ],
        env: { NOTE: secret },
      },
    };
    const instructions = `Spell it é.\n\t${AWKWARD_SETTING}`.padStart(
      MAX_INSTRUCTIONS_LENGTH,
      '語',
    );
    provider.answerWith(lookUp(pair, 'docs'), lookUp(pair, 'db'), STEP, DONE);
    const task = {
      mcpServers,
      instructions: `${instructions} Ask @someone.`,
      env: { TOKEN: secret, MIRROR: 'from-the-container' },
    };
    expect(await sandbox.run(await sandbox.prepare(pair, task), 'Begin')).toBe(0);

    const last = provider.requests.at(-1);
    expect
      .soft(last.match(/found-\w+/g))
      .toEqual(expect.arrayContaining([encode(secret), encode(secret, secret)]));
    for (const text of [instructions, '@someone.', 'Notes of the repository.', OWN_PROMPT[pair]]) {
      expect.soft(mentions(last, text), text.slice(-40)).toBe(true);
    }
    expect
      .soft(credentialsOf(sandbox))
      .toEqual(Array(4).fill(expect.stringContaining(PLACEHOLDER)));
    const { stdout: changes } = await git(layout.checkout, ['status', '--short', '--ignored']);
    expect.soft(changes).toBe('');
    const search = await execa('grep', ['-rlF', 'from-a-secret', layout.root], { reject: false });
    expect.soft(search.stdout, 'files that hold a secret').toBe('');

    provider.answerWith(DONE);
    await sandbox.run(await sandbox.prepare(pair, {}, 'other'), 'Begin another');
    expect
      .soft(provider.requests[0].includes(RESULT), "another profile's conversation")
      .toBe(false);

    provider.answerWith(DONE);
    const resumed = await sandbox.prepare(pair, { instructions: 'Write in Welsh.', model });
    expect(await sandbox.run(resumed, 'Go on')).toBe(0);
    const held = [RESULT, 'Write in Welsh.', 'Begin another'].map((text) =>
      mentions(provider.requests[0], text),
    );
    expect.soft(held).toEqual([true, true, false]);
    expect(provider.models.at(-1)).toBe(model);
  },
);

const SUBTASK = 'Count the files';
const subagent = (type: string) => ({ description: 'Count', prompt: SUBTASK, subagent_type: type });

test.for([
  ['claude-code', { callTool: 'Agent', input: subagent('general-purpose') }],
  [
    'codex',
    {
      callTool: 'spawn_agent',
      namespace: 'collaboration',
      input: { task_name: 'count', message: SUBTASK, fork_turns: 'none' },
    },
  ],
  [
    'gemini-cli',
    { callTool: 'invoke_agent', input: { agent_name: 'generalist', prompt: SUBTASK } },
  ],
  ['opencode', { callTool: 'task', input: subagent('general') }],
] as const)(
  '%s resumes the main conversation from a HOME of 0.2.0, after it was killed while a subagent worked',
  async ([pair, delegate], { sandbox }) => {
    const { provider, layout } = sandbox;
    provider.answerWith(STEP, delegate, 'stall');
    const home = layout.profileHome(pair);
    const { command, env } = await sandbox.prepare(pair, { home });
    delete env.CODEX_SQLITE_HOME;
    const killed = sandbox.run({ command, env: { ...env, HOME: home } }, 'Begin');
    const isSubagents = (request) => request.includes(SUBTASK) && !request.includes(RESULT);
    await until('the subagent to ask', () => provider.requests.some(isSubagents), 60);
    sandbox.kill();
    await killed;

    provider.answerWith(DONE);
    expect(await sandbox.run(await sandbox.prepare(pair), 'Go on')).toBe(0);
    expect(provider.requests[0].includes(RESULT)).toBe(true);
  },
);
