// The fields of a run or a profile that only the runner can honour, and so need an `agent`.
import { z } from 'zod';
import { MAX_INSTRUCTIONS_LENGTH, mcpServersSchema, setupSchema, verifySchema } from './agent.js';
import { deliverSchema } from './delivery.js';
import type { Validation } from './fields.js';

/** A fallback inherits each of these from the first choice. */
export const runnerSettingsSchema = z.object({
  image: z
    .string()
    .max(512)
    .regex(/^\S+$/, 'must be an image such as python:3.13')
    .optional()
    .describe(
      'The image in which the agent works. It needs glibc, git and a shell. Unset means that of the template, or else node:24-bookworm.',
    ),
  // Kubernetes counts a length in characters and JavaScript in halves of some, so only the CRD checks it.
  instructions: z.string().optional().meta({
    description: 'What the agent is told besides the prompt, such as the rules of your team.',
    maxLength: MAX_INSTRUCTIONS_LENGTH,
  }),
  mcpServers: mcpServersSchema.optional().describe('MCP servers for the agent, by name.'),
  setup: setupSchema
    .optional()
    .describe(
      "Runs before the model is first called. If it fails, the run is SetupFailed. It runs again when a follow-up has taken in people's commits.",
    ),
  verify: verifySchema
    .optional()
    .describe('Runs when the agent has finished. If it fails, the agent gets its output to mend.'),
  budget: z
    .object({ tokens: z.int().min(1).describe('Input and output tokens, over all attempts.') })
    .optional()
    .describe('The most that the run may spend through the proxy. Past it the run fails.'),
  deliver: deliverSchema
    .optional()
    .describe(
      "Push the changes of each turn that succeeds, and open a pull request. It may be added to a run that has succeeded. A profile's concerns only the runs that have a repository.",
    ),
});

export const RUNNER_FIELDS = runnerSettingsSchema.keyof().options;

export const NEEDS_PROXY =
  'needs the proxy, so the agent must have a secretName and a provider other than ClaudeSubscription';
export const ONLY_FOR_TEMPLATES = 'cannot be used with an agent, whose container is named agent';

/** `mayHaveAgent` is CEL. What rests on another object is checked by `faultInChoices`. */
export const runnerValidations = (mayHaveAgent: string): Validation[] => [
  ...RUNNER_FIELDS.map((field) => ({
    rule: `!has(self.${field}) || ${mayHaveAgent}`,
    message: `${field} needs an agent`,
    fieldPath: `.${field}`,
  })),
  {
    rule: "!has(self.budget) || !has(self.agent) || (has(self.agent.secretName) && (!has(self.agent.provider) || self.agent.provider != 'ClaudeSubscription'))",
    message: `budget ${NEEDS_PROXY}`,
    fieldPath: '.budget',
  },
  {
    rule: '!has(self.agent) || !has(self.agentContainerName)',
    message: `agentContainerName ${ONLY_FOR_TEMPLATES}`,
    fieldPath: '.agentContainerName',
  },
];

export const runnerImageSchema = z.object({
  image: z.string().describe("The controller's --runner-image."),
  imagePullSecrets: z
    .array(z.string())
    .optional()
    .describe('The names of the Secrets with which it is pulled.'),
});
export type RunnerImage = z.infer<typeof runnerImageSchema>;
