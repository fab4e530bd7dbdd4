import { OPENCODE_DEFAULT_MODEL } from '../../src/api/models.js';
import { readProfile } from '../profiles/pod.js';

/** What points an agent at the mock provider and keeps it from calling anything else. */
export interface Redirect {
  env: Record<string, string>;
  /** A file that the agent reads from either place: below HOME, or at an absolute path. */
  settings?: { homePath: string; systemPath: string; content: string };
}

export interface Agent {
  /** The agent with no flag for readable errors. The profile has the command that we recommend. */
  textCommand?: string[];
  redirect(url: string): Redirect;
}

const claudeCode = (env: Record<string, string>) => ({
  env: { ...env, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
});

/** By the name of the agent's ready-made profile. */
export const AGENTS = {
  'claude-code': {
    textCommand: ['claude', '--print'],
    redirect: (url) => claudeCode({ ANTHROPIC_BASE_URL: url }),
  },
  'claude-code-bedrock': {
    redirect: (url) =>
      claudeCode({
        ANTHROPIC_BEDROCK_BASE_URL: url,
        AWS_EC2_METADATA_DISABLED: 'true',
        AWS_ENDPOINT_URL: url,
      }),
  },
  'claude-code-vertex': {
    redirect: (url) =>
      claudeCode({
        ANTHROPIC_VERTEX_BASE_URL: `${url}/v1`,
        CLAUDE_CODE_SKIP_VERTEX_AUTH: '1',
        METADATA_SERVER_DETECTION: 'none',
      }),
  },
  codex: {
    textCommand: ['codex', 'exec', '--skip-git-repo-check'],
    redirect: (url) => ({
      env: {},
      settings: {
        homePath: '.codex/config.toml',
        systemPath: '/etc/codex/config.toml',
        content: [
          `openai_base_url = "${url}/v1"`,
          `chatgpt_base_url = "${url}"`,
          'analytics.enabled = false',
          'features.plugins = false',
        ].join('\n'),
      },
    }),
  },
  'gemini-cli': {
    textCommand: ['gemini', '--model=pro', '--skip-trust'],
    redirect: (url) => ({
      env: { GOOGLE_GEMINI_BASE_URL: url },
      settings: {
        homePath: '.gemini/settings.json',
        systemPath: '/etc/gemini-cli/settings.json',
        content: JSON.stringify({
          // With a base URL, the key alone no longer chooses the way to sign in.
          security: { auth: { selectedType: 'gemini-api-key' } },
          privacy: { usageStatisticsEnabled: false },
          // The default of ten takes minutes.
          general: { maxAttempts: 3 },
        }),
      },
    }),
  },
  opencode: {
    textCommand: ['opencode', 'run', `--model=${OPENCODE_DEFAULT_MODEL}`],
    redirect: (url) => ({
      env: {
        ANTHROPIC_BASE_URL: `${url}/v1`,
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_AUTOUPDATE: '1',
        npm_config_offline: 'true',
      },
    }),
  },
} satisfies Record<string, Agent>;

export type AgentName = keyof typeof AGENTS;

/** Claude Code reads a plan's limits only when it is signed in to a plan. */
export const CLAUDE_SUBSCRIPTION = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'mock-token' };

/** The npm package that the agent's profile pins. */
export function packageOf(agent: AgentName) {
  const [name, version] = readProfile(agent).install.args[1].split(/(?<=.)@/);
  return { name, version };
}

/** What stands in each profile's Secret. */
export const KEY = 'mock-key';
