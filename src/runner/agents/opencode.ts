import { join } from 'node:path';
import type { McpServer, Provider } from '../../api/agent.js';
import { OPENCODE_DEFAULT_MODEL } from '../../api/models.js';
import { PLACEHOLDER } from '../../api/runner/proxy.js';
import type { Launcher } from './launcher.js';
import { mapValues } from './settings.js';

/** opencode's name for a provider, the path of its API, and a model that the pinned version knows. */
function providerOf(provider: Provider) {
  if (provider === 'OpenAI') return { id: 'openai', path: '/v1', model: 'gpt-6.2-sol' };
  if (provider === 'Gemini')
    return { id: 'google', path: '/v1beta', model: 'gemini-3.1-pro-preview' };
  return { id: 'anthropic', path: '/v1', model: OPENCODE_DEFAULT_MODEL };
}

const serverOf = ({ url, headers, command, args = [], env }: McpServer) =>
  url
    ? { type: 'remote', url, headers, oauth: false }
    : { type: 'local', command: [command, ...args], environment: env };

/** It replaces `{env:NAME}` and `{file:PATH}` before it parses the JSON, so an escape hides them. */
const literalJson = (value: object) =>
  JSON.stringify(value).replace(/\{(?=env:|file:)/g, '\\u007b');

export const opencode: Launcher = {
  program: 'opencode',
  package: 'opencode-ai',
  version: '1.19.5',
  conversationPaths: ['.local/share/opencode'],
  launch({ provider, baseURL, hasProxy, instructions, mcpServers, args, scratch, ...task }) {
    const { id, path, model: usual } = providerOf(provider);
    const model = task.model ?? usual;
    const instructionsFile = join(scratch, 'instructions.md');
    const options = {
      ...(baseURL && { baseURL: baseURL + path }),
      ...(hasProxy && { apiKey: PLACEHOLDER }),
    };
    const settings = {
      model: model.includes('/') ? model : `${id}/${model}`,
      provider: { [id]: { options } },
      instructions: [instructionsFile],
      mcp: mapValues(mcpServers, serverOf),
      autoupdate: false,
      share: 'disabled',
    };
    return {
      args: [
        'run',
        '--continue',
        // This saves the request that would name the conversation.
        '--title=agentrun',
        '--format=json',
        // Without its log, it says nothing while it retries.
        '--print-logs',
        '--log-level=ERROR',
        '--auto',
        ...args,
      ],
      env: { OPENCODE_CONFIG_CONTENT: literalJson(settings) },
      files: { [instructionsFile]: instructions },
    };
  },
};
