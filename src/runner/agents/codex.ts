import { join } from 'node:path';
import type { McpServer } from '../../api/agent.js';
import { PLACEHOLDER } from '../../api/runner/proxy.js';
import type { Launcher } from './launcher.js';
import { modelFlag } from './settings.js';

type Value = string | number | boolean | undefined | string[] | { [key: string]: Value };

const entriesOf = (table: Record<string, Value>) =>
  Object.entries(table).filter(([, value]) => value !== undefined);

/** TOML reads JSON's texts and lists, except that it wants DEL escaped. */
function toml(value: Value): string {
  if (typeof value !== 'object' || Array.isArray(value)) {
    return JSON.stringify(value).replaceAll('\x7f', '\\u007f');
  }
  const pairs = entriesOf(value).map(([key, each]) => `${toml(key)}=${toml(each)}`);
  return `{${pairs.join()}}`;
}

const serverOf = ({ headers, ...rest }: McpServer, env: NodeJS.ProcessEnv) => ({
  ...rest,
  http_headers: headers,
  // Otherwise a command gets few of the container's variables, and so no mirror, proxy or library path.
  env_vars: rest.command ? Object.keys(env) : undefined,
});

/** They index the conversations, and Codex fills them again if they are missing. */
const DATABASES = '.codex/databases';

export const codex: Launcher = {
  program: 'codex',
  package: '@openai/codex',
  version: '0.177.3',
  conversationPaths: ['.codex/sessions', DATABASES],
  launch({ baseURL, hasProxy, model, instructions, mcpServers, args, env, home }) {
    // These are arguments, since it reads files of settings only from the workspace.
    const settings: Record<string, Value> = {
      openai_base_url: baseURL && `${baseURL}/v1`,
      // Otherwise it begins without the tools of a server that is slow to start.
      mcp_optional_startup_grace_ms: 30_000,
      check_for_update_on_startup: false,
      'analytics.enabled': false,
      'features.plugins': false,
      // A snapshot would put the values of Secrets in the workspace.
      'features.shell_snapshot': false,
    };
    for (const [name, server] of Object.entries(mcpServers)) {
      settings[`mcp_servers.${name}`] = serverOf(server, env);
    }
    return {
      args: [
        'exec',
        '--json',
        '--dangerously-bypass-approvals-and-sandbox',
        ...entriesOf(settings).map(([key, value]) => `--config=${key}=${toml(value)}`),
        ...modelFlag(model),
        ...args,
        ...['resume', '--last', '-'],
      ],
      env: {
        CODEX_SQLITE_HOME: join(home, DATABASES),
        ...(hasProxy && { CODEX_API_KEY: PLACEHOLDER }),
      },
      // A resumed conversation hears of a change to this file, but not to developer_instructions.
      files: { [join(home, '.codex/AGENTS.md')]: instructions },
    };
  },
};
