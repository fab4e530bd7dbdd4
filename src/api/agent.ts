// An agent that the runner starts, and what a run may ask of the runner.
import { z } from 'zod';
import { objectName, positiveDuration, validations } from './fields.js';

export const PROVIDERS = [
  'Anthropic',
  'Bedrock',
  'Vertex',
  'ClaudeSubscription',
  'OpenAI',
  'Gemini',
] as const;
export type Provider = (typeof PROVIDERS)[number];

export const AGENT_NAMES = ['claude-code', 'codex', 'gemini-cli', 'opencode'] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

/** The providers that each agent can use. The first is its default. */
export const PROVIDERS_OF: Record<AgentName, [Provider, ...Provider[]]> = {
  'claude-code': ['Anthropic', 'Bedrock', 'Vertex', 'ClaudeSubscription'],
  codex: ['OpenAI'],
  'gemini-cli': ['Gemini'],
  opencode: ['Anthropic', 'OpenAI', 'Gemini'],
};

export const MAX_INSTRUCTIONS_LENGTH = 32_000;
const MAX_COMMAND_LENGTH = 4096;
export const MAX_MCP_SERVERS = 16;

const httpURL = () =>
  z
    .string()
    .max(2048)
    .regex(/^https?:\/\/[^\s/@]+(\/\S*)?$/, 'must be an http or https URL with no user in it');

const args = () => z.array(z.string().max(1024)).max(32);

export const agentSchema = z
  .object({
    name: z.enum(AGENT_NAMES).describe('The agent to run.'),
    provider: z
      .enum(PROVIDERS)
      .optional()
      .describe(
        'Who serves the model. Unset means Anthropic for claude-code and opencode, OpenAI for codex, and Gemini for gemini-cli.',
      ),
    secretName: objectName()
      .optional()
      .describe(
        "The Secret with the provider's credential: api-key, or project-id and credentials.json for Vertex, or token for ClaudeSubscription. Unset means that the agent signs in by itself, with no proxy.",
      ),
    baseURL: httpURL().optional().describe("A gateway to call in place of the provider's address."),
    region: z
      .string()
      .max(63)
      .regex(/^[a-z][-a-z0-9]*$/, 'must be a region such as us-east-1')
      .optional()
      .describe('The region of Bedrock or Vertex. Unset means us-east-1 or global.'),
    version: z
      .string()
      .max(64)
      .regex(/^[0-9]+\.[0-9]+\.[0-9]+(-[-.0-9A-Za-z]+)?$/, 'must be a version such as 1.2.3')
      .optional()
      .describe("The version of the agent's npm package. Unset means the one that we tested."),
    args: args().optional().describe("More arguments for the agent's command."),
  })
  .meta(
    validations(
      ...AGENT_NAMES.map((name) => ({
        rule: `self.name != '${name}' || !has(self.provider) || self.provider in ${JSON.stringify(PROVIDERS_OF[name])}`,
        message: `the provider of ${name} must be ${PROVIDERS_OF[name].join(' or ')}`,
        fieldPath: '.provider',
      })),
    ),
  );
export type Agent = z.infer<typeof agentSchema>;

export const providerOf = ({ name, provider }: Agent): Provider =>
  provider ?? PROVIDERS_OF[name][0];

export const regionOf = (agent: Agent): string =>
  agent.region ?? (providerOf(agent) === 'Vertex' ? 'global' : 'us-east-1');

/** Anthropic's terms let nobody but Claude Code handle the token of a subscription. */
export const hasProxy = (agent: Agent): boolean =>
  agent.secretName !== undefined && providerOf(agent) !== 'ClaudeSubscription';

const texts = () => z.record(z.string(), z.string().max(1024)).meta({ maxProperties: 16 });

const mcpServerSchema = z
  .object({
    url: httpURL().optional().describe('The address of a server that speaks streamable HTTP.'),
    headers: texts().optional().describe('Headers to send to url.'),
    command: z.string().min(1).max(1024).optional().describe("A program in the agent's image."),
    args: args().optional().describe('The arguments of command.'),
    env: texts().optional().describe('Variables for command.'),
  })
  .meta(
    validations({
      rule: 'has(self.url) != has(self.command)',
      message: 'give exactly one of url and command',
    }),
  );
export type McpServer = z.infer<typeof mcpServerSchema>;

export const mcpServersSchema = z.record(z.string(), mcpServerSchema).meta({
  maxProperties: MAX_MCP_SERVERS,
  ...validations({
    rule: "self.all(name, name.matches('^[a-zA-Z0-9][-_a-zA-Z0-9]{0,62}$'))",
    message: "a server's name must be at most 63 letters, digits, hyphens and underscores",
  }),
});

export const setupSchema = z.object({
  command: z
    .string()
    .max(MAX_COMMAND_LENGTH)
    .meta({
      description: 'A shell command, which runs in the checkout.',
      ...validations({ rule: "self.trim() != ''", message: 'must not be empty' }),
    }),
  timeout: positiveDuration()
    .default('15m')
    .describe('After this long the command and its children are ended, and it has failed.'),
});
export type Setup = z.infer<typeof setupSchema>;

export const verifySchema = setupSchema.extend({
  maxRounds: z
    .int()
    .min(1)
    .max(20)
    .default(3)
    .describe('The run fails when this many checks have failed in one turn.'),
});
export type Verify = z.infer<typeof verifySchema>;
