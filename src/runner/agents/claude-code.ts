import { join } from 'node:path';
import type { McpServer } from '../../api/agent.js';
import { PLACEHOLDER } from '../../api/runner/proxy.js';
import type { Launcher, Task } from './launcher.js';
import { mapTexts, mapValues, modelFlag } from './settings.js';

function providerEnv({ provider, baseURL, hasProxy, region }: Task): Record<string, string> {
  if (provider === 'Bedrock') {
    return {
      CLAUDE_CODE_USE_BEDROCK: '1',
      AWS_REGION: region,
      ...(baseURL && { ANTHROPIC_BEDROCK_BASE_URL: baseURL }),
      ...(hasProxy && { AWS_BEARER_TOKEN_BEDROCK: PLACEHOLDER }),
    };
  }
  if (provider === 'Vertex') {
    return {
      CLAUDE_CODE_USE_VERTEX: '1',
      CLOUD_ML_REGION: region,
      ...(baseURL && { ANTHROPIC_VERTEX_BASE_URL: `${baseURL}/v1` }),
      ...(hasProxy && {
        CLAUDE_CODE_SKIP_VERTEX_AUTH: '1',
        ANTHROPIC_VERTEX_PROJECT_ID: PLACEHOLDER,
      }),
    };
  }
  return {
    ...(baseURL && { ANTHROPIC_BASE_URL: baseURL }),
    ...(hasProxy && { ANTHROPIC_API_KEY: PLACEHOLDER }),
  };
}

/** It expands `${NAME}` and has no escape, so a dollar is the default of a name that is not set. */
const literal = (text: string) => text.replaceAll('${', () => '${AGENTRUN_UNSET:-$}{');

const serverOf = (server: McpServer) => ({
  type: server.url ? 'http' : 'stdio',
  ...mapTexts(server, literal),
  // These are expanded again when it connects.
  headers: server.headers && mapValues(server.headers, (text) => literal(literal(text))),
});

export const claudeCode: Launcher = {
  program: 'claude',
  package: '@anthropic-ai/claude-code',
  version: '2.1.358',
  conversationPaths: ['.claude/projects'],
  launch(task) {
    const instructions = join(task.scratch, 'instructions.md');
    const servers = join(task.scratch, 'mcp.json');
    const mcpServers = mapValues(task.mcpServers, serverOf);
    return {
      args: [
        `--mcp-config=${servers}`,
        '--print',
        '--continue',
        '--output-format=stream-json',
        '--verbose',
        '--dangerously-skip-permissions',
        `--append-system-prompt-file=${instructions}`,
        // Otherwise a conversation keeps the instructions that it began with.
        '--system-prompt-snapshot=off',
        ...modelFlag(task.model),
        ...task.args,
      ],
      env: {
        ...providerEnv(task),
        // The operator handles a longer outage.
        CLAUDE_CODE_MAX_RETRIES: task.env.CLAUDE_CODE_MAX_RETRIES ?? '4',
        // Otherwise it stops its background subagents after ten minutes, and reports success.
        CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS: '0',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      },
      files: { [instructions]: task.instructions, [servers]: JSON.stringify({ mcpServers }) },
    };
  },
};
