// test/agents shows that the real agents do as these settings say.
import { expect, test } from 'vitest';
import { AGENT_NAMES, PROVIDERS_OF, type AgentName } from '../../src/api/agent.js';
import { LAUNCHERS } from '../../src/runner/agents/index.js';

const launch = (name: AgentName, task = {}) =>
  LAUNCHERS[name].launch({
    ...{ provider: PROVIDERS_OF[name][0], hasProxy: false, region: 'global', args: [], env: {} },
    ...{ instructions: 'Work alone.', mcpServers: {}, home: '/home', scratch: '/scratch' },
    ...task,
  });

test.each(AGENT_NAMES)("%s gets a server's settings, and none is written to HOME", (name) => {
  const mcpServers = {
    docs: { url: 'https://example.com/secret-1', headers: { authorization: 'secret-2' } },
    db: { command: 'secret-3', args: ['secret-4'], env: { TOKEN: 'secret-5' } },
  };
  const given = launch(name, { mcpServers });
  const kept = Object.entries(given.files ?? {}).filter(([path]) => !path.startsWith('/scratch/'));

  expect(JSON.stringify(given).match(/secret-\d/g)).toHaveLength(5);
  expect(JSON.stringify(kept)).not.toContain('secret');
});

test.each([
  ['Ask @team and read @./notes', 'Ask \\@team and read \\@./notes'],
  ['Write to a@example.com', 'Write to a@example.com'],
  ['Run `npm i @scope/name`, @team', 'Run `npm i @scope/name`, \\@team'],
  ['```java\n@Override\n```', '```java\n@Override\n```'],
])('Gemini CLI takes no word of %j for a file to import', (instructions, written) => {
  expect(launch('gemini-cli', { instructions }).files['/home/.gemini/GEMINI.md']).toBe(written);
});

test.each([
  [{ model: 'small' }, 'anthropic/small'],
  [{ model: 'anthropic/small', baseURL: 'http://gateway' }, 'anthropic/small'],
  [{ model: 'maker/small', baseURL: 'http://gateway' }, 'anthropic/maker/small'],
  [{ model: 'openrouter/maker/small' }, 'openrouter/maker/small'],
  [{ provider: 'Gemini', model: 'small' }, 'google/small'],
])('with %j, opencode is given the model %s', (task, model) => {
  expect(launch('opencode', task).args).toContain(`--model=${model}`);
});
