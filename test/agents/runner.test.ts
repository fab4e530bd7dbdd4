// The runner and the proxy around each real agent, as processes. They cost far less than pods.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { AGENT_NAMES } from '../../src/api/agent.js';
import { aWorld } from '../runner/attempt/world.js';
import { git } from '../runner/git-server.js';
import { AS_A_PROCESS, KEY, PAIRS, type Pair } from './agents.js';

const EDIT = { runCommand: 'echo edited >> README' };

async function worldOf(pair: Pair, env = {}) {
  const [name, provider] = PAIRS[pair];
  const world = await aWorld({ env: { ...AS_A_PROCESS, ...env } });
  Object.assign(world.agent, { name, provider });
  return world;
}

describe('the runner', { concurrent: false }, () => {
  test.for([
    ['claude-code', 'long-rate-limit', 'RateLimit', {}],
    ['codex', 'long-rate-limit', 'RateLimit', {}],
    ['opencode', 'long-rate-limit', 'RateLimit', {}],
    [
      'claude-code-subscription',
      'plan-limit',
      'Quota',
      { CLAUDE_CODE_OAUTH_TOKEN: KEY, CLAUDE_CODE_RETRY_WATCHDOG: '1' },
    ],
  ] as const)(
    'does not let %s sleep through a wait of hours, and gives its end and the diff',
    async ([pair, refuse, family, env]) => {
      const { attempt, provider } = await worldOf(pair, env);
      provider.answerWith(EDIT, { refuse });
      const { log, outputs, reading } = await attempt();

      expect(reading.diagnosis.family, log).toBe(family);
      const error = Date.parse(reading.diagnosis.advertisedResetTime) - provider.reset.getTime();
      expect(Math.abs(error), log).toBeLessThan(5000);
      expect(outputs.diff).toContain('+edited');
    },
  );

  test.for(AGENT_NAMES)(
    'ends %s when its budget is spent, and blames no provider',
    async (name) => {
      const { attempt, provider } = await worldOf(name);
      provider.answerWith(EDIT);
      const { log, ended, reading } = await attempt({ budget: { tokens: 3000, spent: 0 } });

      expect(ended.how, log).toBe('MaxBudget');
      expect(provider.requests).toHaveLength(2);
      expect(reading).toMatchObject({ diagnosis: { family: 'None' }, usage: provider.served });
    },
  );

  test.for(['opencode-openai', 'opencode-gemini'] as const)(
    'counts the tokens and the cost of %s',
    async (pair) => {
      const { attempt, provider } = await worldOf(pair);
      provider.answerWith(EDIT, { say: 'Done.' });
      const { log, outputs, reading } = await attempt();

      expect(outputs.answer, log).toBe('Done.');
      expect(reading.usage).toEqual({
        ...provider.served,
        costUSD: expect.stringMatching(/[1-9]/),
      });
    },
  );

  test("leaves out of the diff what opencode adds to a repository's settings", async () => {
    const { attempt, provider, origin } = await worldOf('opencode');
    await mkdir(join(origin, '.opencode'));
    await writeFile(join(origin, 'opencode.json'), '{"snapshot": false}\n');
    await writeFile(join(origin, '.opencode/opencode.jsonc'), '// None yet.\n{}\n');
    await git(origin, ['add', '.']);
    await git(origin, ['commit', '--message=Add settings']);
    provider.answerWith(EDIT, { say: 'Done.' });
    const { log, outputs } = await attempt();

    expect(outputs.diff.match(/(?<=^\+\+\+ b\/).*/gm), log).toEqual(['README']);
  });

  test('fails, and keeps the diff, when Gemini CLI exits 0 after an error', async () => {
    const { attempt, provider } = await worldOf('gemini-cli');
    provider.answerWith(EDIT, 'blocked');
    const { log, exitCode, outputs, reading } = await attempt();

    expect([exitCode, reading.diagnosis.family], log).toEqual([1, 'Rejected']);
    expect(outputs.diff).toContain('+edited');
  });
});
