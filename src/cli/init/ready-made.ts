// What differs between the profiles that `agentrun init` prints.
import type { Agent } from '../../api/agent.js';

interface ReadyMade {
  title: string;
  agent: Pick<Agent, 'name' | 'provider'>;
  gate: string;
  secret: string;
  /** The flags of `kubectl create secret generic` that fill the Secret. */
  contents: string;
}

const apiKey = (variable: string) => `--from-literal=api-key="$${variable}"`;

export const READY_MADE = {
  'claude-code': {
    title: "Claude Code, on Anthropic's API",
    agent: { name: 'claude-code' },
    gate: 'anthropic',
    secret: 'anthropic',
    contents: apiKey('ANTHROPIC_API_KEY'),
  },
  'claude-code-bedrock': {
    title: 'Claude Code, on Amazon Bedrock',
    agent: { name: 'claude-code', provider: 'Bedrock' },
    gate: 'bedrock',
    secret: 'bedrock',
    contents: apiKey('AWS_BEARER_TOKEN_BEDROCK'),
  },
  'claude-code-subscription': {
    title: 'Claude Code, on a Claude subscription (`claude setup-token` prints the token)',
    agent: { name: 'claude-code', provider: 'ClaudeSubscription' },
    gate: 'claude-subscription',
    secret: 'claude-subscription',
    contents: '--from-literal=token="$CLAUDE_CODE_OAUTH_TOKEN"',
  },
  'claude-code-vertex': {
    title: "Claude Code, on Google's Vertex AI",
    agent: { name: 'claude-code', provider: 'Vertex' },
    gate: 'vertex',
    secret: 'vertex',
    contents: '--from-literal=project-id="$PROJECT_ID" --from-file=credentials.json',
  },
  codex: {
    title: "Codex, on OpenAI's API",
    agent: { name: 'codex' },
    gate: 'openai',
    secret: 'openai',
    contents: apiKey('OPENAI_API_KEY'),
  },
  'gemini-cli': {
    title: 'Gemini CLI, on the Gemini API',
    agent: { name: 'gemini-cli' },
    gate: 'gemini',
    secret: 'gemini',
    contents: apiKey('GEMINI_API_KEY'),
  },
  opencode: {
    title: "opencode, on Anthropic's API",
    agent: { name: 'opencode' },
    gate: 'opencode',
    secret: 'anthropic',
    contents: apiKey('ANTHROPIC_API_KEY'),
  },
} satisfies Record<string, ReadyMade>;

export type ReadyMadeName = keyof typeof READY_MADE;
