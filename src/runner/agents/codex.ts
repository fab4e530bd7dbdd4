import type { McpServer } from '../../api/agent.js';
import { PLACEHOLDER } from '../../api/runner/proxy.js';
import type { Launcher } from './launcher.js';
import { modelFlag } from './settings.js';

type Value = string | boolean | undefined | string[] | { [key: string]: Value };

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

const serverOf = ({ headers, ...rest }: McpServer) => ({ ...rest, http_headers: headers });

export const codex: Launcher = {
  program: 'codex',
  package: '@openai/codex',
  version: '0.177.3',
  // Its databases lie beside the conversations, under names that change with its version.
  conversationPaths: ['.codex'],
  launch({ baseURL, hasProxy, model, instructions, mcpServers, args }) {
    // These are arguments, since it reads files of settings only from the workspace.
    const settings: Record<string, Value> = {
      openai_base_url: baseURL && `${baseURL}/v1`,
      developer_instructions: instructions,
      check_for_update_on_startup: false,
      'analytics.enabled': false,
      'features.plugins': false,
      // A snapshot would put the values of Secrets in the workspace.
      'features.shell_snapshot': false,
    };
    for (const [name, server] of Object.entries(mcpServers)) {
      settings[`mcp_servers.${name}`] = serverOf(server);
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
      env: { ...(hasProxy && { CODEX_API_KEY: PLACEHOLDER }) },
    };
  },
};
