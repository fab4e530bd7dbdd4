import { dirname, join } from 'node:path';
import type { AgentName, Provider } from '../../src/api/agent.js';
import { CACHE } from './cache.js';

/** The agent and provider of each ready-made profile, and opencode's other providers. */
export const PAIRS = {
  'claude-code': ['claude-code', 'Anthropic'],
  'claude-code-bedrock': ['claude-code', 'Bedrock'],
  'claude-code-vertex': ['claude-code', 'Vertex'],
  'claude-code-subscription': ['claude-code', 'ClaudeSubscription'],
  codex: ['codex', 'OpenAI'],
  'gemini-cli': ['gemini-cli', 'Gemini'],
  opencode: ['opencode', 'Anthropic'],
  'opencode-openai': ['opencode', 'OpenAI'],
  'opencode-gemini': ['opencode', 'Gemini'],
} satisfies Record<string, [AgentName, Provider]>;
export type Pair = keyof typeof PAIRS;

/** Keeps the agents from looking for a cloud's metadata, a list of models or a plugin. */
export const OFFLINE = {
  AWS_EC2_METADATA_DISABLED: 'true',
  METADATA_SERVER_DETECTION: 'none',
  OPENCODE_DISABLE_MODELS_FETCH: '1',
  npm_config_offline: 'true',
};

/** All the variables of an agent that runs outside a pod. */
export const AS_A_PROCESS = {
  ...OFFLINE,
  PATH: [join(CACHE, 'node_modules/.bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
  TZ: 'UTC',
  // Claude Code refuses to skip its permission checks as root, which the cluster needs us to be.
  IS_SANDBOX: '1',
};

/** What stands in each profile's Secret. */
export const KEY = 'made-up-key-of-the-provider';

/** Claude Code reads a plan's limits only when it is signed in to a plan. */
export const CLAUDE_SUBSCRIPTION = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: KEY };

/** A prompt that a shell, Kubernetes or an option parser would change if it were not kept as data. */
export const AWKWARD_PROMPT =
  '--help me fix "it\'s $(ANTHROPIC_API_KEY)$(CODEX_API_KEY)", `date`; $$ and $HOME \\n %s é\nthen stop';

/** A setting that one agent or another would expand, or that would end a text in TOML or JSON. */
export const AWKWARD_SETTING =
  'a "b" \'c\' \\n \\$ $$ $HOME ${HOME} ${NONE:-d} $& {env:HOME} {file:/etc/hostname} e=f #g';
