// What differs between the ready-made profiles. The lists are YAML, so that they keep their comments.

import { OPENCODE_DEFAULT_MODEL } from '../../src/api/models.js';

export interface ReadyMade {
  title: string;
  gate: string;
  secret: string;
  /** The flags of `kubectl create secret generic` that fill the Secret. */
  secretContents: string;
  program: string;
  package: string;
  /** They must read the prompt from standard input, and resume a conversation if there is one. */
  args: string[];
  /** Variables that come from the Secret, with the key of each. */
  secretEnv: Record<string, string>;
  /** Where the agent finds the Secret's keys as files, if it needs them so. */
  secretPath?: string;
  env: string[];
}

const apiKey = (variable: string) => ({
  secretContents: `--from-literal=api-key="$${variable}"`,
  secretEnv: { [variable]: 'api-key' },
});

const claudeCode = {
  program: 'claude',
  package: '@anthropic-ai/claude-code@2.1.358',
  args: [
    '--print',
    '--continue # starts a new conversation if there is none',
    '--output-format=stream-json',
    '--verbose # stream-json needs it',
    '--dangerously-skip-permissions # the pod is the sandbox',
  ],
  env: [
    "{ name: CLAUDE_CODE_MAX_RETRIES, value: '4' } # the operator handles a longer outage",
    "{ name: DISABLE_AUTOUPDATER, value: '1' }",
  ],
};

export const READY_MADE: Record<string, ReadyMade> = {
  'claude-code': {
    ...claudeCode,
    title: "Claude Code, on Anthropic's API",
    gate: 'anthropic',
    secret: 'anthropic',
    ...apiKey('ANTHROPIC_API_KEY'),
  },
  'claude-code-bedrock': {
    ...claudeCode,
    title: 'Claude Code, on Amazon Bedrock',
    gate: 'bedrock',
    secret: 'bedrock',
    ...apiKey('AWS_BEARER_TOKEN_BEDROCK'),
    env: [
      "{ name: CLAUDE_CODE_USE_BEDROCK, value: '1' }",
      '{ name: AWS_REGION, value: us-east-1 }',
      ...claudeCode.env,
    ],
  },
  'claude-code-vertex': {
    ...claudeCode,
    title: "Claude Code, on Google's Vertex AI",
    gate: 'vertex',
    secret: 'vertex',
    secretContents: '--from-literal=project-id="$PROJECT_ID" --from-file=credentials.json',
    secretEnv: { ANTHROPIC_VERTEX_PROJECT_ID: 'project-id' },
    secretPath: '/secrets/vertex',
    env: [
      '{ name: GOOGLE_APPLICATION_CREDENTIALS, value: /secrets/vertex/credentials.json }',
      "{ name: CLAUDE_CODE_USE_VERTEX, value: '1' }",
      '{ name: CLOUD_ML_REGION, value: global }',
      ...claudeCode.env,
    ],
  },
  codex: {
    title: "Codex, on OpenAI's API",
    gate: 'openai',
    secret: 'openai',
    secretContents: '--from-literal=api-key="$OPENAI_API_KEY"',
    secretEnv: { CODEX_API_KEY: 'api-key' },
    program: 'codex',
    package: '@openai/codex@0.177.3',
    args: [
      'exec',
      'resume',
      '--last # starts a new conversation if there is none',
      "'-' # reads the prompt from standard input",
      '--json',
      '--skip-git-repo-check # a run may have no repository',
      '--dangerously-bypass-approvals-and-sandbox # the pod is the sandbox',
    ],
    env: [],
  },
  'gemini-cli': {
    title: 'Gemini CLI, on the Gemini API',
    gate: 'gemini',
    secret: 'gemini',
    ...apiKey('GEMINI_API_KEY'),
    program: 'gemini',
    package: '@google/gemini-cli@0.72.0',
    args: [
      '--resume=latest # starts a new conversation if there is none',
      '--output-format=stream-json',
      '--skip-trust',
      '--approval-mode=yolo # the pod is the sandbox',
      '--model=pro',
    ],
    env: ["{ name: GEMINI_CLI_NO_RELAUNCH, value: 'true' } # one process, which gets SIGTERM"],
  },
  opencode: {
    title: "opencode, on Anthropic's API",
    gate: 'opencode',
    secret: 'anthropic',
    ...apiKey('ANTHROPIC_API_KEY'),
    program: 'opencode',
    package: 'opencode-ai@1.19.5',
    args: [
      'run',
      '--continue # starts a new conversation if there is none',
      '--title=agentrun # saves the request that would name the conversation',
      '--format=json',
      '--print-logs # without it, opencode says nothing while it retries',
      '--log-level=ERROR',
      '--auto # the pod is the sandbox',
      `--model=${OPENCODE_DEFAULT_MODEL}`,
    ],
    env: ["{ name: OPENCODE_DISABLE_AUTOUPDATE, value: '1' }"],
  },
};
