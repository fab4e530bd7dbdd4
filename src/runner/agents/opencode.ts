import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { McpServer, Provider } from '../../api/agent.js';
import { OPENCODE_DEFAULT_MODELS } from '../../api/models.js';
import { PLACEHOLDER } from '../../api/runner/proxy.js';
import type { Launcher } from './launcher.js';
import { mapValues } from './settings.js';

/** opencode's name for a provider, and the path of its API. */
function apiOf(provider: Provider) {
  if (provider === 'OpenAI') return { id: 'openai', path: '/v1' } as const;
  if (provider === 'Gemini') return { id: 'google', path: '/v1beta' } as const;
  return { id: 'anthropic', path: '/v1' } as const;
}

const serverOf = ({ url, headers, command, args = [], env }: McpServer) =>
  url
    ? { type: 'remote', url, headers, oauth: false }
    : { type: 'local', command: [command, ...args], environment: env };

/** It replaces `{env:NAME}` and `{file:PATH}` before it parses the JSON, so an escape hides them. */
const literalJson = (value: object) =>
  JSON.stringify(value).replace(/\{(?=env:|file:)/g, '\\u007b');

const SETTINGS = ['opencode.json', 'opencode.jsonc'].flatMap((name) => [name, `.opencode/${name}`]);

/** It adds `$schema` to each of a repository's settings files that has none. */
function ownEdits(checkout: string): [string, string][] {
  return SETTINGS.map((name) => join(checkout, name)).flatMap((path): [string, string][] => {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return [];
    const text = readFileSync(path, 'utf8');
    const edited = text.replace(/^\s*\{/, '{\n  "$$schema": "https://opencode.ai/config.json",');
    return text.includes('"$schema"') || edited === text ? [] : [[path, edited]];
  });
}

export const opencode: Launcher = {
  program: 'opencode',
  package: 'opencode-ai',
  version: '1.19.5',
  conversationPaths: ['.local/share/opencode'],
  ownEdits,
  launch({ provider, baseURL, hasProxy, instructions, mcpServers, args, scratch, ...task }) {
    const { id, path } = apiOf(provider);
    const asked = task.model ?? OPENCODE_DEFAULT_MODELS[id];
    const model = asked.replace(RegExp(`^${id}/`), '');
    // An agent that signs in by itself may name any provider that opencode knows.
    const fullName = !baseURL && asked.includes('/') ? asked : `${id}/${model}`;
    const choosesModel = args.some((arg) => /^(-m|--model)(=|$)/.test(arg));
    const instructionsFile = join(scratch, 'instructions.md');
    const options = {
      ...(baseURL && { baseURL: baseURL + path }),
      ...(hasProxy && { apiKey: PLACEHOLDER }),
    };
    const settings = {
      // It refuses a model that is not in its list, such as a gateway's own.
      provider: { [id]: { options, models: { [model]: {} } } },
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
        ...(choosesModel ? [] : [`--model=${fullName}`]),
        ...args,
      ],
      env: { OPENCODE_CONFIG_CONTENT: literalJson(settings) },
      files: { [instructionsFile]: instructions },
    };
  },
};
